import fc from 'fast-check';
import { expect, test } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { randomMoves } from '../../tests/samples/random-edits';
import { sampleProject } from '../../tests/samples/sample-project';
import { edited, historyOf, redone, undone } from './history';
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
      expect(back.project).toBe(project);
      expect(moves.reduce(redone, back).project).toBe(end.project);
    }),
    { seed: 7, numRuns: 40 },
  );
});
