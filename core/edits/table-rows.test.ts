import { expect, test } from 'vitest';
import { UserError } from '../../messages/user-error';
import { pasteRows } from './table-rows';

const columns = ['Damage', 'MaxRange'].map((symbol) => ({ symbol, key: symbol }));
const bow = { name: 'Bow', values: { Damage: '12' } };
const paste = (row, column, ...lines) =>
  pasteRows(
    [bow],
    columns,
    { row, column },
    lines.map((line) => line.split(',')),
  );

test('cells fill the table from the chosen one, and those with no column are counted', () => {
  expect(paste(0, 2, '900,x', '300')).toEqual({
    rows: [
      { name: 'Bow', values: { Damage: '12', MaxRange: '900' } },
      { name: 'NewRow', values: { MaxRange: '300' } },
    ],
    leftOut: 1,
  });
});

test('under a header, rows and columns are matched by name, so a second paste changes nothing', () => {
  const cells = [
    ['Weapon', 'Max range', 'Damage'],
    ['Axe', '1', '30'],
    ['Bow', '900', ''],
  ];
  const { rows } = pasteRows([bow], columns, { row: 1, column: 0 }, cells);
  expect(rows).toEqual([
    { name: 'Bow', values: { MaxRange: '900' } },
    { name: 'Axe', values: { Damage: '30', MaxRange: '1' } },
  ]);
  expect(pasteRows(rows, columns, { row: 2, column: 0 }, cells).rows).toEqual(rows);
});

test('two rows of one name are refused, whatever their letter case', () => {
  expect(() => paste(1, 0, 'bow,1')).toThrow(UserError);
  expect(() => paste(1, 0, 'Name,Damage', 'Axe,1', 'Axe,2')).toThrow(UserError);
});
