import { expect, test } from 'vitest';
import type { Project } from '../../../schemas/project';
import { projectWith } from '../../../tests/samples/project-with';
import { wholeGame } from '../../../tests/samples/whole-game';
import { analyse } from '../../analysis/analyse';
import { applyEdits } from '../../edits/apply-edits';
import { decide } from '../../unreal/decision-tree';
import { acceptImplied, impliedState } from './implied-state';

const cards = (...texts: string[]) => projectWith(texts.map((text) => ({ text })));
const accepted = (project: Project) => applyEdits(project, acceptImplied(project, impliedState(project)));
const proposed = (project: Project) =>
  impliedState(project).map(({ text, needs }) => `${text}: ${decide(needs, project.game).best}`);

test.each([
  ['Embers held: PlayerState', ['Lighting a shrine costs 3 embers']],
  ['Favour: PlayerState', ['Each offering earns the player 5 favour']],
  ['Keys held: PlayerState', ['The vault door needs three keys to open']],
  ['Keys held: PlayerState', ['The HUD shows the number of keys']],
  ['AP: PlayerState', ['Each order costs 2 AP']],
  ['Skill points held: PlayerState', ['Skill points are spent at the trainer']],
  ['Scrap: PlayerState', ['Repairs cost 20 scrap metal', 'Selling a find gives 5 scrap']],
  ['Morale: GameState', ['The crew’s morale drops by 10 when a hut burns down']],
  ['Suspicion: GameState', ['The town’s suspicion rises by 5 with each theft']],
  ['Warmth: Character', ['Warmth drains while the hero is swimming']],
  ['Rage: Character', ['Each melee hit builds up rage', 'The ground slam costs 30 rage']],
  ['Corruption: Character', ['Show a corruption meter']],
  ['Embers held: PlayerState', ['Killing a ghoul drops 3 embers']],
  ['Embers held: PlayerState', ['Embers are used to buy upgrades at the forge']],
  ['Favour: PlayerState', ['Players gain favour by making offerings', 'At 100 favour a blessing is granted']],
  ['Favour: PlayerState', ['The HUD shows the current favour']],
  ['Supplies: GameState', ['The party shares a pool of supplies', 'Resting costs 2 supplies']],
  ['Corruption: GameState', ['When corruption reaches 100 the run ends']],
  ['Money held: PlayerState', ['Buying a potion costs 50 gold']],
  ['余烬: PlayerState', ['点燃神龛需要消耗3个余烬']],
  ['钥匙: PlayerState', ['集齐三把钥匙才能打开宝库']],
  ['对决点: PlayerState', ['每次挑战花费20对决点']],
  ['士气: GameState', ['营地被烧毁时，全队士气下降10']],
  ['理智值: Character', ['角色处于黑暗中时理智值持续下降']],
])('the design’s own value is proposed as "%s"', (expected, texts) => {
  const project = cards(...texts);
  expect(proposed(project)).toEqual([expected]);
  expect(proposed(accepted(project))).toEqual([]);
  expect(analyse(accepted(project)).findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test.each([
  'A lobby needs 4 players',
  'Opening the hatch costs 3 seconds',
  'The sword gives 10 damage',
  'The river rises at dusk',
  'Two porters carry a piano across the road',
  'Reduces the reload speed by 20%',
  'Players spend time in the garden',
  'Show a long bar at the bottom',
  '每局需要4名玩家',
  '在水中停留超过10秒会被冲走',
  '开启后获得加速效果',
])('"%s" implies no value of the design’s own', (text) => {
  expect(impliedState(cards(text)).filter(({ key }) => key.startsWith('own'))).toEqual([]);
});

test('what drains a value is not taken for one', () => {
  expect(proposed(cards('Fog drains warmth by 2', 'Fog drains warmth faster in the marsh'))).toEqual([
    expect.stringMatching(/^Warmth/),
  ]);
});

test('every card that earns, spends or shows a value is linked to it, and one that only names it is not', () => {
  const { links } = accepted(
    cards(
      'Each felled wraith gives the player 2 embers',
      'A player may give an ember to a friend',
      'The HUD shows the embers in the top left corner',
      'Embers drift up from the bonfire as particles',
    ),
  );
  expect(links.filter(({ to }) => to === links[0]?.to).map(({ from, kind }) => `${from} ${kind}`)).toEqual([
    'R-1 writes',
    'R-2 writes',
    'R-3 reads',
  ]);
});

test('a card that holds the value gets the links', () => {
  const project = projectWith([
    { text: 'The vault door needs three keys to open' },
    { text: 'Number of keys held', needs: { kind: 'data', about: 'player' } },
  ]);
  expect(impliedState(project)).toMatchObject([{ holder: 'R-2', uses: [{ id: 'R-1', kind: 'reads' }] }]);
});

test('a lifetime that the design states decides the class', () => {
  expect(proposed(cards('Lighting a shrine costs 3 embers', 'Embers are lost on death'))).toEqual([
    'Embers held: Character',
  ]);
});

test('the value of a thing goes in the Actor whose rule changes it', () => {
  const needs = { kind: 'rule', about: 'world', seenBy: 'server', lasts: 'match' } as const;
  const places = ['gate', 'bow'].map((placedIn) => {
    const { requirements } = accepted(wholeGame([{ text: 'Tension rises by 5 with each pull', needs, placedIn }]));
    return [...requirements.values()].find(({ text }) => text === 'Tension')?.placedIn;
  });
  expect(places).toEqual(['gate', 'bow']);
});
