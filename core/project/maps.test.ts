import { expect, test } from 'vitest';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { classById } from './classes';
import { arrowsOf, mainMapOf, mapsOf, pinnedMapsOf } from './maps';
import { newProject } from './new-project';
import { rosterClass } from './roster';

const game = wholeGame();
const pins = (project, id) => pinnedMapsOf(project, classById(project, id)).map((map) => map.id);

test.each([
  ['a GameMode', 'lobbyMode', ['lobby']],
  ['a default class', 'lobbyState', ['lobby']],
  ['a default class of the parent GameMode', 'controller', ['lobby', 'siege']],
  ['an ancestor of default classes', 'player', ['lobby', 'siege']],
  ['what is attached to a default class', 'healthBar', ['siege']],
  ['what is attached to that', 'attributes', ['siege']],
  ['an Actor', 'gate', []],
  ['a parent that an unpinned class also derives from', 'fighter', []],
])('the maps of %s', (_, id, maps) => {
  expect(pins(game, id)).toEqual(maps);
});

test('a class that lists its maps is pinned to them, and so are its children', () => {
  const project = edited(game, { type: 'change-class', change: { id: 'raider', maps: ['siege'] } });
  expect(['raider', 'brute', 'fighter'].map((id) => pins(project, id))).toEqual([['siege'], ['siege'], ['siege']]);
});

test('an empty slot takes the engine’s default, and only with one mode the first class that fits', () => {
  expect(rosterClass(game, 'GameStateClass', classById(game, 'menuMode'))).toBeUndefined();
  expect(rosterClass(newProject('Arena'), 'GameStateClass')?.id).toBe('state');
});

test('with one mode, the default pawn is neither an enemy nor a shared parent', () => {
  const classes = game.classes.filter(({ base }) => base === 'Character' || base === 'AIController').reverse();
  expect(rosterClass({ classes }, 'DefaultPawnClass')?.id).toBe('hero');
});

test('without maps, each GameMode that is no parent stands for one', () => {
  const project = { ...game, maps: undefined, travels: undefined };
  expect(mapsOf(project).map(({ id }) => id)).toEqual(['menuMode', 'lobbyMode', 'siegeMode']);
  expect(pins(project, 'hud')).toEqual(['siegeMode']);
});

test('the main map is where players have a body, in whatever order the maps are', () => {
  expect(mainMapOf({ ...game, maps: game.maps.toReversed() })?.id).toBe('siege');
});

test('only the arrow from an online map to a standalone one leaves the match', () => {
  expect(arrowsOf(game).map(({ leavesMatch }) => leavesMatch)).toEqual([false, false, true]);
});

test('removing a map takes its travels along', () => {
  expect(edited(game, { type: 'remove-map', id: 'menu' }).travels).toEqual([game.travels[1]]);
});
