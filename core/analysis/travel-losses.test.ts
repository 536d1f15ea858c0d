import { expect, test } from 'vitest';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { arrowsOf, mapById, rosterClassOn } from '../project/maps';
import { travelLosses } from './travel-losses';

const game = wholeGame();
const lobbyRecord = rosterClassOn(game, mapById(game, 'lobby'), 'PlayerStateClass').id;
const travel = (from, to, kind) => ({ type: 'store-travel', travel: { from, to, kind } }) as const;

function arrowsLosing(placedIn, ...travels) {
  const needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'travel' } as const;
  const requirements = [{ id: 'hero', text: 'Chosen hero', placedIn, needs }];
  const project = edited(game, { type: 'add-requirements', requirements }, ...travels);
  return arrowsOf(project)
    .filter((arrow) => travelLosses(project, arrow).some(({ requirement }) => requirement === 'hero'))
    .map(({ from, to }) => `${from.id} ${to.id}`);
}

test('a value on one map’s own PlayerState is lost only on the arrow to a map without that class', () => {
  expect(arrowsLosing(lobbyRecord, travel('lobby', 'lobby', 'seamless'))).toEqual(['lobby siege']);
});

test('a value on the shared PlayerState is lost only on a hard arrow that stays in the match', () => {
  expect(arrowsLosing('player')).toEqual([]);
  expect(arrowsLosing('player', travel('siege', 'siege', 'hard'))).toEqual(['siege siege']);
});
