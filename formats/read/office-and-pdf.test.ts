import { describe, expect, test } from 'vitest';
import { cardsOf } from '../../tests/samples/cards-of';
import { docxOf, type PdfLine, paragraph, pdfOf, table, xlsxOf } from '../../tests/samples/documents';

describe('Word', () => {
  test('a cover, contents and revisions make no cards, and unstyled headings make sections', async () => {
    const file = docxOf(
      paragraph('Raft', { style: 'Title' }),
      paragraph('Game Design Document'),
      paragraph('Version 2.1'),
      paragraph('Scoring 2', { style: 'toc 1' }),
      table(['Date', 'Author', 'Change'], ['2025-03-01', 'Design', 'Players can now swim']),
      paragraph('Scoring', { bold: true }),
      paragraph('A wreck is worth ten points. The first crew to 200 wins.'),
      paragraph('Swimming and diving', { points: 18 }),
      paragraph('Stamina drains in water'),
    );
    expect((await cardsOf('raft.docx', file)).cards).toEqual([
      'Scoring ¦ A wreck is worth ten points.',
      'Scoring ¦ The first crew to 200 wins.',
      'Swimming and diving ¦ Stamina drains in water',
    ]);
  });

  test('in one nested list, the questions are the sections', async () => {
    const lines: [number, string][] = [
      [0, 'How does a round end?'],
      [1, 'The last raft afloat wins.'],
      [0, 'A description of the hazards. Do they move?'],
      [1, 'Whirlpools'],
      [2, 'A raft that enters one spins.'],
      [0, 'Controls'],
      [6, 'Space drops the anchor.'],
    ];
    expect(
      (await cardsOf('raft.docx', docxOf(...lines.map(([level, text]) => paragraph(text, { level }))))).cards,
    ).toEqual([
      'How does a round end? ¦ The last raft afloat wins.',
      'A description of the hazards. Do they move? ¦ Whirlpools: A raft that enters one spins.',
      'Controls ¦ Space drops the anchor.',
    ]);
  });

  test('Chinese typed numbers nest, and table cells keep their headers', async () => {
    const file = docxOf(
      paragraph('战斗', { style: 'heading 1' }),
      paragraph('落水时：', { level: 0 }),
      paragraph('1）体力持续下降'),
      paragraph('敌人', { level: 0 }),
      table(['名称', '生命值', '攻击力'], ['鲨鱼', '300', '20']),
    );
    expect((await cardsOf('策划案.docx', file)).cards).toEqual([
      '战斗 ¦ 落水时：体力持续下降',
      '敌人 ¦ 鲨鱼 › 生命值：300；攻击力：20',
    ]);
  });
});

describe('Excel', () => {
  test('sheets are sections, with titles above the header, ids, formulas and merged cells', async () => {
    const file = await xlsxOf(
      {
        Mechanics: [
          ['Raft mechanics'],
          [],
          ['ID', 'Category', 'Name', 'Details'],
          ['M-01', 'Sailing', 'Wind', { richText: [{ text: 'Turns every ' }, { text: '30 s' }] }],
          ['M-02', null, 'Anchor', { formula: '"Stops "&"the raft"', result: 'Stops the raft' }],
        ],
        Parts: [['Type', 'Description'], ['Hull'], ['Plank', 'Adds ten health']],
        Drafts: [['Rafts can fly']],
      },
      ({ worksheets: [mechanics, , drafts] }) => {
        mechanics.mergeCells('B4:B5');
        drafts.state = 'hidden';
      },
    );
    const { cards, drafts, reasons } = await cardsOf('raft.xlsx', file);
    expect(cards).toEqual([
      'Sailing ¦ Wind: Turns every 30 s',
      'Sailing ¦ Anchor: Stops the raft',
      'Hull ¦ Plank: Adds ten health',
    ]);
    expect(drafts.map(({ id }) => id)).toEqual(['M-01', 'M-02', undefined]);
    expect(reasons).toEqual(['cover', 'hidden']);
  });

  test('a sheet of notes loses its titles, however many, and a list with one remark loses nothing', async () => {
    const notes = [['Exported'], ['Raft'], ['Goal'], ['The last raft afloat wins.'], [1, 'Sink the others']];
    const list = [['Kill count'], ['Hull health'], ['Crew score'], ['Wind'], ['Anchor', 'new']];
    const { texts, cards } = await cardsOf('raft.xlsx', await xlsxOf({ Notes: notes, List: list }));
    expect(cards.slice(0, 2)).toEqual(['Goal ¦ The last raft afloat wins.', 'Goal ¦ Sink the others']);
    expect(texts.slice(2)).toEqual(['Kill count', 'Hull health', 'Crew score', 'Wind', 'Anchor: new']);
  });

  test('side-by-side tables of numbers are read separately, with their displayed values', async () => {
    const rows = [
      ['Hull', null, null, 'Armour'],
      ['Base', 60, null, 'Base', 0.1],
      ['Upgraded', 90, null, 'Upgraded', 0.1 + 0.2],
    ];
    const file = await xlsxOf({ Sheet1: rows }, ({ worksheets: [sheet] }) => {
      sheet.getColumn(5).numFmt = '0%';
    });
    expect((await cardsOf('raft.xlsx', file)).cards).toEqual([
      'Hull ¦ Base: 60',
      'Hull ¦ Upgraded: 90',
      'Armour ¦ Base: 10%',
      'Armour ¦ Upgraded: 30%',
    ]);
  });
});

describe('PDF', () => {
  const page = (number: number, ...lines: PdfLine[]): PdfLine[] => [
    [72, 60, 'Raft design, draft'],
    ...lines,
    [290, 800, String(number)],
  ];

  test('wrapped prose is joined, across pages too, without the running header', async () => {
    const file = pdfOf([
      page(
        1,
        [72, 110, 'Scoring', 18],
        [72, 700, 'Each wreck that a crew salvages is worth ten points, and the first crew to reach two'],
        [72, 714, 'hundred wins. A raft that has been sunk comes back at the dock of its own crew after a'],
      ),
      page(2, [72, 120, 'wait of 2.5 s.'], [72, 150, '- Kill count'], [72, 164, '- Crew score']),
    ]);
    const { cards, reasons } = await cardsOf('raft.pdf', file);
    expect(cards).toEqual([
      'Scoring ¦ Each wreck that a crew salvages is worth ten points, and the first crew to reach two hundred wins.',
      'Scoring ¦ A raft that has been sunk comes back at the dock of its own crew after a wait of 2.5 s.',
      'Scoring ¦ Kill count',
      'Scoring ¦ Crew score',
    ]);
    expect(reasons).toEqual(['page-header']);
  });

  test('a table is read by rows, though its cells wrap', async () => {
    const file = pdfOf([
      [
        [72, 200, 'ID'],
        [150, 200, 'Requirement'],
        [72, 227, 'FR-1'],
        [150, 220, 'The raft drifts with'],
        [150, 234, 'the current'],
        [72, 254, 'FR-2'],
        [150, 254, 'Hull health'],
      ],
    ]);
    expect((await cardsOf('raft.pdf', file)).drafts.map(({ id, text }) => [id, text])).toEqual([
      ['FR-1', 'The raft drifts with the current'],
      ['FR-2', 'Hull health'],
    ]);
  });

  test('Chinese in a font that is not embedded is read, and its lines join without a space', async () => {
    const file = pdfOf([
      [
        [72, 120, '计分规则', 18],
        [72, 150, '每打捞一艘沉船得十分，先到两百分的队伍获胜。木筏沉没之后，全体船员会在本方的码'],
        [72, 166, '头复活。'],
      ],
    ]);
    expect((await cardsOf('规则.pdf', file)).cards).toEqual([
      '计分规则 ¦ 每打捞一艘沉船得十分，先到两百分的队伍获胜。',
      '计分规则 ¦ 木筏沉没之后，全体船员会在本方的码头复活。',
    ]);
  });
});
