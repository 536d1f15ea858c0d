import { expect, test } from 'vitest';
import { change, edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { classById } from '../project/classes';
import { mergeProjects } from './merge-projects';

const bow = (values) => ({ type: 'change-class', change: { id: 'stats', rows: [{ name: 'Bow', values }] } }) as const;
const base = edited(
  wholeGame([{ text: 'Damage: 10', placedIn: 'stats', needs: { kind: 'data' } }]),
  bow({ Damage: '12' }),
);
const renamed = edited(base, change('R-1', { symbol: 'Harm' }));
const retuned = edited(base, bow({ Damage: '15' }));

function merged(ours, theirs) {
  const { project, conflicts } = mergeProjects({ base, ours, theirs });
  return { values: classById(project, 'stats').rows.map(({ values }) => values), conflicts: conflicts.length };
}

test('a cell edited on one side follows the name that the other side gave its column', () => {
  expect(merged(renamed, retuned)).toEqual({ values: [{ Harm: '15' }], conflicts: 0 });
  expect(merged(retuned, renamed)).toEqual({ values: [{ Harm: '15' }], conflicts: 0 });
});

test('a row added on one side follows it too', () => {
  const rows = [...classById(base, 'stats').rows, { name: 'Axe', values: { Damage: '30' } }];
  const longer = edited(base, { type: 'change-class', change: { id: 'stats', rows } });
  expect(merged(renamed, longer)).toEqual({ values: [{ Harm: '12' }, { Harm: '30' }], conflicts: 0 });
});

test('a name that one side set outranks the other side’s rewording', () => {
  const reworded = edited(retuned, change('R-1', { text: 'Power: 10' }));
  expect(merged(reworded, renamed)).toEqual({ values: [{ Harm: '15' }], conflicts: 0 });
});

test('a cell that both sides edited is one conflict, under the new name', () => {
  expect(merged(edited(renamed, bow({ Harm: '20' })), retuned)).toEqual({ values: [{ Harm: '20' }], conflicts: 1 });
});
