import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../core/edits/apply-edits';
import { place } from '../../core/edits/place';
import { isObject } from '../../schemas/json';
import { projectWith } from '../../tests/samples/project-with';
import { randomMoves } from '../../tests/samples/random-edits';
import { sampleProject } from '../../tests/samples/sample-project';
import { readProject } from './read-project';
import { writeProject } from './write-project';

const FIXTURE = 'formats/project/fixtures/version-1.septet.json';
const FIXTURES = readdirSync('formats/project/fixtures').map((name) => `formats/project/fixtures/${name}`);
const EXAMPLES = readdirSync('examples').flatMap((name) => (name.endsWith('.json') ? [`examples/${name}`] : []));

const read = (text: string) => readProject(Buffer.from(text), 'a.septet.json');

/** The value with every object in it, at any depth, passed through `change`. */
function eachObject(value: unknown, change: (entries: [string, unknown][]) => [string, unknown][]): unknown {
  if (Array.isArray(value)) return value.map((each) => eachObject(each, change));
  if (!isObject(value)) return value;
  return Object.fromEntries(change(Object.entries(value).map(([key, each]) => [key, eachObject(each, change)])));
}

test.each([...FIXTURES, ...EXAMPLES])('opening and saving %s changes no byte', (path) => {
  const { project, notices } = readProject(readFileSync(path), path);
  expect(notices).toEqual([]);
  expect(writeProject(project)).toBe(readFileSync(path, 'utf8'));
});

test('keys are saved in one order, whatever order they came in', () => {
  const text = readFileSync(FIXTURE, 'utf8');
  const reversed = eachObject(JSON.parse(text), (entries) => entries.reverse());
  expect(writeProject(read(JSON.stringify(reversed)).project)).toBe(text);
  const cards = [{ needs: { lasts: 'match', kind: 'data' }, placedIn: 'hud' }] as const;
  expect(writeProject(projectWith(cards))).toMatch(/"placedIn"[^}]*"kind"[^}]*"lasts"/);
});

test.each(['jira', '__proto__', 'constructor'])('an unknown key named %s is kept in every object', (key) => {
  const { severities, layout, ...plain } = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  const mark = (value: unknown) => eachObject(value, (entries) => [...entries, [key, { deep: [1, null, {}] }]]);
  const file = { ...(mark(plain) as object), severities, layout: { hero: mark(layout.hero) } };
  const text = JSON.stringify(file);
  const moved = applyEdits(read(text).project, [place(['R-1'], 'hero'), place(['R-1'], 'record')]);
  expect(JSON.parse(writeProject(moved))).toEqual(JSON.parse(text));
});

test('a class may have any id, and keeps its box', () => {
  const box = { x: 1, y: 2, width: 3, height: 4 };
  const project = projectWith([{ id: '__proto__', placedIn: '__proto__' }], {
    classes: [{ id: '__proto__', base: 'Actor', name: 'ADoor' }],
    layout: Object.fromEntries([['__proto__', box]]),
  });
  const reopened = read(writeProject(project));
  expect(reopened.notices).toEqual([]);
  expect(Object.entries(reopened.project.layout)).toEqual([['__proto__', box]]);
});

test('moving a card changes one line', () => {
  const project = applyEdits(sampleProject(50), [place(['R-20'], 'hud')]);
  const before = writeProject(project).split('\n');
  const after = writeProject(applyEdits(project, [place(['R-20'], 'state')])).split('\n');
  expect(after.filter((line, index) => line !== before[index])).toEqual(['      "placedIn": "state",']);
});

test('after any edits, saving and opening gives the same project with nothing to repair', () => {
  fc.assert(
    fc.property(randomMoves(), (moves) => {
      const project = moves.reduce((each, move) => applyEdits(each, move(each)), sampleProject(6));
      const text = writeProject(project);
      const reopened = read(text);
      expect(reopened.notices).toEqual([]);
      expect(writeProject(reopened.project)).toBe(text);
      expect([...reopened.project.requirements]).toEqual([...project.requirements]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
