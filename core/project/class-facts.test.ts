import { expect, test } from 'vitest';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { factsOf } from './class-facts';
import { classById } from './classes';

const game = wholeGame();
const facts = (id, project = game) => factsOf(project, classById(project, id));
const changed = (change) => edited(game, { type: 'change-class', change });

test.each(['raider', 'brute', 'raiderAi'])('%s is no player’s, and outlives a respawn', (id) => {
  expect(facts(id)).toMatchObject({ clientOwned: false, lifetime: 'level' });
});

test('a parent is a player’s while one of its children is', () => {
  expect(facts('fighter')).toMatchObject({ clientOwned: true, lifetime: 'body' });
  expect(facts('fighter', changed({ id: 'hero', parent: null }))).toMatchObject({ clientOwned: false });
});

test('an Actor has its owner’s connection, through any chain of owners', () => {
  expect(facts('bow').clientOwned).toBe(true);
  expect(facts('gate').clientOwned).toBe(false);
  expect(facts('gate', changed({ id: 'gate', ownedBy: 'bow' })).clientOwned).toBe(true);
  expect(facts('bow', changed({ id: 'bow', ownedBy: 'raider' })).clientOwned).toBe(false);
});

test('an attribute set lives with the owner of its ability system', () => {
  expect(facts('attributes')).toMatchObject({ family: 'PlayerState', specialty: 'attributes' });
  expect(facts('attributes', changed({ id: 'abilities', attachedTo: 'hero' }))).toMatchObject({ lifetime: 'body' });
});

test('an enemy’s ability runs on the server alone', () => {
  expect(facts('dash').existsOn).toBe('serverAndOwner');
  expect(facts('dash', changed({ id: 'abilities', attachedTo: 'raider' })).existsOn).toBe('server');
});
