import { expect, test } from 'vitest';
import type { Base } from '../../schemas/base';
import { DEFAULT_GAME, type Game } from '../../schemas/game';
import type { Needs } from '../../schemas/needs';
import { wholeGame } from '../../tests/samples/whole-game';
import { classById } from '../project/classes';
import { outcomeOf } from './outcome-of';
import { SCENARIOS } from './scenarios';

const data = (about: Needs['about'], seenBy: Needs['seenBy'], lasts: Needs['lasts'], more?: Needs): Needs => ({
  kind: 'data',
  about,
  seenBy,
  lasts,
  ...more,
});

function outcomes(base: Base, needs: Needs, mode: Base = 'GameMode', game: Partial<Game> = {}) {
  const holder = { id: 'holder', name: 'Holder', base };
  const project = { game: { ...DEFAULT_GAME, ...game }, classes: [{ id: 'mode', name: 'Mode', base: mode }, holder] };
  return SCENARIOS.map((scenario) => outcomeOf(project, holder, needs, scenario) ?? '-').join(' ');
}

const kills = data('player', 'everyone', 'match');
const loadout = data('player', 'everyone', 'travel', { reconnect: true });
const health = data('body', 'everyone', 'body');
const score = data('match', 'everyone', 'match');
const settings = data('app', 'local', 'forever');
const respawnTimer: Needs = { kind: 'rule', about: 'player', lasts: 'match' };

// In the order: respawn, another body, spectating, late join, reconnect, seamless travel, hard travel, quit.
test.each<[string, Base, Needs, string]>([
  ['kills', 'PlayerState', kills, 'kept kept kept kept reset reset reset reset'],
  ['kills', 'Character', kills, 'lost lost lost kept reset reset reset reset'],
  ['kills', 'PlayerController', kills, 'kept kept kept unseen reset reset reset reset'],
  ['kills', 'GameInstance', kills, 'kept kept kept unseen kept stale stale reset'],
  ['a loadout', 'PlayerState', loadout, 'kept kept kept kept copied copied lost reset'],
  ['a loadout', 'PlayerController', loadout, 'kept kept kept unseen lost lost lost reset'],
  ['health', 'Character', health, 'reset reset reset kept reset reset reset reset'],
  ['health', 'PlayerState', health, 'stale kept kept kept reset reset reset reset'],
  ['a weapon’s ammunition', 'Actor', health, 'reset reset reset kept reset reset reset reset'],
  ['an enemy’s health', 'Character', data('world', 'everyone', 'match'), 'kept kept kept kept kept reset reset reset'],
  ['the score', 'GameState', score, 'kept kept kept kept kept reset reset reset'],
  ['the score', 'GameMode', score, 'kept kept kept unseen kept reset reset reset'],
  ['the score', 'PlayerState', score, 'kept kept kept kept lost reset reset reset'],
  ['settings', 'GameInstance', settings, 'kept kept kept kept kept kept kept copied'],
  ['settings', 'SaveGame', settings, 'kept kept kept kept kept kept kept kept'],
  ['settings', 'HUD', settings, 'kept kept kept kept reset lost lost lost'],
  ['a menu’s last tab', 'GameInstance', data('app', 'local', 'match'), 'kept kept kept kept kept kept kept reset'],
  ['a respawn timer', 'Character', respawnTimer, 'lost - - - - - - -'],
  ['a respawn timer', 'GameMode', respawnTimer, 'kept - - - - - - -'],
  ['a constant', 'Character', { ...kills, changedBy: 'nobody' }, '- - - - - - - -'],
  ['data of which nothing is known', 'Character', { kind: 'data' }, '- - - - - - - -'],
])('what becomes of %s in %s', (_, base, needs, expected) => {
  expect(outcomes(base, needs)).toBe(expected);
});

test('GameModeBase keeps no copy for a player who reconnects', () => {
  expect(outcomes('PlayerState', loadout, 'GameModeBase')).toBe('kept kept kept kept lost copied lost reset');
});

test('a standalone game has no late join and no reconnect', () => {
  expect(outcomes('GameMode', score, 'GameMode', { net: 'standalone' })).toBe('kept kept kept - - reset reset reset');
});

test('a component has the same outcomes as its owning actor', () => {
  const part = { id: 'part', name: 'UPart', base: 'ActorComponent', attachedTo: 'hero' } as const;
  const classes = [part, { id: 'hero', name: 'AHero', base: 'Character' } as const];
  expect(outcomeOf({ game: DEFAULT_GAME, classes }, part, kills, 'respawn')).toBe('lost');
});

const pick = data('player', 'everyone', 'travel');

test.each<[string, string, Needs, string]>([
  ['a hero pick', 'lobbyPlayer', pick, 'kept kept kept kept reset lost - reset'],
  ['a hero pick', 'player', pick, 'kept kept kept kept reset copied - reset'],
  ['a hero pick', 'siegePlayer', pick, 'kept kept kept kept reset - - reset'],
  ['a name typed in the menu', 'menuController', data('player', 'local', 'travel'), 'kept kept kept - - - lost reset'],
  ['health', 'hero', health, 'reset reset reset kept reset - - reset'],
  ['health', 'brute', health, 'kept kept kept kept kept reset reset reset'],
  ['a target', 'raiderAi', data('body', 'server', 'match'), 'kept kept kept kept kept reset reset reset'],
  ['health', 'attributes', health, 'reset kept kept kept reset - - reset'],
  ['kills', 'dash', kills, 'lost lost lost unseen reset - - reset'],
  ['kills', 'health', kills, 'lost lost lost kept reset reset reset reset'],
])('in a game with three maps, what becomes of %s in %s', (_, id, needs, expected) => {
  const project = wholeGame();
  const holder = classById(project, id);
  expect(SCENARIOS.map((each) => (holder && outcomeOf(project, holder, needs, each)) ?? '-').join(' ')).toBe(expected);
});
