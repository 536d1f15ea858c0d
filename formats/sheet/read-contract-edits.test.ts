import ExcelJS from 'exceljs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { contractOf } from '../../core/contract/contract';
import { applyEdits } from '../../core/edits/apply-edits';
import { translators } from '../../messages/translator';
import { LANGUAGES, type Language } from '../../schemas/language';
import type { Project } from '../../schemas/project';
import { awkwardText } from '../../tests/samples/awkward-text';
import { projectWith } from '../../tests/samples/project-with';
import { sheetOf, sheetsOf } from '../write/tables/contract-reports';
import { writeCsv } from '../write/tables/write-csv';
import { writeXlsx } from '../write/tables/write-xlsx';
import { contractEdits } from './contract-edits';
import { describeContractEdits } from './describe-contract-edits';
import { readContractEdits } from './read-contract-edits';

const [ID, CLASS, TEXT, OWNER, STATUS, MEMBER, TYPE, VALUE, KIND, STAMP] = [0, 1, 2, 3, 4, 6, 7, 8, 9, 21];
const arena = applyEdits(
  projectWith([
    { text: 'Kill count', placedIn: 'record', status: 'agreed' },
    { text: 'Time left', placedIn: 'mode' },
    { text: 'Health bar' },
    { text: 'Hand-painted look', skip: true },
  ]),
  [{ type: 'change-class', change: { id: 'mode', owner: 'Rules team' } }],
);

const csvOf = (project: Project, language: Language = 'en') =>
  writeCsv(sheetOf(contractOf(project), 'contract', translators[language]));
const xlsxOf = (project: Project, language: Language) =>
  writeXlsx('', sheetsOf(contractOf(project), 'contract', translators[language]));
const rowsOf = (project: Project, language?: Language) =>
  Papa.parse<string[]>(csvOf(project, language), { skipEmptyLines: true }).data;
const read = (project: Project, text: string, name = 'contract.csv') =>
  readContractEdits(project, { name, bytes: new TextEncoder().encode(text) });

function edited(rows: string[][], ...cells: [id: string, column: number, text: string][]): string {
  for (const [id, column, text] of cells) rows.find((row) => row[ID] === id)?.splice(column, 1, text);
  return Papa.unparse(rows);
}

async function outcome(project: Project, csv: string, name?: string) {
  const result = await read(project, csv, name);
  if (!result) throw new Error('The sheet was not taken for a contract.');
  return {
    project: applyEdits(project, result.edits),
    forced: contractEdits(project, result.sheet, true).edited.requirements,
    cards: applyEdits(project, result.edits).requirements,
    lines: describeContractEdits(result, translators.en),
  };
}

test.each(LANGUAGES)('an unedited contract in %s changes nothing, whatever its text', (language) => {
  const card = fc.record({
    id: awkwardText,
    text: awkwardText,
    owner: awkwardText,
    placedIn: fc.constantFrom('a', 'b', undefined),
  });
  const cards = fc.uniqueArray(card, { selector: ({ id }) => id, minLength: 1, maxLength: 8 });
  return fc.assert(
    fc.asyncProperty(cards, awkwardText, async (given, name) => {
      const classes = ['a', 'b'].map((id) => ({ id, name, base: 'Actor' as const }));
      const project = projectWith(given, { classes });
      const nothing = { edits: [], changes: [], notices: [] };
      expect(await read(project, csvOf(project, language))).toMatchObject(nothing);
      expect(
        await readContractEdits(project, { name: 'a.xlsx', bytes: await xlsxOf(project, language) }),
      ).toMatchObject(nothing);
    }),
    { seed: 3, numRuns: 12 },
  );
});

test('edits of class, text, owner and status are imported by id and described in the preview', async () => {
  const csv = edited(
    rowsOf(arena).toSorted((a, b) => Number(b[ID] === 'ID') - Number(a[ID] === 'ID') || -1),
    ['R-2', CLASS, 'gamestate'],
    ['R-3', TEXT, '=Health bar,\n"red"'],
    ['R-3', OWNER, 'Interface team'],
    ['R-4', STATUS, 'deferred'],
  );
  const { cards, lines } = await outcome(arena, csv);
  expect(cards.get('R-2')).toEqual({ id: 'R-2', text: 'Time left', placedIn: 'state' });
  expect(cards.get('R-3')).toEqual({ id: 'R-3', text: '=Health bar,\n"red"', owner: 'Interface team' });
  expect(cards.get('R-4')).toMatchObject({ skip: true, status: 'deferred' });
  expect(lines).toContain('R-2  Class: AArenaGameMode → AArenaGameState');
  expect(lines).toContain('R-2  Assignee: Rules team → (none) (follows the new class)');
  expect(lines.at(-1)).toBe('The sheet makes 5 changes.');
});

test('an edited Chinese workbook is imported', async () => {
  const workbook = new ExcelJS.Workbook();
  await workbook.xlsx.load((await xlsxOf(arena, 'zh')).slice().buffer);
  const sheet = workbook.worksheets[0] as ExcelJS.Worksheet;
  sheet.getCell('B2').value = '已搁置';
  sheet.getCell('E2').value = '有异议';
  sheet.getCell('C3').value = { richText: [{ text: '击杀' }, { text: '数', font: { bold: true } }] };
  sheet.insertRow(1, ['评审用']);
  const result = await readContractEdits(arena, {
    name: '契约.xlsx',
    bytes: new Uint8Array(await workbook.xlsx.writeBuffer()),
  });
  const { requirements } = applyEdits(arena, result?.edits ?? []);
  expect(requirements.get('R-2')).toEqual({ id: 'R-2', text: 'Time left', skip: true, status: 'disputed' });
  expect(requirements.get('R-1')?.text).toBe('击杀数');
});

test('agreeing in the sheet stores the needs that were agreed to, as agreeing in the window does', async () => {
  const { cards } = await outcome(arena, edited(rowsOf(arena), ['R-2', STATUS, 'Agreed']));
  expect(cards.get('R-2')).toMatchObject({ status: 'agreed', needs: { kind: 'data', about: 'match' } });
});

test('the preview says that rewording an agreed card withdraws the agreement', async () => {
  const { lines } = await outcome(arena, edited(rowsOf(arena), ['R-1', TEXT, 'Frag count']));
  expect(lines).toContain('R-1  Status: Agreed → Proposed');
});

test('an old sheet undoes nothing newer, and says where both changed', async () => {
  const changes = [
    { id: 'R-1', text: 'Frag count' },
    { id: 'R-2', placedIn: 'state' },
  ];
  const newer = applyEdits(arena, [{ type: 'change-requirements', changes }]);
  const { cards, lines } = await outcome(newer, edited(rowsOf(arena), ['R-2', CLASS, 'AArenaHUD']));
  expect(cards.get('R-1')?.text).toBe('Frag count');
  expect(lines[0]).toBe('R-2  Class: AArenaGameState → AArenaHUD (also changed in the project since the export)');
});

test('a number or date that a spreadsheet converted is not an edit', async () => {
  const project = projectWith([
    { id: '1.1', text: '007' },
    { id: '1.10', text: '1/2' },
    { id: '003', text: 'true' },
  ]);
  const csv = edited(
    rowsOf(project),
    ['1.1', TEXT, '7'],
    ['1.10', TEXT, '2-Jan'],
    ['1.10', OWNER, 'Audio team'],
    ['1.10', ID, '1.1'],
    ['003', TEXT, 'TRUE'],
    ['003', ID, '3'],
  );
  expect((await outcome(project, csv)).lines).toEqual([
    '1.10  Assignee: (none) → Audio team',
    'The sheet makes 1 change.',
  ]);
});

test('a changed number or date is an edit', async () => {
  const project = projectWith([{ text: '3-4' }, { text: '(5)' }, { text: '(5)' }]);
  const { cards } = await outcome(
    project,
    edited(rowsOf(project), ['R-1', TEXT, '3-5'], ['R-2', TEXT, '5'], ['R-3', TEXT, '-5']),
  );
  expect([...cards.values()].map(({ text }) => text)).toEqual(['3-5', '5', '(5)']);
});

test('Chinese that a Western code page turned into question marks replaces nothing', async () => {
  const project = projectWith([{ text: '击杀数 x2' }]);
  const { cards, lines } = await outcome(
    project,
    csvOf(project)
      .slice(1)
      .replace(/[^\0-\xff]/g, '?'),
  );
  expect(cards).toBe(project.requirements);
  expect(lines[0]).toContain('Save as “CSV UTF-8”');
});

test.each([
  ['GBK, when the user says so,', 'gb18030', '\xbb\xf7\xc9\xb1\xca\xfd', '击杀数'],
  ['Windows-1252', undefined, 'Caf\xe9 \x96 it\x92s open', 'Café – it’s open'],
])('one cell in %s is read in a sheet that is otherwise English', async (_, encoding, saved, text) => {
  const project = projectWith([{ text: 'Ammo' }, { text: 'Health' }]);
  const sheet = csvOf(project)
    .replace(/[^\0-\x7f]/g, '')
    .replace('Ammo', saved);
  const result = await readContractEdits(project, {
    name: 'contract.csv',
    bytes: Buffer.from(sheet, 'latin1'),
    encoding,
  });
  expect(applyEdits(project, result?.edits ?? []).requirements.get('R-1')?.text).toBe(text);
});

test('semicolons, moved columns and deleted ones do no harm', async () => {
  const rows = rowsOf(arena).map((row) => [row[6], row[CLASS], row[ID]].map(String));
  rows[1]?.splice(1, 1, 'Unplaced');
  expect((await outcome(arena, Papa.unparse(rows, { delimiter: ';' }))).lines).toEqual([
    'R-2  Class: AArenaGameMode → Unplaced',
    'R-2  Assignee: Rules team → (none) (follows the new class)',
    'The sheet makes 2 changes.',
  ]);
});

test('what cannot be applied is named by row, and the rest is applied', async () => {
  const rows = [...rowsOf(arena), ['R-9', '', 'New'], ['', '', 'Newer'], ['R-1', '', 'Again']];
  const csv = edited(rows, ['R-2', CLASS, 'Wizard'], ['R-2', STATUS, 'Done'], ['R-2', OWNER, 'QA'], ['R-3', TEXT, ' ']);
  expect((await outcome(arena, csv)).lines).toEqual([
    'R-2  Assignee: Rules team → QA',
    'Row 2 keeps its class: “Wizard” does not name one class of the project.',
    'Row 2 keeps its status: “Done” is not one of Proposed, Agreed, Disputed, Deferred.',
    'Row 4 keeps its text: the cell is empty.',
    'Row 6 was left out: the project has no requirement “R-9”.',
    'Row 7 has no id and was left out. Add new requirements in Septet, or import them as a document.',
    'Row 8 was left out: an earlier row is for “R-1” too.',
    'The sheet makes 1 change.',
  ]);
});

test('a team’s own list of requirements is not a contract', async () => {
  expect(await read(arena, 'ID,Requirement,Owner,Status\nR-1,Kill count,QA,Agreed')).toBeUndefined();
});

/** Septet 0.1.0 stamped only the id, the text, the class, the assignee and the status. */
const asReleased = (rows: string[][]) => rows.map((row) => row.map((cell) => cell.replace(/^s-[^.]+/, 's')));

test('edits of member, type and value are applied, and any other edit is named', async () => {
  const rows = rowsOf(arena).map((row, index) => [...row, ['Notes', 'Ask QA'][index] ?? '']);
  const csv = edited(
    rows,
    ['R-1', MEMBER, 'Frags'],
    ['R-1', TYPE, 'uint8'],
    ['R-1', VALUE, '3'],
    ['R-1', KIND, 'Rule'],
    ['R-2', MEMBER, 'time left'],
    ['R-2', OWNER, ''],
  );
  const { cards, lines } = await outcome(arena, csv);
  expect(cards.get('R-1')).toMatchObject({ symbol: 'Frags', type: 'uint8', value: '3' });
  expect(lines).toContain('R-1  Member: KillCount → Frags');
  expect(lines.slice(-5, -1)).toEqual([
    'Row 2: Assignee is empty, so it takes its default, “Rules team”.',
    'Row 2: “time left” is taken or is not a C++ name, so exports will say TimeLeft.',
    'Row 3: the edit to Kind was left out. Make it in Septet.',
    'The column “Notes” was left out: it is not part of the contract.',
  ]);
});

test.each([
  ['this version', (rows: string[][]) => rows],
  ['0.1.0', asReleased],
  ['a spreadsheet without the stamp', (rows: string[][]) => rows.map((row) => row.toSpliced(STAMP, 1))],
])('another project’s sheet from %s changes nothing unless it is forced', async (_, saved) => {
  const cards = [{ text: 'Oxygen', placedIn: 'sub' }, { text: 'Depth' }];
  const other = projectWith(cards, { name: 'Dive', classes: [{ id: 'sub', name: 'ADivePawn', base: 'Pawn' }] });
  const { project, forced, lines } = await outcome(arena, edited(saved(rowsOf(other)), ['R-1', TEXT, 'Air']));
  expect(project).toBe(arena);
  expect(lines[0]).toContain('seems to be another project’s contract');
  expect(forced.get('R-1')?.text).toBe('Air');
});

test('a sheet of another project with the same name is refused, and one of a renamed project is not', async () => {
  const namesake = projectWith([{ text: 'Oxygen' }, { text: 'Depth' }, { text: 'Sonar' }]);
  expect((await outcome(arena, edited(rowsOf(namesake), ['R-1', TEXT, 'Air']))).project).toBe(arena);
  const { cards } = await outcome({ ...arena, name: 'Pit' }, edited(rowsOf(arena), ['R-1', TEXT, 'Frags']));
  expect(cards.get('R-1')?.text).toBe('Frags');
});

test('a row does not change the card that took over its id', async () => {
  const renumbered = applyEdits(arena, [
    { type: 'change-requirements', changes: [{ id: 'R-3', text: 'Minimap' }] },
    { type: 'add-requirements', requirements: [{ id: 'R-5', text: 'Health bar' }] },
  ]);
  const { project, lines } = await outcome(renumbered, edited(rowsOf(arena), ['R-3', OWNER, 'QA']));
  expect(project).toBe(renumbered);
  expect(lines[0]).toBe('Row 4: Assignee was left out, as “R-3” seems to be another requirement now.');
});

test.each([
  [TEXT, 'Clock'],
  [CLASS, 'AArenaHUD'],
  [OWNER, 'QA'],
  [STATUS, 'Deferred'],
])('a cell of column %i that is put back after an import is put back in the project', async (column, text) => {
  const { project } = await outcome(arena, edited(rowsOf(arena), ['R-2', column, text]));
  expect((await outcome(project, csvOf(arena))).project).toEqual(arena);
});

test('an untouched cell in a teammate’s copy undoes no import, and is named', async () => {
  const { project } = await outcome(arena, edited(rowsOf(arena), ['R-3', OWNER, 'QA'], ['R-3', TEXT, 'Life bar']));
  const { cards, forced, lines } = await outcome(project, csvOf(arena), 'copy.csv');
  expect(cards).toBe(project.requirements);
  expect(lines[0]).toContain('Row 4: Requirement says “Health bar” as exported.');
  expect(forced).toEqual(arena.requirements);
});

test('a sheet of 0.1.0 is applied, but for a member that may only be outdated', async () => {
  const newer = applyEdits(arena, [{ type: 'change-requirements', changes: [{ id: 'R-1', symbol: 'Frags' }] }]);
  const csv = edited(asReleased(rowsOf(arena)), ['R-2', MEMBER, 'Clock'], ['R-3', OWNER, 'QA']);
  const { cards, lines } = await outcome(newer, csv);
  expect([...cards.values()]).toMatchObject([{ symbol: 'Frags' }, { symbol: 'Clock' }, { owner: 'QA' }, {}]);
  expect(lines.at(-2)).toContain('Row 3: Member “KillCount” was left out.');
});
