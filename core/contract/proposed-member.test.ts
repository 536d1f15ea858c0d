import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS, type Kind } from '../../schemas/needs';
import { projectWith } from '../../tests/samples/project-with';
import { isEngineName } from './engine-names';
import { proposedMemberOf } from './proposed-member';

test.each<[string, Kind, string, string, string]>([
  ['Kill count', 'data', 'int32', 'KillCount', ''],
  ['Respawn after 2.5 s', 'rule', 'float', 'RespawnDelay', '2.5 s'],
  ['A dead player respawns at their base after 5 seconds.', 'rule', 'float', 'RespawnDelay', '5 s'],
  ['The first team to reach 1,000 points wins', 'rule', 'int32', 'ScoreToWin', '1000'],
  ['At most 16 players', 'rule', 'int32', 'MaxPlayers', '16'],
  ['Overtime lasts two minutes', 'rule', 'float', 'OvertimeLasts', '2 min'],
  ['Round timer: 1:30', 'data', 'float', 'RoundTimer', '90 s'],
  ['Health, from 0 to 100', 'data', 'float', 'Health', '0–100'],
  ['Critical chance 15%', 'data', 'float', 'CriticalChance', '15%'],
  ['Whether the health pack is ready', 'data', 'bool', 'bHealthPackReady', ''],
  ['Server actions: Calculate flight path', 'rule', 'void', 'CalculateFlightPath', ''],
  ['Nickname', 'data', 'FString', 'Nickname', ''],
  ['`max_ammo` is 30', 'data', 'int32', 'MaxAmmo', '30'],
  ['The match starts when both teams are full', 'rule', 'void', 'StartMatch', ''],
  ['Esc opens the menu', 'input', 'void', 'OpenMenu', 'Esc'],
  ['Press F1 for help', 'input', 'void', 'Help', 'F1'],
  ['Health bar', 'display', 'void', 'ShowHealthBar', ''],
  ['A 3D map of the 5v5 arena, as in R-7', 'display', 'void', 'ShowMapArena', ''],
  ['击杀数', 'data', 'int32', 'KillCount', ''],
  ['玩家阵亡 5 秒后在己方基地复活。', 'rule', 'float', 'RespawnDelay', '5 s'],
  ['技能冷却三十秒', 'data', 'float', 'AbilityCooldown', '30 s'],
  ['按 Esc 键打开菜单', 'input', 'void', 'OpenMenu', 'Esc'],
  ['是否已解锁', 'data', 'bool', 'bUnlocked', ''],
  ['桃花源', 'data', 'int32', 'Value1', ''],
])('“%s” proposes a member', (text, kind, type, symbol, value) => {
  expect(proposedMemberOf(projectWith([{ text, needs: { kind } }]), 'R-1')).toEqual({ type, symbol, value });
});

test('a name set by a person overrides the proposal', () => {
  const project = projectWith([
    { text: 'Kill count', placedIn: 'record', needs: { kind: 'data' } },
    { text: 'Frags, 3 at first', placedIn: 'record', symbol: 'KillCount', type: 'uint8', value: '0' },
    { text: 'Kill count', placedIn: 'state', needs: { kind: 'data' } },
  ]);
  expect(proposedMemberOf(project, 'R-1').symbol).toBe('KillCount2');
  expect(proposedMemberOf(project, 'R-2')).toEqual({ symbol: 'KillCount', type: 'uint8', value: '0' });
  expect(proposedMemberOf(project, 'R-3').symbol).toBe('KillCount');
});

test('a rule that a person named with a verb is a function', () => {
  const rule = { text: 'Respawn after 5 s', needs: { kind: 'rule' } } as const;
  const project = projectWith([
    { ...rule, symbol: 'Respawn' },
    { ...rule, symbol: 'RespawnDelay' },
  ]);
  expect([proposedMemberOf(project, 'R-1').type, proposedMemberOf(project, 'R-2').type]).toEqual(['void', 'float']);
});

test('an engine name is avoided only where the parent has it', () => {
  const score = { text: 'Score', needs: { kind: 'data' } } as const;
  const project = projectWith([
    { ...score, placedIn: 'record' },
    { ...score, placedIn: 'state' },
    { text: 'Jump', placedIn: 'character', needs: { kind: 'input' } },
  ]);
  expect(['R-1', 'R-2', 'R-3'].map((id) => proposedMemberOf(project, id).symbol)).toEqual([
    'CurrentScore',
    'Score',
    'HandleJump',
  ]);
});

test('a name that cannot be used is corrected, with the reason', () => {
  const symbols = ['kill count', 'Owner', 'Lives', 'LIVES'];
  const project = projectWith(symbols.map((symbol) => ({ symbol, type: 'int32', placedIn: 'record' })));
  expect([...project.requirements.keys()].map((id) => proposedMemberOf(project, id))).toMatchObject([
    { symbol: 'KillCount', symbolError: 'invalid' },
    { symbol: 'CurrentOwner', symbolError: 'engine' },
    { symbol: 'Lives' },
    { symbol: 'LIVES2', symbolError: 'taken' },
  ]);
});

test('for any text, every name in a class is valid C++ and unique', () => {
  const words = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 12 }),
    fc.string(),
    fc.constantFrom('class', 'Score', 'score 2', 'Score2', '得分', '`a__b`', '`for`', 'AArenaPlayerState', '9 lives'),
  );
  const card = fc.record(
    { text: words, symbol: words, needs: fc.record({ kind: fc.constantFrom(...KINDS) }) },
    { requiredKeys: ['text'] },
  );
  fc.assert(
    fc.property(fc.array(card, { maxLength: 12 }), (cards) => {
      const project = projectWith(cards.map((each) => ({ ...each, placedIn: 'record' })));
      const symbols = [...project.requirements.keys()].map((id) => proposedMemberOf(project, id).symbol);
      expect(symbols.filter((each) => !/^[A-Za-z]\w*$/.test(each) || isEngineName(each, 'PlayerState'))).toEqual([]);
      expect(new Set(symbols.map((each) => each.toLowerCase())).size).toBe(cards.length);
    }),
    { seed: 5 },
  );
});
