import { describe, expect, test } from 'vitest';
import { cardsOf } from '../../../tests/samples/cards-of';
import { type PdfLine, pdfOf } from '../../../tests/samples/documents';

/** The cards of some Markdown under the heading "Raft". Only a section other than that one is shown. */
async function cut(markdown: string) {
  const { cards } = await cardsOf('a.md', `# Game\n\n## Raft\n\n${markdown}`);
  return cards.map((card) => card.replace(/^Raft ¦ /, ''));
}
const cuts = (cases: [markdown: string, cards: string[]][]) =>
  test.each(cases)('%j', async (markdown, cards) => expect(await cut(markdown)).toEqual(cards));

describe('a question stays with its answer', () => {
  cuts([
    ['Q: Can a raft sink?\n\nA: Only in a storm.', ['Can a raft sink? Only in a storm.']],
    ['- Do oars break?\n  - Yes, after 20 strokes.', ['Do oars break? Yes, after 20 strokes.']],
    ['Who steers? The oldest sailor. Sails tear.', ['Who steers? The oldest sailor.', 'Sails tear.']],
    ['问：木筏会沉吗？\n\n答：只在风暴中会沉。', ['木筏会沉吗？只在风暴中会沉。']],
    ['### Can sailors swim?\n\nNo, they drown.', ['Can sailors swim? ¦ Can sailors swim? No, they drown.']],
    ['- Should sharks bite oars?\n- Sails tear in a storm.', ['Should sharks bite oars?', 'Sails tear in a storm.']],
  ]);
});

describe('a heading', () => {
  const textsUnder = async (heading: string) => (await cardsOf('a.md', `# Game\n## ${heading}\n- Oars break.`)).texts;

  test.each([
    'Sailors cannot leave the raft',
    'A storm lasts 30 seconds',
    'The captain picks a route',
    'Sailors share their salvage',
    '每名玩家最多携带两把桨',
  ])('"%s" states a rule, and makes a card', async (heading) => {
    expect(await textsUnder(heading)).toEqual([heading, 'Oars break.']);
  });

  test.each([
    'Things that a sailor can do at sea',
    'How a raft is built from planks',
    'Rewards for the winning crew',
    'Rules governing the tide',
    'Sailors Share The Salvage',
    '木筏的建造与修理规则说明',
  ])('"%s" is only a title', async (heading) => {
    expect(await textsUnder(heading)).toEqual(['Oars break.']);
  });
});

describe('an outcome keeps its condition', () => {
  cuts([
    [
      '- If the mast falls:\n  - In a storm:\n    - The raft is lost at once.',
      ['If the mast falls › In a storm: The raft is lost at once.'],
    ],
    [
      '- When the tide turns, the heat ends\n  - Winner: takes the whole pot of salvage',
      [
        'When the tide turns, the heat ends',
        'When the tide turns, the heat ends › Winner: takes the whole pot of salvage',
      ],
    ],
    ['- If the raft sinks, the crew loses. The cargo floats', ['If the raft sinks, the crew loses. The cargo floats']],
    [
      '- If it rains, barrels fill. If hail falls, sails tear.',
      ['If it rains, barrels fill.', 'If hail falls, sails tear.'],
    ],
    [
      'A crew loses if any of the following happens:\n- The raft sinks.\n- The cook dies.\n- The tide turns.',
      ['The raft sinks.', 'The cook dies.', 'The tide turns.'].map(
        (each) => `A crew loses if any of the following happens: ${each}`,
      ),
    ],
  ]);
});

describe('a label reaches every item under it, and is no card', () => {
  cuts([
    ['Cook:\n\nGuts fish\n\nBoils water\n\nRafts drift.', ['Cook: Guts fish', 'Cook: Boils water', 'Rafts drift.']],
    ['Salvage pays for:-\n- Planks\n- Rope', ['Salvage pays for: Planks', 'Salvage pays for: Rope']],
    [
      'Salvage is the only currency that the harbour accepts for its services. These services include:\n- Repairs',
      ['Salvage is the only currency that the harbour accepts for its services.', 'These services include: Repairs'],
    ],
    ['风险：1）绳子会断。\n\n2. 帆会被撕破。', ['风险：1）绳子会断。', '风险：帆会被撕破。']],
    [
      '- 补给规则\n- 每名船员每天消耗一份淡水和一份食物\n- 淡水耗尽以后船员的体力上限减半',
      ['补给规则：每名船员每天消耗一份淡水和一份食物', '补给规则：淡水耗尽以后船员的体力上限减半'],
    ],
    [
      '- Kill count\n- The first crew to sink five rafts wins.\n- A sunken crew returns after ten seconds.',
      ['Kill count', 'The first crew to sink five rafts wins.', 'A sunken crew returns after ten seconds.'],
    ],
  ]);
});

describe('outer labels become the section', () => {
  cuts([
    [
      '- Crew\n  - Cook\n    - Duties\n      - Guts fish\n      - Boils water',
      ['Raft › Crew › Cook ¦ Duties: Guts fish', 'Raft › Crew › Cook ¦ Duties: Boils water'],
    ],
    [
      'Sharks have the following habits:\n- They circle rafts.\n- Blood draws them.\n- Fire scares them.',
      ['They circle rafts.', 'Blood draws them.', 'Fire scares them.'].map(
        (each) => `Raft › Sharks have the following habits ¦ ${each}`,
      ),
    ],
  ]);
});

describe('a name stays with its effect', () => {
  cuts([
    ['Grappling Hook. Pulls a crate aboard.', ['Grappling Hook. Pulls a crate aboard.']],
    ['Tugboat – Tows a raft. Burns coal quickly.', ['Tugboat – Tows a raft.', 'Tugboat: Burns coal quickly.']],
    ['- 计时TIMER。显示剩余的秒数。', ['计时TIMER。显示剩余的秒数。']],
    ['Rafts drift. Anchors hold.', ['Rafts drift.', 'Anchors hold.']],
  ]);
});

describe('a sentence that cannot be read alone joins the one before it', () => {
  cuts([
    ['One sailor steers. The rest row.', ['One sailor steers. The rest row.']],
    ['Crates give cover. Barrels work in the same way.', ['Crates give cover. Barrels work in the same way.']],
    ['木筏分为小型。中型。大型。船员可以修理木筏。', ['木筏分为小型。中型。大型。', '船员可以修理木筏。']],
    ['Gulls steal fish.\n\nIt is possible to tame a shark.', ['Gulls steal fish.', 'It is possible to tame a shark.']],
  ]);
});

describe('markup leaves no trace', () => {
  cuts([['点击**`起航`**或**`返回`**按钮（![](sail.png)）。', ['点击起航或返回按钮。']]]);
});

describe('a table gives a card a row', () => {
  cuts([
    ['Hull\nPlanks\nKnots\nSkiff\n4\n9\nBarge\n12\n3', ['Skiff › Planks: 4; Knots: 9', 'Barge › Planks: 12; Knots: 3']],
    [
      '| Key | Action | Button | Action |\n|-|-|-|-|\n| W | Row | A | Jump |\n| S | Stop | B | Dive |',
      ['W: Row', 'S: Stop', 'A: Jump', 'B: Dive'],
    ],
    ['| Health | Armour | Speed |\n|-|-|-|\n| 80 | 5 | 90% |', ['Health: 80; Armour: 5; Speed: 90%']],
    [
      '| Tool | Effect |\n|-|-|\n| Oar | Moves the raft |\n| Pole | Ditto |',
      ['Oar: Moves the raft', 'Pole: Moves the raft'],
    ],
  ]);

  test('but not for an average, unless "Average" is one of its rows', async () => {
    const table = (last: number) => `Crew,Pay\nGreen,10\nVeteran,25\nAverage,${last}`;
    expect((await cardsOf('a.csv', table(17.5))).leftOut).toEqual(['total: Average | 17.5']);
    expect((await cardsOf('a.csv', table(15))).texts).toHaveLength(3);
  });

  test.each([
    ['Details,Values,\nCrew,Pay,Speed\nGreen,10,2', ['Green › Pay: 10; Speed: 2']],
    ['Speed,Pay,Crew\n2,10,Green\n4,25,Veteran', ['Green › Speed: 2; Pay: 10', 'Veteran › Speed: 4; Pay: 25']],
    ['Crew,Pay,Notes\n,-,\nGreen,10,\nOld,20,\nAverage,15,checked', ['Green › Pay: 10', 'Old › Pay: 20']],
    ['Crew;Pay\nGreen;１０\nOld;25\nAverage;17,5', ['Green › Pay: １０', 'Old › Pay: 25']],
    ['Key,Action,Key,Action\nW,Row,A,Jump,hold', ['W: Row', 'A: Jump; hold']],
  ])('in %j', async (csv, texts) => expect((await cardsOf('a.csv', csv)).texts).toEqual(texts));

  test('and says a word of its two header rows once', async () => {
    const header = '<tr><th rowspan=2>Setting<th colspan=2>Values<tr><th>Value<th>Unit';
    const { texts } = await cardsOf('a.html', `<table>${header}<tr><td>Heat length<td>600<td>seconds</table>`);
    expect(texts).toEqual(['Heat length: 600; Unit: seconds']);
  });
});

describe('no card comes from', () => {
  cuts([
    ['Oars break.\n\n## 7 – Change Log\n\n- 2024-03-01: added sharks', ['Oars break.']],
    ['Oars break.\n\nContent/\n\n|-- Maps/\n\n|   +-- Reef.umap\n\n+-- Raft.uasset', ['Oars break.']],
  ]);

  test('a PDF’s contents, though they have no dot leaders', async () => {
    const titles = ['1 Rafts', '2 Storms', '3 Sharks'];
    const contents = titles.flatMap((title, at): PdfLine[] => [
      [72, 100 + at * 20, title],
      [500, 100 + at * 20, String(at + 2)],
    ]);
    const rules = ['A raft drifts with the current.', 'A storm tears every open sail.', 'A shark bites through oars.'];
    const pages = titles.map((title, at): PdfLine[] => [
      [72, 100, title, 16],
      [72, 130, rules[at]],
    ]);
    expect((await cardsOf('a.pdf', pdfOf([contents, ...pages]))).texts).toEqual(rules);
  });

  test('a PDF’s footnotes, though small print without a mark is read', async () => {
    const textsOf = async (...lines: PdfLine[]) => (await cardsOf('a.pdf', pdfOf([lines]))).texts;
    const body = 'A raft drifts with the current until somebody drops the anchor.';
    expect(await textsOf([72, 100, `${body}1`], [72, 740, '1 As in the old', 8], [72, 750, 'prototype.', 8])).toEqual([
      body,
    ]);
    expect(await textsOf([72, 100, body], [72, 740, '2 oars fit a raft.', 8])).toEqual([body, '2 oars fit a raft.']);
  });
});

test('two PDF columns that were drawn row by row are prose', async () => {
  const left = [
    'A raft drifts with the current until one of',
    'its sailors drops the anchor or takes up',
    'an oar, and then it keeps its place for as',
    'long as the rope holds.',
  ];
  const right = [
    'A shark follows the raft that carries the',
    'most fish, and it bites the nearest plank',
    'once a minute unless the cook throws it',
    'something to eat.',
  ];
  const lines = left.flatMap((line, at): PdfLine[] => [
    [72, 100 + at * 14, line],
    [320, 100 + at * 14, right[at]],
  ]);
  expect((await cardsOf('a.pdf', pdfOf([lines]))).texts).toEqual([left.join(' '), right.join(' ')]);
});
