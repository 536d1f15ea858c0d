import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProject } from '../../formats/project/read-project';
import { writeProject } from '../../formats/project/write-project';
import { type Conflict, SIDES, type Side } from '../../schemas/conflict';
import { valueAt } from '../../schemas/json';
import { linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { type Move, randomMoves } from '../../tests/samples/random-edits';
import { sampleProject } from '../../tests/samples/sample-project';
import { applyEdits } from '../edits/apply-edits';
import { mergeProjects } from './merge-projects';
import { followRenumberings, renumberClashes } from './renumber-clashes';
import { editsBetween, settleConflicts } from './settle-conflicts';
import { uniteClasses } from './unite-classes';

const RUNS = { seed: 6, numRuns: 150 };

const after = (project: Project, moves: Move[]) => moves.reduce((each, move) => applyEdits(each, move(each)), project);

/** Few cards and many moves, so that the sides often touch the same thing. */
const branches = fc.tuple(randomMoves(8), randomMoves(14), randomMoves(14)).map(([shared, ours, theirs]) => {
  const base = after(sampleProject(5), shared);
  return { base, ours: after(base, ours), theirs: after(base, theirs) };
});

/** Each side's relations can be sound while the two together are not, as in a circle. A note says what was cleared. */
const isOfRelations = ({ id }) => /reference\.(circle|other-base|not-a-controller)|unknown-(mode|main-card)/.test(id);

/** Everything that a project says, as one value for each path. It shares no code with the merge. */
function factsOf(project: Project): Map<string, unknown> {
  const facts = new Map<string, unknown>();
  const state = (path: string[], value: unknown): void => {
    if (typeof value !== 'object' || value === null) facts.set(JSON.stringify(path), value);
    else for (const [key, each] of Object.entries(value)) state([...path, key], each);
  };
  for (const { source, tags = [], waivers = [], ...card } of project.requirements.values()) {
    const at = ['requirements', card.id];
    state(at, card);
    for (const tag of tags) state([...at, 'tags', tag], true);
    for (const { rule, reason } of waivers) state([...at, 'waivers', JSON.stringify([rule, null]), 'reason'], reason);
  }
  for (const each of project.classes) state(['classes', each.id], each);
  for (const { id, name } of project.documents) state(['documents', id, 'name'], name);
  for (const link of project.links) state(['links', link.from, link.to, linkKey(link)], true);
  state([], { game: project.game, severities: project.severities ?? {} });
  return facts;
}

/** Whether a conflict holds what a side did at a path: as its choice, or as part of the removal that it made. */
function records(conflict: Conflict, side: Side, path: string[], value: unknown, was: unknown): boolean {
  const isWithin = conflict.at.every((step, index) => step === path[index]);
  if (conflict.kind === 'changed') {
    const rest = path.slice(conflict.at.length);
    return isWithin && rest[0] in { ...conflict.ours, ...conflict.theirs } && valueAt(conflict[side], rest) === value;
  }
  const id = conflict.at[1];
  return (
    conflict.by === side &&
    value === undefined &&
    (isWithin || was === id || (path[0] === 'links' && path.includes(id)))
  );
}

test('merging with an unchanged side gives the other side, byte for byte', () => {
  fc.assert(
    fc.property(branches, ({ base, ours: changed }) => {
      for (const sides of [
        { ours: changed, theirs: base },
        { ours: base, theirs: changed },
        { ours: changed, theirs: changed },
      ]) {
        const { project, conflicts, notes } = mergeProjects({ base, ...sides });
        expect([...conflicts, ...notes]).toEqual([]);
        expect(writeProject(project)).toBe(writeProject(changed));
      }
    }),
    RUNS,
  );
});

test('every change on either side is in the result or in a recorded conflict, and nothing else has changed', () => {
  let recorded = 0;
  fc.assert(
    fc.property(branches, (given) => {
      const { project, notes } = mergeProjects(given);
      const numbered = followRenumberings(renumberClashes(given, 'theirs').projects).projects;
      const sides = uniteClasses(numbered, 'theirs').projects;
      const [base, ours, theirs, merged] = [sides.base, sides.ours, sides.theirs, project].map(factsOf);
      for (const key of new Set([base, ours, theirs, merged].flatMap((facts) => [...facts.keys()]))) {
        const path = JSON.parse(key);
        const isProposedAgain = notes.some(
          ({ id, data }) => id === 'merge.proposed-again' && valueAt(data, ['id']) === path[1],
        );
        if (path[2] === 'status' && isProposedAgain) continue;
        if (['parent', 'ownedBy', 'possessedBy', 'partOf'].includes(path[2]) && notes.some(isOfRelations)) continue;
        // A detail follows its card, if the other side made that a detail too.
        const mainOf = (id) => merged.get(JSON.stringify(['requirements', id, 'partOf']));
        if (path[2] === 'partOf' && [ours, theirs].some((side) => mainOf(side.get(key)))) continue;
        expect([base.get(key), ours.get(key), theirs.get(key)], key).toContain(merged.get(key));
        for (const [side, facts] of [
          ['ours', ours],
          ['theirs', theirs],
        ] as const) {
          const [was, value] = [base.get(key), facts.get(key)];
          if (value === was || value === merged.get(key)) continue;
          // A card that lost its class with the class's removal has no say against a move to another.
          if (path[2] === 'placedIn' && value === undefined && !facts.has(JSON.stringify(['classes', was, 'id'])))
            continue;
          expect(
            project.conflicts?.some((each) => records(each, side, path, value, was)),
            `${side} ${key}`,
          ).toBe(true);
          recorded++;
        }
      }
    }),
    RUNS,
  );
  expect(recorded).toBeGreaterThan(RUNS.numRuns / 2);
});

test('a merge is a valid project, before and after its conflicts are settled either way', () => {
  const expectValid = (project: Project) => {
    const text = writeProject(project);
    const reopened = readProject(Buffer.from(text), 'merged');
    expect(reopened.notices).toEqual([]);
    expect(writeProject(reopened.project)).toBe(text);
  };
  fc.assert(
    fc.property(branches, fc.infiniteStream(fc.constantFrom(...SIDES)), (given, choices) => {
      const { project, notes } = mergeProjects(given);
      expect(notes.filter((note) => note.id.startsWith('project-file.') && !isOfRelations(note))).toEqual([]);
      expectValid(project);
      const chosen = new Map(project.conflicts?.map((each) => [each, choices.next().value]));
      const settled = applyEdits(project, settleConflicts(project, chosen));
      expect(settled.conflicts).toBeUndefined();
      expectValid(settled);
    }),
    RUNS,
  );
});

test('the edits between two projects turn one into the other', () => {
  fc.assert(
    fc.property(branches, ({ ours, theirs }) => {
      expect(writeProject(applyEdits(ours, editsBetween(ours, theirs)))).toBe(writeProject(theirs));
      expect(editsBetween(ours, ours)).toEqual([]);
    }),
    RUNS,
  );
});
