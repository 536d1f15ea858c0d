import { expect, test } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { wholeGame } from '../../tests/samples/whole-game';
import { titleOfCard } from '../naming/plain-name';
import { declarationOf, memberOf } from './member';

const declared = (project, id = 'R-1') => {
  const member = memberOf(project, id);
  return member && declarationOf(member);
};

test.each([
  ['Kill count', 'data', 'int32 KillCount'],
  ['Time left in the match', 'data', 'float TimeLeft'],
  ['Whether the health pack is ready', 'data', 'bool bHealthPackReady'],
  ['Max health: 100 at first, and more with each level.', 'data', 'float MaxHealth'],
  ['Health, from 0 to 100', 'data', 'float Health'],
  ['Respawn after 2.5 s', 'rule', 'float RespawnDelay'],
  ['At most 16 players', 'rule', 'int32 MaxPlayers'],
  ['Open the map', 'input', 'void OpenMap()'],
  ['Reload: the magazine is refilled from the spare rounds.', 'action', 'void Reload()'],
  ['Health bar', 'display', 'void ShowHealthBar()'],
  ['`max_ammo` is 30', 'data', 'int32 MaxAmmo'],
  [
    'The server calls `bool TakeHit(float Amount, AActor* Causer)` on a hit.',
    'action',
    'bool TakeHit(float Amount, AActor* Causer)',
  ],
  ['Respawn()', undefined, 'void Respawn()'],
  ['击杀数', 'data', 'int32 KillCount'],
  ['最大生命值：100', 'data', 'float MaxHealth'],
])('“%s” names its member', (text, kind, declaration) => {
  expect(declared(projectWith([{ text, needs: { kind } }]))).toBe(declaration);
});

test.each([
  ['As stated above', 'rule'],
  ['As stated before, the player cannot swim.', 'rule'],
  ['Flamethrower: burns enemies for 3 seconds.', 'action'],
  ['Flamethrower: 3', 'data'],
  ['Flamethrower (3)', 'data'],
  ['Mana is spent by every spell.', 'data'],
  ['The match starts when both teams are full', 'rule'],
  ['Esc opens the menu', 'input'],
  ['Zombies(slow) walk towards any noise.', 'rule'],
  ['玩家阵亡 5 秒后在己方基地复活。', 'rule'],
  ['桃花源', 'data'],
])('“%s” gets no invented name', (text, kind) => {
  expect(declared(projectWith([{ text, needs: { kind } }]))).toBeUndefined();
});

test('cards with one symbol share the member that the value among them declares', () => {
  const cards = [
    { text: 'Mana returns at 5 a second.', needs: { kind: 'rule' } },
    { text: 'Mana, from 0 to 100', needs: { kind: 'data' } },
    { text: 'Every spell spends mana.', needs: { kind: 'data' } },
  ];
  const project = projectWith(cards.map((card) => ({ ...card, symbol: 'Mana', placedIn: 'character' })));
  for (const id of project.requirements.keys()) {
    expect(memberOf(project, id)).toMatchObject({ symbol: 'Mana', type: 'float', declaredBy: 'R-2' });
    expect(memberOf(project, id).symbolError).toBeUndefined();
  }
});

test('a child’s card shares its parent’s member, and a sibling’s does not', () => {
  const hit = { symbol: 'TakeHit', needs: { kind: 'action' } };
  const roar = { symbol: 'Roar', needs: { kind: 'action' } };
  const project = wholeGame([
    { ...hit, placedIn: 'brute' },
    { ...hit, placedIn: 'fighter', params: 'float Amount', type: 'bool' },
    { ...roar, placedIn: 'hero' },
    { ...roar, placedIn: 'raider' },
  ]);
  expect(declared(project)).toBe('bool TakeHit(float Amount)');
  expect(['R-1', 'R-4'].map((id) => memberOf(project, id).declaredBy)).toEqual(['R-2', 'R-4']);
});

test('a name that cannot be used is corrected, with the reason', () => {
  const symbols = ['kill count', 'Owner', 'Lives', 'LIVES'];
  const project = projectWith(symbols.map((symbol) => ({ symbol, type: 'int32', placedIn: 'record' })));
  expect([...project.requirements.keys()].map((id) => memberOf(project, id))).toMatchObject([
    { symbol: 'KillCount', symbolError: 'invalid' },
    { symbol: 'CurrentOwner', symbolError: 'engine' },
    { symbol: 'Lives' },
    { symbol: 'LIVES2', symbolError: 'taken' },
  ]);
});

test.each([
  ['Kill count', 'Kill count'],
  ['Max health: 100 at first, and twenty more with each level.', 'Max health'],
  ['When the timer ends, the team with more points wins the match.', 'Team with more points wins the match'],
  ['A dead player respawns at the base of their own team after five seconds.', 'Dead player respawns at the base of…'],
  ['玩家阵亡五秒后在己方基地复活，复活后有三秒的无敌时间。', '玩家阵亡五秒后在己方基地复活'],
])('the title of “%s”', (text, title) => {
  expect(titleOfCard({ text })).toBe(title);
});

test.each([
  ['Power: 10', 'int32 Power'],
  ['Reload: 1.5 s', 'float Reload'],
  ['Flamethrower: burns enemies for 3 seconds.', undefined],
])('in a data table, the column of “%s” is %s', (text, declaration) => {
  const classes = [{ id: 'stats', base: 'DataTable', name: 'FStats' }];
  expect(declared(projectWith([{ text, placedIn: 'stats' }], { classes }))).toBe(declaration);
});
