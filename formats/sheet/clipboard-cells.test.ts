import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText } from '../../tests/samples/awkward-text';
import { copiedCells, pastedCells } from './clipboard-cells';

test.each([
  [
    'a range from Excel',
    'Kills\t\r\n\t5\r\n',
    [
      ['Kills', ''],
      ['', '5'],
    ],
  ],
  ['an empty cell', '\r\n', [['']]],
  ['a cell of two lines', '"Say\n""go"""\tQA', [['Say\n"go"', 'QA']]],
  ['quotes that are part of the text', '"Ready"\t"Go" sign\t6" nail', [['"Ready"', '"Go" sign', '6" nail']]],
])('%s is pasted as it was shown', (_, text, cells) => {
  expect(pastedCells(text)).toEqual(cells);
});

test('copied cells are pasted unchanged, whatever their text', () => {
  const cell = awkwardText.filter((text) => !/[\r\u2060]/.test(text));
  const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(rows, (cells) => {
      expect(pastedCells(copiedCells(cells).text)).toEqual(cells);
    }),
    { seed: 5 },
  );
});

test('a copied cell is no formula in a spreadsheet, and a negative number stays a number', () => {
  const { text, html } = copiedCells([['=1+1', '-5']]);
  expect(text).toBe("'=1+1\t-5");
  expect(html).toContain('>\u2060=1+1<');
});
