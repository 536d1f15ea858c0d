import { expect, test } from 'vitest';
import { BASES, type Base } from '../../schemas/base';
import { DEFAULT_GAME } from '../../schemas/game';
import type { Needs } from '../../schemas/needs';
import { FACTS } from '../unreal/facts';
import { cardLifelineOf, conditionAt, lifelineOf } from './lifeline';
import { outcomeOf } from './outcome-of';
import { SCENARIOS, stepsOf } from './scenarios';

const usual = { underGameModeBase: false, controller: 'other' } as const;
const needs: Needs = { kind: 'data', about: 'player', seenBy: 'server', lasts: 'forever', reconnect: true };

test.each([false, true])('the steps agree with the outcomes (under GameModeBase: %s)', (underGameModeBase) => {
  const mode = { id: 'mode', name: 'Mode', base: underGameModeBase ? 'GameModeBase' : 'GameMode' } as const;
  for (const scenario of SCENARIOS.filter((each) => each !== 'late-join')) {
    for (const base of BASES) {
      const holder = { id: 'holder', name: 'Holder', base };
      const steps = stepsOf(scenario, { ...usual, underGameModeBase });
      const { destroy, leave, copy } = lifelineOf(FACTS[base], steps, 'playing');
      const told = copy ? 'copied' : destroy || leave ? 'lost' : 'kept';
      const outcome = outcomeOf({ game: DEFAULT_GAME, classes: [mode, holder] }, holder, needs, scenario);
      expect(told, `${base} in ${scenario}`).toBe(outcome);
    }
  }
});

test('seamless travel resets the old PlayerState before it copies it, in both controller cases', () => {
  const life = (base: Base, controller: 'other' | 'same') =>
    lifelineOf(FACTS[base], stepsOf('seamless-travel', { ...usual, controller }), 'playing');
  expect(life('PlayerState', 'other')).toEqual({ existed: true, spawn: 5, reset: 6, copy: 7, destroy: 8 });
  expect(life('PlayerState', 'same')).toEqual({ existed: true, reset: 5, spawn: 6, copy: 7, destroy: 8 });
  expect(life('PlayerController', 'other')).toEqual({ existed: true, spawn: 5, destroy: 9 });
  expect(life('PlayerController', 'same')).toEqual({ existed: true });
});

test('a body is destroyed and then new, and what it held is lost at the first of these', () => {
  const steps = stepsOf('respawn', usual);
  const lifeline = lifelineOf(FACTS.Character, steps, 'playing');
  expect([0, 1, 2].map((step) => conditionAt(lifeline, step))).toEqual(['untouched', 'destroy', 'spawn']);
  expect(cardLifelineOf('lost', { needs, facts: FACTS.Character }, steps, 'playing').settledAt).toBe(1);
});

test('a weapon outlives its holder, so its values of one life are reset and not destroyed', () => {
  const ammo: Needs = { kind: 'data', about: 'body', seenBy: 'owner', lasts: 'body' };
  const lifeIn = (scenario: 'respawn' | 'hard-travel') =>
    cardLifelineOf('reset', { needs: ammo, facts: FACTS.Actor }, stepsOf(scenario, usual), 'playing').lifeline;
  expect(lifeIn('respawn')).toEqual({ existed: true, reset: 3 });
  expect(lifeIn('hard-travel')).toHaveProperty('destroy');
});

test('a late joiner never gets a class that only the server has', () => {
  const steps = stepsOf('late-join', usual);
  const atEnd = (base: Base) => conditionAt(lifelineOf(FACTS[base], steps, 'joining'), steps.length);
  expect([atEnd('GameMode'), atEnd('AIController'), atEnd('GameState')]).toEqual(['absent', 'absent', 'spawn']);
});
