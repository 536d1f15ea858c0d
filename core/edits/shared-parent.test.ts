import { expect, test } from 'vitest';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { classById } from '../project/classes';
import { lineageOf } from '../project/hierarchy';
import { newSharedParent } from './shared-parent';

test.each([
  [
    ['bow', 'gate'],
    ['AMyGate', 'ANew'],
  ],
  [
    ['hero', 'brute'],
    ['AMyBrute', 'AMyRaider', 'ANew', 'AMyFighter'],
  ],
  [
    ['raider', 'brute'],
    ['AMyBrute', 'AMyRaider', 'ANew', 'AMyFighter'],
  ],
])('a new parent of %j takes no ancestor away', (ids, lineage) => {
  const game = wholeGame();
  const { edits } = newSharedParent(
    game,
    ids.map((id) => classById(game, id)),
    'ANew',
  );
  const after = edited(game, ...edits);
  expect(lineageOf(after, classById(after, ids[1])).map(({ name }) => name)).toEqual(lineage);
});
