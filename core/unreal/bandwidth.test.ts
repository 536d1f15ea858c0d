import { expect, test } from 'vitest';
import type { Game } from '../../schemas/game';
import type { Needs } from '../../schemas/needs';
import { bandwidthOf, totalBandwidth } from './bandwidth';
import { FACTS } from './facts';

const hundred: Game = { net: 'dedicated', players: 100, travel: 'hard' };
const busy: Needs = { kind: 'data', about: 'body', seenBy: 'everyone', hz: 100 };

test('four bytes at 100 Hz on 100 bodies cost 4,000,000 B/s at most, and 1,200,000 at the server’s tick', () => {
  expect(bandwidthOf(busy, FACTS.Character, hundred)).toEqual({
    ceiling: 4_000_000,
    estimate: 1_200_000,
    perConnection: { ceiling: 40_000, estimate: 12_000 },
  });
});

test('one value of the match, once a second on GameState, costs 400 B/s', () => {
  const clock: Needs = { ...busy, about: 'match', hz: 1 };
  expect(bandwidthOf(clock, FACTS.GameState, hundred)).toMatchObject({ ceiling: 400, estimate: 400 });
});

test.each(['Actor', 'GameState'] as const)('keeping every player’s health in one %s saves nothing', (base) => {
  const health: Needs = { ...busy, hz: 1 };
  expect(bandwidthOf(health, FACTS[base], hundred)).toEqual(bandwidthOf(health, FACTS.Character, hundred));
});

test('a class sends no faster than it updates, and a listen server has no 30 Hz tick', () => {
  expect(bandwidthOf(busy, FACTS.PlayerState, hundred)?.estimate).toBe(40_000);
  expect(bandwidthOf(busy, FACTS.Character, { ...hundred, net: 'listen' })?.estimate).toBe(3_960_000);
});

test('what is for its owner, or on a controller, goes to one connection for each object', () => {
  expect(bandwidthOf({ ...busy, seenBy: 'owner', bytes: 8 }, FACTS.Character, hundred)?.ceiling).toBe(80_000);
  expect(bandwidthOf(busy, FACTS.PlayerController, hundred)?.ceiling).toBe(40_000);
});

test('what is not sent, or has no rate, is not counted, and one player alone pays nothing', () => {
  const costs = [
    bandwidthOf({ ...busy, hz: undefined }, FACTS.Character, hundred),
    bandwidthOf({ ...busy, seenBy: 'server' }, FACTS.Character, hundred),
    bandwidthOf(busy, FACTS.GameMode, hundred),
  ];
  expect(costs).toEqual([undefined, undefined, undefined]);
  expect(bandwidthOf({ ...busy, seenBy: 'owner' }, FACTS.Character, { ...hundred, net: 'standalone' })?.ceiling).toBe(
    0,
  );
});

test('costs add up', () => {
  const cost = bandwidthOf(busy, FACTS.Character, hundred);
  expect(totalBandwidth([cost, undefined, cost])).toMatchObject({ ceiling: 8e6, perConnection: { estimate: 24_000 } });
});
