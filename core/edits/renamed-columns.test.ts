import { expect, test } from 'vitest';
import { change, edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { columnsOf } from '../contract/table-columns';
import { classById } from '../project/classes';

const column = (text, symbol) => ({ text, symbol, placedIn: 'stats', needs: { kind: 'data' } });
const table = edited(wholeGame([column('Damage: 10'), column('How far it shoots is set here.', 'Range')]), {
  type: 'change-class',
  change: { id: 'stats', rows: [{ name: 'Bow', values: { Damage: '12', Range: '900' } }] },
});

function shown(project) {
  const stats = classById(project, 'stats');
  return Object.fromEntries(columnsOf(project, stats).map(({ symbol, key }) => [symbol, stats.rows[0].values[key]]));
}

test('values follow a member that is named, or whose text names another', () => {
  expect(shown(edited(table, change('R-1', { symbol: 'Harm' })))).toEqual({ Harm: '12', Range: '900' });
  expect(shown(edited(table, change('R-1', { text: 'Speed: 10' })))).toEqual({ Speed: '12', Range: '900' });
});

test.each([null, 'Damage', 'not valid'])('values outlast the name %j on the way to another', (symbol) => {
  const after = edited(edited(table, change('R-2', { symbol })), change('R-2', { symbol: 'Reach' }));
  expect(classById(after, 'stats').rows[0].values).toEqual({ Damage: '12', Reach: '900' });
});

test('two columns can swap names one after the other', () => {
  const swapped = edited(edited(table, change('R-2', { symbol: 'Damage' })), change('R-1', { symbol: 'Range' }));
  expect(shown(swapped)).toEqual({ Range: '12', Damage: '900' });
});

test('two columns can swap names at once', () => {
  const swapped = edited(table, change('R-1', { symbol: 'Range' }), change('R-2', { symbol: 'Damage' }));
  expect(shown(swapped)).toEqual({ Range: '12', Damage: '900' });
});

test('an edit that renames nothing leaves the classes as they are', () => {
  expect(edited(table, change('R-1', { value: '11' })).classes).toBe(table.classes);
});

test('columns are in the order of their cards, whichever of them a person has named', () => {
  expect(Object.keys(shown(table))).toEqual(['Damage', 'Range']);
});
