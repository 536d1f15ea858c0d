import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../formats/project/read-project';
import { translators } from '../../messages/translator';
import type { Conflict } from '../../schemas/conflict';
import { isObject } from '../../schemas/json';
import { fileOf, type Project } from '../../schemas/project';
import { projectWith } from '../../tests/samples/project-with';
import { byKey, isKeyed } from '../compare/list-keys';
import { conflictDescriber } from './describe-conflict';

const FIXTURES = 'formats/project/fixtures';

/** These identify an item or have merge rules of their own, so two sides never clash over them. */
const NEVER_CLASH =
  /^\/(septet|nextId|layout|graphLayout|conflicts)$|\/(id|source|assistant)$|(links|transitions|renumberings|waivers)\[]\/(from|to|kind|rule)$|travels\[]\/(from|to)$|blocks\[]\/(type|text|cells)$/;

/** A conflict over every field, and over the removal of every item, below this value. */
function conflictsBelow(value: unknown, at: string[], shape: string): Conflict[] {
  if (Array.isArray(value)) {
    return [...byKey(value, shape)].flatMap(([key, item]): Conflict[] => [
      { kind: 'removed', at: [...at, key], by: 'ours' },
      ...conflictsBelow(item, [...at, key], `${shape}[]`),
    ]);
  }
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, each]): Conflict[] => {
    const below = `${shape}/${key}`;
    if (NEVER_CLASH.test(below)) return [];
    const clash: Conflict = { kind: 'changed', at, ours: { [key]: each }, theirs: {} };
    if (key === 'baseline' || key === 'rig') return [clash, ...conflictsBelow(each, [...at, key], below)].slice(0, 12);
    const hasParts = isObject(each) || (Array.isArray(each) && isKeyed(each, below));
    return hasParts ? conflictsBelow(each, [...at, key], below) : [clash];
  });
}

test.each(readdirSync(FIXTURES))('a conflict anywhere in %s is told in words', (name) => {
  const { project } = readProject(readFileSync(`${FIXTURES}/${name}`), name);
  const describe = conflictDescriber(project, translators.en);
  const sentences = conflictsBelow(fileOf(project), [], '').map((conflict) => describe(conflict).sentence);
  expect(sentences).not.toEqual([]);
  expect(sentences.filter((each) => /custom field|[{[]"|undefined|\[object|removed since/.test(each))).toEqual([]);
});

const REVIEW = { id: '2779c6c1', date: '2026-01-05', attendees: [], agenda: [], decisions: [] };
const told = (project: Project, at: string[], key: string, t = translators.en) =>
  conflictDescriber(project, t)({ kind: 'changed', at, ours: { [key]: 90 }, theirs: { [key]: 600 } }).sentence;

test('a review is named by its date, and never by its id', () => {
  const project = projectWith([], { reviews: [REVIEW] });
  expect(told(project, ['reviews', REVIEW.id], 'seconds')).toBe(
    'Merge conflict: Review on 2026-01-05. Both sides changed “Length”. Ours: 1 min 30 s. Theirs: 10 min 0 s.',
  );
  expect(told(project, ['reviews', REVIEW.id], 'seconds', translators.zh)).toContain(
    '评审：2026-01-05。双方都修改了“时长”',
  );
  expect(told(projectWith([]), ['reviews', REVIEW.id], 'seconds')).toContain('Review (removed since). Both sides');
});

test('a key that a team’s script added is said to be one', () => {
  expect(told(projectWith([]), ['studio'], 'seats')).toContain('“studio › seats (a custom field)”. Ours: 90.');
});
