import { expect, test } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { applyEdits } from './apply-edits';
import { makeDetails, place, setAside } from './place';

const start = projectWith([{ placedIn: 'record' }, { partOf: 'R-1' }, { placedIn: 'hud' }]);
const placesAfter = (edit) =>
  [...applyEdits(start, [edit]).requirements.values()].map(
    ({ placedIn, partOf, skip }) => partOf ?? placedIn ?? (skip ? 'aside' : 'list'),
  );

test.each([
  ['follows its card', place(['R-1'], 'mode'), ['mode', 'R-1', 'hud']],
  ['stays a detail when it is moved with its card', place(['R-2', 'R-1'], 'mode'), ['mode', 'R-1', 'hud']],
  ['stays a detail when it is set aside with its card', setAside(['R-1', 'R-2']), ['aside', 'R-1', 'hud']],
  ['becomes a card when it is moved alone', place(['R-2'], 'mode'), ['record', 'mode', 'hud']],
  ['becomes a card when it is unplaced alone', place(['R-2'], undefined), ['record', 'list', 'hud']],
  ['goes along when its card becomes a detail', makeDetails(start, ['R-1'], 'R-3'), ['R-3', 'R-3', 'hud']],
  ['passes on a card that is dropped on it', makeDetails(start, ['R-3'], 'R-2'), ['record', 'R-1', 'R-1']],
])('a detail %s', (_, edit, places) => {
  expect(placesAfter(edit)).toEqual(places);
});
