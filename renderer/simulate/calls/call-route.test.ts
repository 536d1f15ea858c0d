import { expect, test } from 'vitest';
import { FACTS } from '../../../core/unreal/facts';
import { RPC_TABLE } from '../../../core/unreal/rpc-table';
import type { Base } from '../../../schemas/base';
import type { Needs } from '../../../schemas/needs';
import { type CallEnd, callRouteOf } from './call-route';

const end = (base: Base, kind: Needs['kind'], seenBy?: Needs['seenBy']): CallEnd => ({
  holder: { id: base, name: base, base },
  facts: FACTS[base],
  needs: { kind, seenBy },
});
const rule = end('GameMode', 'rule');

test.each<[string, CallEnd, CallEnd, string]>([
  ['a widget asking the GameMode', end('HUD', 'input'), rule, 'dropped GameMode dropped'],
  ['a key asking the GameMode', end('PlayerController', 'input'), rule, 'request PlayerController server'],
  ['a widget changing its own record', end('HUD', 'input'), end('PlayerState', 'data'), 'request PlayerState server'],
  ['a key opening a screen', end('PlayerController', 'input'), end('HUD', 'display'), 'plain HUD'],
  ['a rule writing a fact', rule, end('GameState', 'data', 'everyone'), 'plain GameState'],
  ['a rule telling everyone', rule, end('GameState', 'event', 'everyone'), 'to-everyone GameState everyone'],
  ['a rule telling one player', rule, end('PlayerController', 'event', 'owner'), 'to-owner PlayerController owner'],
  ['a rule telling one through GameState', rule, end('GameState', 'event', 'owner'), 'stays GameState server'],
  ['a rule touching a screen', rule, end('HUD', 'display'), 'stays HUD'],
])('the way taken by %s', (_, from, to, expected) => {
  const { way, on, call } = callRouteOf(from, to);
  expect([way, on.holder.name, call && RPC_TABLE[call.site][call.kind]].join(' ').trim()).toBe(expected);
});
