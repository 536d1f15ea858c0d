import { expect, test } from 'vitest';
import { wholeGame } from '../../tests/samples/whole-game';
import { classById } from './classes';
import { relationChoices } from './relation-choices';

test.each([
  ['raider', 'parent', ['fighter', 'hero']],
  ['hero', 'possessedBy', ['menuController', 'controller', 'raiderAi']],
  ['dash', 'possessedBy', []],
  ['hero', 'ownedBy', []],
  ['healthBar', 'attachedTo', ['hud']],
  ['attributes', 'attachedTo', ['abilities']],
  ['dash', 'attachedTo', ['abilities']],
  ['gate', 'attachedTo', []],
])('%s is offered only classes that fit as %s', (id, field, expected) => {
  const game = wholeGame();
  expect(relationChoices(game, classById(game, id), field).map((each) => each.id)).toEqual(expected);
});
