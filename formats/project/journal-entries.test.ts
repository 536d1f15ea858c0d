import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../core/edits/apply-edits';
import { place } from '../../core/edits/place';
import { randomMoves } from '../../tests/samples/random-edits';
import { sampleProject } from '../../tests/samples/sample-project';
import { journalEntry, replayJournal } from './journal-entries';
import { writeProject } from './write-project';

const START = sampleProject(12);

test('a journal leads to the project as it was, through any edits and back through their undoing', () => {
  const property = fc.property(randomMoves(15), fc.nat(), (moves, undone) => {
    const projects = [START];
    for (const move of moves) projects.push(applyEdits(projects.at(-1), move(projects.at(-1))));
    projects.push(projects[undone % projects.length]);
    const entries = projects.map((project, index) => journalEntry(projects[index - 1], project));
    for (const count of [entries.length - 1, entries.length]) {
      expect(writeProject(replayJournal(entries.slice(0, count), 'Arena'))).toBe(writeProject(projects[count - 1]));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test('moving one card of a large project adds only that card', () => {
  const before = sampleProject(2000);
  const after = applyEdits(before, [place(['R-1'], undefined)].flat());
  expect(JSON.parse(journalEntry(before, after))).toEqual({
    set: [],
    cleared: [],
    requirements: [after.requirements.get('R-1')],
  });
});

test('a damaged entry ends the replay, and what came before it is kept', () => {
  const [second, third] = ['Duel', 'Siege'].map((name) => ({ ...START, name }));
  const entries = [journalEntry(undefined, START), journalEntry(START, second), '\0\0', journalEntry(second, third)];
  expect(replayJournal(entries, 'Arena').name).toBe('Duel');
  expect(() => replayJournal(entries.slice(2), 'Arena')).toThrow('Nothing was restored');
});
