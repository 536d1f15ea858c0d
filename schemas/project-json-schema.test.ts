import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { isObject } from './json';
import { projectFileSchema } from './project';

const jsonSchema = z.toJSONSchema(projectFileSchema, { io: 'input', target: 'draft-7' });

test('the published JSON Schema is that of the code (refresh it with: npx vitest run schemas -u)', async () => {
  const text = `${JSON.stringify({ title: 'Septet project', ...jsonSchema }, null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('project-schema.generated.json');
});

/** The fields of a schema that none of these values has. */
function unusedFields(schema: z.core.JSONSchema._JSONSchema | undefined, values: unknown[], path: string): string[] {
  if (typeof schema !== 'object') return [];
  const objects = values.filter(isObject);
  const tags = Object.entries(schema.properties ?? {}).filter(([, each]) => isObject(each) && 'const' in each);
  const fitting = objects.filter((each) => tags.every(([key, tag]) => isObject(tag) && each[key] === tag.const));
  return [
    ...(schema.oneOf ?? schema.anyOf ?? []).flatMap((option) => unusedFields(option, values, path)),
    ...[schema.items ?? []].flat().flatMap((item) => unusedFields(item, values.flat(), `${path}[]`)),
    ...unusedFields(schema.additionalProperties, objects.flatMap(Object.values), `${path}.*`),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
      const used = fitting.filter((each) => key in each).map((each) => each[key]);
      return used.length === 0 ? [`${path}.${key}`] : unusedFields(field, used, `${path}.${key}`);
    }),
  ];
}

const FIXTURES = 'formats/project/fixtures';
const readFixture = (name: string) => JSON.parse(readFileSync(`${FIXTURES}/${name}`, 'utf8'));

test('every field is used by a fixture (released ones are frozen, so a new field goes in a new fixture)', () => {
  expect(unusedFields(jsonSchema, readdirSync(FIXTURES).map(readFixture), '')).toEqual([]);
});

test('a field that no fixture uses is noticed', () => {
  const fixture = readFixture('version-1.septet.json');
  delete fixture.requirements[0].needs.hz;
  delete fixture.layout.hero.width;
  fixture.documents[0].blocks.shift();
  expect(unusedFields(jsonSchema, [fixture], '')).toEqual(
    expect.arrayContaining(['.requirements[].needs.hz', '.documents[].blocks[].level', '.layout.*.width']),
  );
});
