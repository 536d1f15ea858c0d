import { expect, test } from 'vitest';
import { editSchema } from './edit';

const changeCard = (fields) => ({ type: 'change-requirements', changes: [{ id: 'R-1', ...fields }] });

test.each([
  ['clears a required field', changeCard({ text: null })],
  ['clears with undefined', changeCard({ placedIn: undefined })],
  ['has a value that the project file would not take', changeCard({ status: 'done' })],
  ['replaces a list that has edits of its own', { type: 'change-settings', change: { reviews: [] } }],
  ['has a misspelt key', { type: 'add-requirements', requirements: [], afterr: 'R-1' }],
])('an edit is invalid if it %s', (_, edit) => {
  expect(editSchema.safeParse(edit).success).toBe(false);
});

test('a change gains no default for the fields that it leaves out', () => {
  const edits = [
    { type: 'change-settings', change: { name: 'Duel' } },
    { type: 'change-reviews', changes: [{ id: 'a', seconds: null }] },
  ];
  expect(edits.map((edit) => editSchema.parse(edit))).toStrictEqual(edits);
});
