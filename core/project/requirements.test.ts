import { expect, test } from 'vitest';
import { searchFor } from './requirements';

const card = { id: 'R-7', text: '占领点的Score上限', section: 'Match flow', tags: ['capture'] };

test.each(['', '领点', 'ＳＣＯＲＥ', 'r-7', 'flow  capture'])('"%s" finds the card', (query) => {
  expect(searchFor(query)(card)).toBe(true);
});

test('every word of a query must be there', () => {
  expect(searchFor('score respawn')(card)).toBe(false);
});
