import { strFromU8, unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { countsOf } from '../../core/contract/progress';
import { sign } from '../../core/contract/signing';
import { applyEdits } from '../../core/edits/apply-edits';
import { translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { projectWith } from '../../tests/samples/project-with';
import { sampleProject } from '../../tests/samples/sample-project';
import { allExportEntries, type ExportChoice, type ExportFormat, exportFiles } from './exporters';

const record = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' } as const;
const arena = applyEdits(
  projectWith(
    [
      { text: 'Kill count', placedIn: 'record', needs: record, tags: ['Scoring'], section: 'Rules' },
      { text: 'Assist count', placedIn: 'character', needs: record },
      { text: 'The scoreboard shows kills', placedIn: 'hud', tags: ['Scoring'] },
      { text: 'Death count', needs: record },
      { text: 'Hand-painted look', skip: true },
      {
        text: 'Shield',
        placedIn: 'record',
        needs: { ...record, lasts: 'body' },
        waivers: [{ rule: 'outlives-body', reason: 'As in Lyra' }],
      },
    ],
    { links: [{ from: 'R-3', to: 'R-1', kind: 'reads' }] },
  ),
  [{ type: 'change-class', change: { id: 'record', owner: 'Online team' } }],
);

async function contentsOf(format: ExportFormat, choice: Partial<ExportChoice> = {}, project: Project = arena) {
  const [file] = await exportFiles(
    project,
    format,
    { table: 'contract', diagram: 'placement', ...choice },
    translators.en,
  );
  return file?.contents ?? '';
}
const textOf = async (...given: Parameters<typeof contentsOf>) => String(await contentsOf(...given));
const lineWith = (text: string, start: string) => text.split('\n').findLast((line) => line.startsWith(start));
const rowOf = (text: string, id: string) => text.split('\n').find((line) => line.endsWith(`| ${id} |`));

afterEach(() => void vi.useRealTimers());

test('a row of the contract says all that its programmer needs', async () => {
  const markdown = await textOf('md');
  expect(rowOf(markdown, 'R-1')).toBe(
    '| `int32 KillCount`<br>GetKillCount() · SetKillCount() · OnKillCountChanged | Kill count<br>Read by: `AArenaHUD::ShowScoreboardKills`<details><summary>Source</summary>Rules</details> | Replicated<br>Lasts: The match | R-1 |',
  );
  expect(rowOf(markdown, 'R-2')).toContain('✕ Error');
  expect(rowOf(markdown, 'R-3')).toContain('Local machine (guess)');
  expect(rowOf(markdown, 'R-6')).toContain('Waived (outlives-body): As in Lyra');
});

test('the contract opens on what is still open and the class tree, and has no teaching diagram', async () => {
  const markdown = await textOf('md');
  expect(markdown).toMatch(/^# .*\n\n.*\n\nStill open: \*\*1 open error\*\* · 1 unplaced.*\n\n## At a glance\n/);
  expect(markdown).toContain(
    '| `AArenaPlayerState` | A player’s public record, which outlives the body. | Online team |',
  );
  expect(markdown.match(/(?<=```mermaid\n)\w+/g)).toEqual(['classDiagram', 'sequenceDiagram']);
});

test('the placement table has a row for each class, and the default classes', async () => {
  const markdown = await textOf('md', { table: 'placement' });
  expect(lineWith(markdown, '| **PlayerState**')).toMatch(
    /`AArenaPlayerState` .* Online team \| R-1 Kill count<br>R-6 Shield \|$/,
  );
  expect(lineWith(markdown, '| **Default classes**')).toContain('`DefaultPawnClass` = `AArenaCharacter`');
});

test.each([
  ['md', 'contract'],
  ['csv', 'contract'],
  ['md', 'placement'],
  ['csv', 'placement'],
] as const)('%s of the %s hides no unplaced card and no error', async (format, table) => {
  const text = await textOf(format, { table });
  expect(text).toMatch(/Unplaced[\s\S]*Death count/);
  expect(text).toMatch(/Assist count.*✕ Error/);
});

test.each(['contract', 'placement'] as const)('the %s says Assignee, but its CSV header is Owner', async (table) => {
  expect(await textOf('md', { table })).toContain('| Assignee |');
  expect(lineWith(await textOf('csv', { table }), '\ufeff')).toContain(',"Owner",');
});

test('a card that is set aside gets no proposed member', async () => {
  expect(await textOf('csv')).toContain('"Hand-painted look","","Proposed","","","",""');
});

test('an error of the whole project has a row in the sheet', async () => {
  const project = applyEdits(arena, [{ type: 'change-class', change: { id: 'state', base: 'GameStateBase' } }]);
  expect(lineWith(await textOf('csv', {}, project), '"",')).toMatch(/✕ Error: .*never starts properly/);
});

test('a part has only its own cards, and reports what is open elsewhere', async () => {
  const markdown = await textOf('md', { part: { by: 'feature', key: 'Scoring' } });
  expect(markdown.match(/R-\d(?= \|$)/gm)).toEqual(['R-1', 'R-3']);
  expect(markdown).toContain('The rest of the project has 1 unplaced requirement and 1 open error.');
});

test('a programmer’s page has the class’s values, duties, neighbours and the cards that are coming', async () => {
  const markdown = await textOf('md', { part: { by: 'class', key: 'record' } });
  expect(markdown.match(/^#+ .*/gm)).toEqual([
    '# Arena: contract for AArenaPlayerState',
    '## AArenaPlayerState · PlayerState',
    '### Links with other classes',
    '## Features',
    '### Scoring',
    '## Unplaced',
    '## Signatures',
  ]);
  expect(markdown).toMatch(/^\| Values \|[\s\S]*^\| What the programmer must do \|[\s\S]*DOREPLIFETIME/m);
  expect(markdown).toContain(
    '| `AArenaHUD` · `void ShowScoreboardKills()`<br>R-3 The scoreboard shows kills | reads<br>Replicated | `KillCount` |',
  );
});

test('the contract shows who signed, and what has changed since', async () => {
  const signed = applyEdits(arena, sign(arena, { owner: 'Online team', name: 'Online lead', date: '2026-03-02' }));
  const changed = applyEdits(signed, [{ type: 'change-requirements', changes: [{ id: 'R-6', value: '50' }] }]);
  const markdown = await textOf('md', {}, changed);
  expect(markdown).toContain('| Online team | 2 | Changed since signing | Online lead | 2026-03-02 | Changed: R-6 |');
  expect(rowOf(markdown, 'R-1')).toContain('✓ Online lead, 2026-03-02');
});

test('a workbook has a frozen header, filters and a drop-down of the classes', async () => {
  const parts = unzipSync((await contentsOf('xlsx')) as Uint8Array);
  const sheet = strFromU8(parts['xl/worksheets/sheet1.xml'] as Uint8Array);
  expect(sheet).toMatch(/<pane [^>]*ySplit="1"[^>]*state="frozen"/);
  expect(sheet).toContain('<autoFilter ref="A1:U7"/>');
  expect(sheet).toMatch(/<dataValidation type="list"[^>]* sqref="B2:B7"><formula1>Lists!\$A\$1:\$A\$11</);
});

test('a workbook has the same bytes on another day', async () => {
  const first = await contentsOf('xlsx');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2031, 6, 9, 3) });
  expect(await contentsOf('xlsx')).toEqual(first);
});

test('a placement cell that Excel could not hold ends in a count', async () => {
  const long = sampleProject(600);
  const changes = [...long.requirements.keys()].map((id) => ({ id, placedIn: 'hud', text: 'word '.repeat(20) }));
  const csv = await textOf('csv', { table: 'placement' }, applyEdits(long, [{ type: 'change-requirements', changes }]));
  expect(Math.max(...csv.split('"').map(({ length }) => length))).toBeLessThan(32_767);
  expect(csv).toMatch(/and \d+ more"/);
});

test('everything gets a file of its own that any system can save', () => {
  const names = ['../up', 'CON', 'Same', 'same', '', 'a:b?'];
  const project = projectWith([], { classes: names.map((name, index) => ({ id: `${index}`, name, base: 'Actor' })) });
  const pages = allExportEntries(project).flatMap(({ name }) => (name.startsWith('classes/') ? name.slice(8) : []));
  expect(pages).toEqual(['up.md', 'CON_.md', 'Same.md', 'same 2.md', 'untitled.md', 'a b.md']);
});

test('everything is exported with the progress that was scanned', async () => {
  const total = countsOf(['stub']);
  const progress = { cards: new Map([['R-1', 'stub' as const]]), classes: new Map(), assignees: new Map(), total };
  const files = await exportFiles(arena, 'all', { table: 'contract', diagram: 'placement', progress }, translators.en);
  expect(files.filter(({ contents }) => String(contents).includes('Still a stub')).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['contract.html', 'contract.md', 'tickets.csv', 'classes/AArenaPlayerState.md']),
  );
});
