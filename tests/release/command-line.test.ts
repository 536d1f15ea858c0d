import Papa from 'papaparse';
import { describe, expect } from 'vitest';
import { ALL_RULES } from '../../core/rules/all-rules';
import { runForTest } from '../drivers/run-for-test';
import { test } from '../drivers/test-in-folder';
import released from './fixtures/release-0.1.0.json';
import { argvOf, keysIn, optionsIn } from './public-interface';

// The fixture was recorded from the released build. A failure here means that somebody's script would break.

const missingFrom = (actual: readonly string[], expected: readonly string[]) =>
  expected.filter((each) => !actual.includes(each));

describe.each(Object.entries(released.options))('septet %s', (command, options) => {
  test('keeps its options and their choices', async () => {
    const { out } = await runForTest(command, '--help');
    expect(missingFrom(optionsIn(out), options)).toEqual([]);
  });
});

describe.each(Object.entries(released.exitCodes))('septet %s', (line, exitCode) => {
  test(`exits with ${exitCode}`, async ({ folder }) => {
    expect(await runForTest(...argvOf(line, folder))).toMatchObject({ status: exitCode });
  });
});

describe.each(Object.entries(released.jsonKeys))('septet %s', (line, keys) => {
  test('keeps its JSON keys and their types', async ({ folder }) => {
    const { out } = await runForTest(...argvOf(line, folder));
    expect(missingFrom(keysIn(JSON.parse(out)), keys)).toEqual([]);
  });
});

describe.each(Object.entries(released.csvHeaders))('septet %s', (line, headers) => {
  test('keeps its CSV headers, with any new ones after them', async ({ folder }) => {
    const { out } = await runForTest(...argvOf(line, folder));
    const [firstRow = []] = Papa.parse<string[]>(out, { delimiter: ',', preview: 1 }).data;
    expect(firstRow.slice(0, headers.length)).toEqual(headers);
  });
});

test('every design rule keeps its id', () => {
  const ids = ALL_RULES.map(({ id }) => id);
  expect(missingFrom(ids, released.rules)).toEqual([]);
});

describe.each(Object.entries(released.otherRules))('septet %s', (line, rules) => {
  test('reports code and merge findings under the same rule ids', async ({ folder }) => {
    const { out } = await runForTest(...argvOf(line, folder));
    const ids = JSON.parse(out).findings.map(({ rule }: { rule: string }) => rule);
    expect(missingFrom(ids, rules)).toEqual([]);
  });
});
