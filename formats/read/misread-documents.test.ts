import { describe, expect, test } from 'vitest';
import { cardsOf, fixture } from '../../tests/samples/cards-of';

const read = (name: string) => cardsOf(name, fixture(`misread/${name}`));

test.each(
  Object.entries({
    'number-formats.xlsx': [
      'Match length: 10:00',
      'Respawn delay: 00:05',
      'Season length: 72:00:00',
      'Reload time: 2.5 s',
      'Sprint speed: 6 m/s',
      'Critical chance: 15%',
      'Block chance: 15%',
      'Dodge chance: 15%',
      'Round time: 5 min',
      'Starting gold: 1,000',
      'Grenade range: 80 m',
      'Dash cooldown: 3s',
    ],
    'sheet-named-history.xlsx': ['Players can crouch.'],
    'two-row-header.xlsx': [
      'Rifle › Damage Body: 20; Damage Head: 40; Ammo Magazine: 30; Ammo Reserve: 90',
      'Pistol › Damage Body: 15; Damage Head: 35; Ammo Magazine: 12; Ammo Reserve: 48',
    ],
    'wps-cell-picture.xlsx': ['护盾：护盾先于生命值吸收伤害', '冲刺：按 Shift 向前冲刺，冷却 3 秒'],
    'class-column-drops-name.md': [
      'Shield：被打中时改变（更新频率：按需）',
      'Coins：拾取时改变（更新频率：按需）',
      'Facing：转身时改变（更新频率：按需）',
    ],
    'google-docs.html': [
      'While the point is contested: Neither team scores',
      'While the point is contested: The capture bar stops',
      'A dead player respawns after five seconds.',
    ],
    'notion-callout.md': ['The match ends after ten minutes.', 'Each player has a kill count.'],
    'equation.docx': [
      'A hit removes Attack/(1+Armour) health from the target.',
      'The next level costs 100×Level^2 experience.',
      'CritDamage=2×Attack',
    ],
    'folder-tree.docx': ['先吃到十只苍蝇的玩家获胜。'],
    'misleading-headings.md': [
      'Max Size: 6',
      'Kill Bonus: 300',
      'Wood comes from trees.',
      'Each team has a budget of 1000 to buy units.',
    ],
    'label-over-lines.md': [
      'Duties: Steers the airship',
      'Duties: Drops ballast on request',
      'Duties: Calls out storms',
      'The crew must: Patch the hull',
      'The crew must: Feed the boiler',
    ],
    'name-then-effect.md': [
      'Special move: Tongue lash. Pulls the nearest rival two metres closer.',
      'Parry: Lily pad. Knocks the attacker back.',
    ],
    'number-dash-heading.md': ['A boost lasts three seconds.'],
    'one-cell-a-line.md': [
      'Brick › Role: Tank; Abilities: Shield wall, taunt',
      'Wisp › Role: Scout; Abilities: Blink, flare',
      'Moss › Role: Healer; Abilities: Spore cloud, root',
    ],
    'question-and-answer.md': [
      '隐身的角色如果还能开箱子，其他人根本来不及阻止，这样会不会让抢箱子的阶段完全失去对抗性？开箱会让角色立刻现形。现形后三秒内不能再次隐身。',
    ],
    'rule-in-heading.md': [
      'Players start in the cellar and are each dealt a secret job at random',
      'The thief is told where the key is',
      'Players search the house',
      'Each room holds one clue',
    ],
    'side-by-side-table.md': [
      'Rest → Swim › Condition: In water',
      'Rest → Dive › Condition: Dive held',
      'Swim → Rest › Condition: On land',
      'Dive → Swim › Condition: Out of air',
    ],
    'contents-without-leaders.pdf': [
      'A boost lasts three seconds and cannot be steered.',
      'The boat that crosses the line first wins the heat.',
    ],
  }),
)('%s reads as its author meant it', async (name, texts) => {
  expect((await read(name)).texts).toEqual(texts);
});

test('an outcome keeps the event that it is an outcome of', async () => {
  expect((await read('nested-outcomes.md')).texts[1]).toMatch(/is banished: If the wolf, the village scores$/);
});

test('two columns that were drawn row by row are read one after the other', async () => {
  const { drafts, texts } = await read('two-columns-by-row.pdf');
  expect(drafts.map(({ section }) => section).join()).toBe('Match,Match,Respawn,Respawn,Flags,Flags,Weapons,Weapons');
  expect(texts[5]).toBe('A team can only score while its own flag is at home.');
});

test('a drop-down that nobody filled in names no class', async () => {
  const { drafts } = await read('unfilled-drop-down.docx');
  expect(drafts.map(({ className }) => className)).toEqual(['PlayerState', 'GameMode', undefined]);
});

describe('a table saved as text', () => {
  test.each(['excel-tab.txt', 'tabs-row.txt', 'bold-cell-table.txt'])('%s reads as it does as .tsv', async (name) => {
    const { drafts } = await read(name);
    expect(drafts).toEqual((await cardsOf('a.tsv', fixture(`misread/${name}`))).drafts);
    for (const { id, text } of drafts) expect(`${id} ${text}`).toMatch(/^REQ-\d \w[^*]*[^"]$/);
  });

  test('with commas reads as it does as .csv, and prose with commas stays prose', async () => {
    expect((await cardsOf('a.txt', fixture('requirements.csv'))).drafts).toEqual(
      (await cardsOf('requirements.csv')).drafts,
    );
    const lines = ['Health, armour', 'Kills, deaths', 'On death, drop the flag'];
    expect((await cardsOf('a.txt', lines.join('\n'))).texts).toEqual(lines);
  });

  test.each(['# Exported: 2025-03-01\nTABLE', '```\nTABLE\n```'])('is found in %j', async (around) => {
    const text = around.replace('TABLE', 'ID\tRequirement\nR-1\tKill count');
    expect((await cardsOf('a.txt', text)).drafts).toMatchObject([{ id: 'R-1', text: 'Kill count' }]);
  });

  test.each([
    ['ID|Requirement\nR-1|Kill count', ['Kill count']],
    ['Requirement\n"On death, drop the flag"', ['On death, drop the flag']],
    ['Controls\n\nW\tSail\nS\tStop', ['Controls ¦ W: Sail', 'Controls ¦ S: Stop']],
    [
      '击杀得一分,助攻得半分,死亡不扣分\n红队在左,蓝队在右,河在中间',
      ['击杀得一分,助攻得半分,死亡不扣分', '红队在左,蓝队在右,河在中间'],
    ],
  ])('is told from other text in %j', async (text, cards) => {
    expect((await cardsOf('a.txt', text)).cards).toEqual(cards);
  });

  test.each(['a.txt', 'a.md'])('among the prose of %s keeps its quotes, empty cells and empty rows', async (name) => {
    const text =
      'Rafts sink.\n\nID\tRequirement\tOwner\nR-1\t"Say ""Ahoy"", once"\tUI\n\t\t\nR-2\tKill count\tUI\n\nOars break.';
    expect((await cardsOf(name, text)).texts).toEqual(['Rafts sink.', 'Say "Ahoy", once', 'Kill count', 'Oars break.']);
  });
});

test.each([
  ['ID,Requirement,Value,Priority,Notes\nR-1,Respawn delay,5 s,High,ask QA', 'Respawn delay (5 s)'],
  [
    'ID,Name,Description,Price\nI-01,Oar,Moves the raft through calm water,30',
    'Oar: Moves the raft through calm water (Price: 30)',
  ],
  ['ID,Title,Requirement\nR-1,Respawn,A sailor returns after 5 s', 'Respawn: A sailor returns after 5 s'],
  ['Item,Number,Source\nPlank,12,Wrecks', 'Plank › Number: 12; Source: Wrecks'],
  ['Value,Parameter\n5 s,Respawn delay', 'Respawn delay: 5 s'],
  ['Name,Value\n<b>Oar</b>&nbsp;,**5**', 'Oar: 5'],
  ['Ammo,Status\nFire arrow,Burning', 'Fire arrow › Status: Burning'],
  ['Event,Date,Version\nWinter fair,2025-12-01,2', 'Winter fair'],
  ['姓名,生命值\n船长,300', '船长 › 生命值：300'],
  ['Weapon,Damage,\n,Body,Head\nRifle,20,40', 'Rifle › Damage Body: 20; Damage Head: 40'],
])('only bookkeeping is dropped from %j', async (csv, text) => {
  expect((await cardsOf('a.csv', csv)).texts).toEqual([text]);
});

test.each([
  ['Contents', 'Three potions'],
  ['Update history', 'The menu lists the last five patches.'],
  ['References', 'Each turret keeps a reference to its owner.'],
  ['Team members', 'Most per squad: 4'],
  ['Team', 'Friendly Fire: Off'],
  ['Credits', 'Daily Reward'],
  ['Sources', 'Iron mines'],
  ['License', 'A pilot needs a license to fly jets.'],
  ['团队', '人数上限：6'],
])('the heading %s does not condemn "%s"', async (heading, line) => {
  expect((await cardsOf('a.md', `# Raft\n\nRafts sink.\n\n# ${heading}\n\n- ${line}`)).texts).toContain(line);
});
