import fc from 'fast-check';
import { expect, test } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { randomMoves } from '../../tests/samples/random-edits';
import { sampleProject } from '../../tests/samples/sample-project';
import { requirementIds } from '../project/ids';
import { newClass } from '../project/new-class';
import { edited, historyOf, isSameButForNextId, redone, undone } from './history';
import { place } from './place';

const start = historyOf(projectWith([{}, {}]));

test('an edit that changes nothing makes no undo step', () => {
  expect(edited(start, [place(['R-1'], undefined)])).toBe(start);
});

test('the edits of one gesture are undone together', () => {
  const first = edited(start, [place(['R-1'], 'mode')]);
  const second = edited(first, [place(['R-2'], 'hud')], true);
  expect(undone(second).project).toBe(start.project);
});

test('a new edit forgets what was undone', () => {
  const back = undone(edited(start, [place(['R-1'], 'mode')]));
  const elsewhere = edited(back, [place(['R-1'], 'hud')]);
  expect(redone(elsewhere)).toBe(elsewhere);
});

test('after any edits, undo returns to the start and redo to the end', () => {
  const project = sampleProject(20);
  fc.assert(
    fc.property(randomMoves(200), (moves) => {
      const end = moves.reduce((history, move) => edited(history, move(history.project)), historyOf(project));
      const back = moves.reduce(undone, end);
      expect(isSameButForNextId(back.project, project)).toBe(true);
      expect(back.project.nextId).toBe(end.project.nextId);
      expect(moves.reduce(redone, back).project).toBe(end.project);
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('add, undo, add gives a card and a class new ids, and redo does not give them back', () => {
  const add = (history) =>
    edited(history, [
      { type: 'add-requirements', requirements: [{ id: requirementIds(history.project)(), text: 'New' }] },
      { type: 'add-class', class: newClass(history.project, 'Actor') },
    ]);
  const first = add(start);
  const second = add(undone(first));
  expect([...second.project.requirements.keys()]).toEqual(['R-1', 'R-2', 'R-4']);
  expect(second.project.classes.at(-1).id).not.toBe(first.project.classes.at(-1).id);
  expect(requirementIds(redone(undone(undone(add(first)))).project)()).toBe('R-5');
});

test('an edit counts as a difference, and undoing one that added no card returns the very same project', () => {
  const moved = edited(start, [place(['R-1'], 'mode')]);
  expect(isSameButForNextId(moved.project, start.project)).toBe(false);
  expect(undone(moved).project).toBe(start.project);
});
