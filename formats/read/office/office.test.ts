import type { CellValue } from 'exceljs';
import { describe, expect, test } from 'vitest';
import { cardsOf } from '../../../tests/samples/cards-of';
import { docxOf, paragraph, withWordParts, xlsxOf } from '../../../tests/samples/documents';

describe('a workbook', () => {
  test('shows each number in its format', async () => {
    const cases = [
      [1234.5, '"$"#,##0.00', '$1,234.50'],
      [1234.5, '[$€-407] #,##0.00', '€ 1.234,50'],
      [-5, '0;[Red](0)', '(5)'],
      [1.5, '# ?/?', '1 1/2'],
      [3, '0"秒"', '3秒'],
      [45_000, 'yyyy"年"m"月"d"日"', '2023年3月15日'],
      [45_000, 'mm-dd-yy', '2023-03-15'],
      [0.75, 'h:mm AM/PM', '6:00 PM'],
      [12_500, '0.0,"k"', '12.5k'],
      [7, '000', '007'],
      [0.1 + 0.2, 'General', '0.3'],
      [123_456_789_012, 'General', '123456789012'],
      [true, 'General', 'TRUE'],
    ] as const;
    const file = await xlsxOf(
      { Sheet1: [['Name', 'Value'], ...cases.map(([value]) => ['Oar', value])] },
      (workbook) => {
        for (const [row, [, format]] of cases.entries()) workbook.worksheets[0].getCell(row + 2, 2).numFmt = format;
      },
    );
    expect((await cardsOf('a.xlsx', file)).texts).toEqual(cases.map(([, , shown]) => `Oar: ${shown}`));
  });

  test('makes no card of a total, nor of a sheet about the workbook', async () => {
    const file = await xlsxOf({
      'Read me': [['Green means approved.'], ['Ask the producer before changing a price.']],
      Instructions: [['Players row with the left stick.'], ['Do not edit the grey cells.']],
      Boats: [
        ['Name', 'Cost'],
        ['Raft', 10],
        ['Total crew', 4],
        ['Subtotal', 14],
        ['Total cost', 14],
        ['合计', '14 金币'],
      ],
    });
    const { texts, leftOut } = await cardsOf('a.xlsx', file);
    expect(texts).toEqual(['Players row with the left stick.', 'Raft › Cost: 10', 'Total crew › Cost: 4']);
    expect(leftOut).toEqual([
      'instructions: Green means approved.',
      'instructions: Ask the producer before changing a price.',
      'instructions: Do not edit the grey cells.',
      'total: Subtotal | 14',
      'total: Total cost | 14',
      'total: 合计 | 14 金币',
    ]);
  });

  test('lists what is hidden, struck out, failed or only a comment', async () => {
    const partly = {
      richText: [{ text: 'Respawn after ' }, { text: 'ten ', font: { strike: true } }, { text: 'five s' }],
    };
    const rows: CellValue[][] = [
      ['ID', 'Requirement', 'Old value', 'Cost'],
      ['R-1', partly, 9],
      ['R-2', 'Friendly fire', 9, 4],
      ['R-3', 'Rafts fly'],
      ['R-4', 'Kill count', 9, { formula: '1/0', result: { error: '#DIV/0!' } }],
      ['R-5', 'Team score', 9, { formula: 'C6*2' }],
    ];
    const file = await xlsxOf({ Rules: rows }, ({ worksheets: [sheet] }) => {
      sheet.getCell('B3').font = { strike: true };
      sheet.getRow(4).hidden = true;
      sheet.getColumn(3).hidden = true;
      sheet.getCell('B5').note = 'Ask the UI team';
    });
    const { texts, leftOut } = await cardsOf('a.xlsx', file);
    expect(texts).toEqual(['Respawn after five s', 'Kill count', 'Team score']);
    expect(leftOut).toEqual([
      'struck: ten',
      'struck: R-2 | Friendly fire | 9 | 4',
      'hidden: R-3 | Rafts fly',
      'formula: Rules!D5 #DIV/0!',
      'formula: Rules!D6 =C6*2',
      'hidden: Old value',
      'comment: Ask the UI team',
    ]);
  });

  test('joins a header of three rows, and a group ends where its merged cell ends', async () => {
    const rows = [
      ['Gun', 'Damage'],
      [null, 'Near', null, 'Far'],
      [null, 'Body', 'Head', 'Body', 'Head', 'Ammo'],
      ['Rifle', 20, 40, 10, 30, 6],
    ];
    const file = await xlsxOf({ Sheet1: rows }, ({ worksheets: [sheet] }) => {
      for (const range of ['A1:A3', 'B1:E1', 'B2:C2', 'D2:E2']) sheet.mergeCells(range);
    });
    expect((await cardsOf('a.xlsx', file)).texts).toEqual([
      'Rifle › Damage Near Body: 20; Damage Near Head: 40; Damage Far Body: 10; Damage Far Head: 30; Ammo: 6',
    ]);
  });
});

describe('a Word document', () => {
  const run = (text: string, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
  const mark = (kind: string) => `<w:r><w:${kind}Reference w:id="1"/></w:r>`;
  const entry = (kind: string, text: string) => `<w:${kind} w:id="1">${paragraph(text)}</w:${kind}>`;

  test('has its notes as cards at the end of their section, and its comments listed', async () => {
    const body = docxOf(
      paragraph('Scoring', { style: 'heading 1' }),
      `<w:p>${run('A kill scores one point.')}${mark('footnote')}${mark('endnote')}${mark('comment')}</w:p>`,
      paragraph('Ten points win.'),
      paragraph('Sailing', { style: 'heading 1' }),
      paragraph('Sails tear.'),
    );
    const file = withWordParts(body, {
      footnotes: entry('footnote', 'Bots score nothing.'),
      endnotes: entry('endnote', 'An assist scores half.'),
      comments: entry('comment', 'Too few?'),
      header: paragraph('Raft, draft 3'),
    });
    const { cards, leftOut } = await cardsOf('a.docx', file);
    expect(cards).toEqual([
      'Scoring ¦ A kill scores one point.',
      'Scoring ¦ Ten points win.',
      'Scoring ¦ Bots score nothing.',
      'Scoring ¦ An assist scores half.',
      'Sailing ¦ Sails tear.',
    ]);
    expect(leftOut).toEqual(['comment: Too few?', 'page-header: Raft, draft 3']);
  });

  test('reads as it shows with its changes accepted', async () => {
    const file = docxOf(
      `<w:p>${run('Respawn after ')}<w:del><w:r><w:delText>ten</w:delText></w:r></w:del><w:ins>${run('five')}</w:ins>${run(' s.')}</w:p>`,
      `<w:p>${run('A round has ')}<w:fldSimple w:instr="REF a">${run('3')}</w:fldSimple>${run(' secret', '<w:vanish/>')}${run(' old', '<w:dstrike/>')}${run(' waves.')}</w:p>`,
      `<w:p>${run('A raft is 4 m')}${run('2', '<w:vertAlign w:val="superscript"/>')}${run(' &amp; flat.')}</w:p>`,
      `<w:p><w:r><w:drawing><w:anchor><w:txbxContent>${paragraph('Sharks circle wrecks.')}</w:txbxContent></w:anchor></w:drawing></w:r></w:p>`,
      `<w:p><w:r><w:drawing><w:docPr name="Chart 1"/></w:drawing></w:r></w:p>`,
      `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${paragraph('Describe the boss.')}</w:sdtContent></w:sdt>`,
      `<w:sdt><w:sdtContent>${paragraph('Oars break.')}</w:sdtContent></w:sdt>`,
    );
    const { texts, leftOut } = await cardsOf('a.docx', file);
    expect(texts).toEqual([
      'Respawn after five s.',
      'A round has 3 waves.',
      'A raft is 4 m^2 & flat.',
      'Sharks circle wrecks.',
      'Oars break.',
    ]);
    expect(leftOut).toEqual([
      'struck: old',
      'struck: ten',
      'hidden: secret',
      'image: Chart 1',
      'no-words: Describe the boss.',
    ]);
  });
});
