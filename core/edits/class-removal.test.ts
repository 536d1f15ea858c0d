import { expect, test } from 'vitest';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { classById } from '../project/classes';
import { rosterClass } from '../project/roster';
import { classRemoval } from './class-removal';

const without = (project, id) => edited(project, ...classRemoval(project, classById(project, id)));
const holding = (id) => wholeGame([{ placedIn: id }]);
const placeAfter = (project, id) => without(project, id).requirements.get('R-1').placedIn;

test('an only child takes its parent’s cards, parent and controller', () => {
  expect(placeAfter(holding('raider'), 'raider')).toBe('brute');
  expect(classById(without(wholeGame(), 'raider'), 'brute')).toMatchObject({
    parent: 'fighter',
    possessedBy: 'raiderAi',
  });
});

test('the cards of a parent of several go up, or else back to the list', () => {
  const archer = { id: 'archer', base: 'Character', name: 'AArcher', parent: 'raider' };
  expect(placeAfter(edited(holding('raider'), { type: 'add-class', class: archer }), 'raider')).toBe('fighter');
  expect(placeAfter(holding('fighter'), 'fighter')).toBeUndefined();
});

test('children keep their components and default classes', () => {
  expect(classById(without(wholeGame(), 'fighter'), 'health').attachedTo).toEqual(['gate', 'hero', 'raider']);
  const after = without(wholeGame(), 'onlineMode');
  expect(rosterClass(after, 'PlayerControllerClass', classById(after, 'lobbyMode')).id).toBe('controller');
});

test('every class can be removed, in either order, and no card goes with it', () => {
  const ids = wholeGame().classes.map(({ id }) => id);
  for (const order of [ids, ids.toReversed()]) {
    const after = order.reduce(without, wholeGame(ids.map((placedIn) => ({ placedIn }))));
    expect([after.classes.length, after.requirements.size]).toEqual([0, ids.length]);
  }
});
