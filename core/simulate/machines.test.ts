import { expect, test } from 'vitest';
import { BASES, type Base } from '../../schemas/base';
import { type Game, NET_MODES } from '../../schemas/game';
import { AUDIENCES, type Needs } from '../../schemas/needs';
import { newProject } from '../project/new-project';
import { FACTS } from '../unreal/facts';
import { instanceCount, remoteClients } from '../unreal/instances';
import { cardPresence, countOn, instanceCountsByBase, isMissedOn, MACHINES, machinesOf } from './machines';
import { outcomeOf } from './outcome-of';

const listen: Game = { net: 'listen', players: 3, travel: 'hard' };

test('three players on a listen server make the known numbers of objects', () => {
  expect(instanceCountsByBase(newProject('Arena', listen))).toEqual({
    GameMode: 1,
    GameState: 3,
    GameInstance: 3,
    PlayerController: 5,
    PlayerState: 9,
    Character: 9,
    Pawn: 9,
    HUD: 3,
    Actor: 3,
  });
});

test.each(NET_MODES)('the machines of a %s game together hold every object', (net) => {
  for (const players of [1, 2, 5]) {
    const game = { ...listen, net, players };
    for (const facts of Object.values(FACTS)) {
      const onClients = remoteClients(game) * countOn(facts, 'owner', game);
      expect(countOn(facts, 'server', game) + onClients).toBe(instanceCount(facts, game));
    }
  }
});

test('only machines that the game has are shown', () => {
  expect(machinesOf({ ...listen, net: 'standalone' })).toEqual(['server']);
  expect(machinesOf({ ...listen, players: 2 })).toEqual(['server', 'owner']);
});

test.each<[Base, Needs, string]>([
  ['GameMode', { kind: 'rule' }, 'original absent absent'],
  ['GameState', { kind: 'data', seenBy: 'everyone' }, 'original copy copy'],
  ['GameState', { kind: 'data', seenBy: 'server' }, 'original absent absent'],
  ['PlayerState', { kind: 'data', seenBy: 'owner' }, 'original copy absent'],
  ['PlayerController', { kind: 'data', seenBy: 'everyone' }, 'original copy absent'],
  ['Character', { kind: 'input' }, 'absent original absent'],
  ['HUD', { kind: 'display' }, 'absent original absent'],
  ['GameInstance', { kind: 'data' }, 'separate separate separate'],
])('which machines have a card in %s that needs %o', (base, needs, expected) => {
  expect(MACHINES.map((machine) => cardPresence(needs, FACTS[base], machine, listen)).join(' ')).toBe(expected);
});

test('a value is shown as never arriving exactly when a late joiner would not see it', () => {
  for (const base of BASES) {
    for (const seenBy of AUDIENCES.filter((each) => each !== 'server')) {
      const holder = { id: 'holder', name: 'Holder', base };
      const needs: Needs = { kind: 'data', about: 'player', seenBy };
      const outcome = outcomeOf({ game: listen, classes: [holder] }, holder, needs, 'late-join');
      const isMissed = MACHINES.some((machine) => isMissedOn(needs, FACTS[base], machine, listen));
      expect(isMissed, `${seenBy} in ${base}`).toBe(outcome === 'unseen');
    }
  }
});
