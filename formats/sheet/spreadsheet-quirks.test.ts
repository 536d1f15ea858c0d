import { expect, test } from 'vitest';
import { isAutoConverted } from './spreadsheet-quirks';

test.each([
  ['1/2', '2-Jan'],
  ['1/2', '01/02/26'],
  ['3-4', '3月4日'],
  ['3-4', '2026/3/4'],
  ['5-50', 'May-50'],
  ['1.2.3', '01.02.2003'],
  ['2026-03-04', '3/4/2026'],
  ['10:00', '10:00:00'],
  ['13:30', '1:30:00 PM'],
  ['0:30', '12:30:00 AM'],
])('%s that comes back as %s was converted by the spreadsheet', (original, cell) => {
  expect(isAutoConverted(original, cell)).toBe(true);
});

test.each([
  ['100-200', '300-400'],
  ['10-20', '10-120'],
  ['2-2', '2-4'],
  ['1/2', '2/1'],
  ['1:1', '1:2'],
  ['10:00', '0:10'],
  ['10:00', '10:00:30'],
  ['1, 2, 3', '1, 2, 3, 4'],
  ['1, 2, 3', '3, 2, 1'],
  ['10/20/30', '10/20/30/40'],
])('%s that comes back as %s was edited', (original, cell) => {
  expect(isAutoConverted(original, cell)).toBe(false);
});
