import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDocument } from '../../../formats/read/read-document';
import type { Project } from '../../../schemas/project';
import { applyEdits } from '../../edits/apply-edits';
import { newProject } from '../../project/new-project';
import { withColumnRole } from '../drafting/column-roles';
import { cardFromPassage, passageOf } from '../passage';
import { withRevisionsOf } from './carry-revisions';
import { importEdits } from './import-edits';
import {
  type ImportEntry,
  type ImportPlan,
  joinEntries,
  type NewEntry,
  pairEntries,
  pairingCandidates,
  restoreLeftOut,
  splitEntry,
  tallyOf,
  unpairEntry,
  withSkip,
  withTicks,
} from './import-plan';
import { planImport } from './plan-import';

async function planOf(project: Project, text: string, name = 'design.md'): Promise<ImportPlan> {
  const bytes = new TextEncoder().encode(text);
  return planImport(project, [await readDocument({ name, bytes, encoding: 'utf-8' })])[0];
}
const applied = (project: Project, plan: ImportPlan) => applyEdits(project, importEdits(project, [plan]).edits);
const imported = async (project: Project, text: string, name?: string) =>
  applied(project, await planOf(project, text, name));
const changed = (project: Project, id: string, change: object) =>
  applyEdits(project, [{ type: 'change-requirements', changes: [{ id, ...change }] }]);
const listed = ({ requirements }: Project) => [...requirements.values()].map(({ id, text }) => `${id} ${text}`);
const quote = (project: Project, id: string) => passageOf(project, project.requirements.get(id) ?? { id, text: '' });

const EMPTY = newProject('Raft');
const FIRST = '# Raft\n## Scoring\n- Kill count\n- The first team to 50 kills wins\n- Rafts drift. Anchors hold them.';
const first = await imported(EMPTY, FIRST);

test('a card shows its passage without the file', () => {
  expect(quote(first, 'R-4')).toEqual({
    documentName: 'design.md',
    headings: ['Raft', 'Scoring'],
    before: 'Rafts drift. ',
    text: 'Anchors hold them.',
    after: '',
  });
});

test('story is imported as set aside', async () => {
  const { requirements } = await imported(EMPTY, '# Story\n## Act one\nLong ago the sea rose.\n# Rules\nKill count');
  expect([...requirements.values()].map(({ skip }) => skip)).toEqual([true, undefined]);
});

test('a template’s empty slots make no card, and its brackets and bullets no part of a section', async () => {
  const text = '# Raft\n## - \\<Tides\\>\n\\<How it works\\>\n\n\\<The water rises by a metre every minute\\>';
  const { requirements } = await imported(EMPTY, text);
  expect([...requirements.values()]).toMatchObject([
    { section: 'Tides', text: expect.stringContaining('water rises') },
  ]);
});

describe('cards that an earlier release cut differently', async () => {
  const TEXT = '# Raft\n- Crew\n  - Cook\n    - Guts fish\n\nOne sailor steers. The rest row.\n';
  const fresh = await imported(EMPTY, TEXT);
  const sourceAt = (block: number, range: number[]) => ({ document: 'design.md', block, range });
  const cards = [
    { id: 'R-1', text: 'Crew › Cook: Guts fish', section: 'Raft', source: sourceAt(3, [0, 9]) },
    { id: 'R-2', text: 'One sailor steers.', section: 'Raft', source: sourceAt(4, [0, 18]) },
    { id: 'R-3', text: 'The rest row.', section: 'Raft', source: sourceAt(4, [19, 32]) },
  ];
  const earlier = { ...fresh, requirements: new Map(cards.map((card) => [card.id, card])) } as Project;

  test('stay as they are when the document has not changed', async () => {
    expect((await imported(earlier, TEXT)).requirements).toEqual(earlier.requirements);
  });

  test('follow a new version, with none gone and none doubled', async () => {
    const later = await imported(earlier, `${TEXT.replace('Guts fish', 'Guts big fish')}\nOars break.`);
    expect(listed(later)).toEqual([
      'R-1 Cook: Guts big fish',
      'R-2 One sailor steers.',
      'R-3 The rest row.',
      'R-4 Oars break.',
    ]);
    expect(quote(later, 'R-3')?.text).toBe('The rest row.');
  });
});

describe('a table', () => {
  const TABLE = 'ID,Requirement,Class\nR-2,Kill count,APlayerState\n,Ping wheel,Widget\nR-2,Hull health,BP_Raft';

  test('keeps its ids, and no id is given twice', async () => {
    expect(listed(await imported(EMPTY, TABLE, 'a.csv'))).toEqual([
      'R-2 Kill count',
      'R-3 Ping wheel',
      'R-2-2 Hull health',
    ]);
  });

  test('places its cards, makes an engine class that is missing, and names one that it cannot know', async () => {
    const plan = await planOf(EMPTY, TABLE, 'a.csv');
    const { classes, requirements } = applied(EMPTY, plan);
    expect([...requirements.values()].map(({ placedIn }) => classes.find(({ id }) => id === placedIn)?.base)).toEqual([
      'PlayerState',
      'UserWidget',
      undefined,
    ]);
    expect(importEdits(EMPTY, [plan]).notices.map(({ id }) => id)).toEqual([
      'import.renamed-id',
      'import.unknown-class',
    ]);
  });

  test('rewords by id, and moves a card only when its own class cell changed', async () => {
    const moved = changed(await imported(EMPTY, TABLE, 'a.csv'), 'R-2', { placedIn: 'pawn' });
    const reworded = await imported(moved, TABLE.replace('Kill count', 'Eliminations'), 'a.csv');
    expect(reworded.requirements.get('R-2')).toMatchObject({ text: 'Eliminations', placedIn: 'pawn' });
    expect(
      (await imported(moved, TABLE.replace('APlayerState', 'HUD'), 'a.csv')).requirements.get('R-2')?.placedIn,
    ).toBe('hud');
  });
});

describe('a new version', () => {
  const SECOND =
    '# Raft\n## Points\n- Assist count\n- The first team to reach 75 kills wins\n- Storms come. Anchors hold them.\n- Rafts drift.';

  test('keeps ids, placements, needs and links, and deletes nothing', async () => {
    const link = { from: 'R-2', to: 'R-1', kind: 'reads' } as const;
    const worked = applyEdits(changed(first, 'R-2', { placedIn: 'mode', needs: { kind: 'rule' } }), [
      { type: 'add-links', links: [link] },
    ]);
    const plan = await planOf(worked, SECOND);
    const next = applied(worked, plan);
    expect(tallyOf([plan])).toMatchObject({ added: 2, reworded: 1, gone: 1, kept: 2 });
    expect(listed(next)).toEqual([
      'R-1 Kill count',
      'R-5 Assist count',
      'R-2 The first team to reach 75 kills wins',
      'R-6 Storms come.',
      'R-3 Rafts drift.',
      'R-4 Anchors hold them.',
    ]);
    expect(next.requirements.get('R-2')).toMatchObject({
      placedIn: 'mode',
      needs: { kind: 'rule' },
      section: 'Points',
    });
    expect(next.links).toEqual([link]);
    expect([quote(next, 'R-1'), quote(next, 'R-4')?.before]).toEqual([undefined, 'Storms come. ']);
  });

  test('deletes what is gone only when that is ticked', async () => {
    const plan = withTicks(await planOf(first, SECOND), ({ kind }) => kind === 'gone', true);
    expect(applied(first, plan).requirements.has('R-1')).toBe(false);
  });

  test('gives a gone card its passage back when the passage returns', async () => {
    expect(quote(await imported(await imported(first, SECOND), FIRST), 'R-1')?.text).toBe('Kill count');
  });

  test('is recognised under another name, but an unrelated document is not', async () => {
    expect((await planOf(first, `${FIRST}\n- Sails tear`, 'final.md')).replaces).toBe('design.md');
    expect((await planOf(first, '- Kill count\n- Sails tear\n- Oars break', 'sails.md')).replaces).toBeUndefined();
  });

  test('leaves the wording that the team gave a card', async () => {
    const next = await imported(changed(first, 'R-2', { text: 'Score limit' }), SECOND);
    expect([next.requirements.get('R-2')?.text, quote(next, 'R-2')?.text]).toEqual([
      'Score limit',
      'The first team to reach 75 kills wins',
    ]);
  });

  test('follows a Chinese rewording', async () => {
    const next = await imported(
      await imported(EMPTY, '- 玩家死亡后5秒在基地复活\n- 击杀数'),
      '- 显示小地图\n- 击杀数\n- 玩家死亡后8秒在最近的基地复活',
    );
    expect(next.requirements.get('R-1')?.text).toBe('玩家死亡后8秒在最近的基地复活');
  });

  test('finds the one change among 20,000 lines that are much alike', async () => {
    const lines = Array.from({ length: 20_000 }, (_, at) => `Tower ${at} heals its guards`);
    const before = await imported(EMPTY, lines.join('\n'), 'a.txt');
    const plan = await planOf(
      before,
      [...lines.with(9, 'Tower 9 heals its guards slowly').toSpliced(500, 1), 'Tower 20000 heals its guards'].join(
        '\n',
      ),
      'a.txt',
    );
    expect(tallyOf([plan])).toMatchObject({ added: 1, reworded: 1, gone: 1, kept: 19_998 });
  });
});

const entriesOf = <Kind extends ImportEntry['kind']>({ entries }: ImportPlan, kind: Kind) =>
  entries.filter((entry): entry is Extract<ImportEntry, { kind: Kind }> => entry.kind === kind);

describe('a passage rewritten in place', () => {
  const list = (...lines: string[]) => lines.map((line) => `- ${line}`).join('\n');
  const OLD = ['Oars break', 'Kill count', 'Respawn delay', 'Sails tear'];

  test.each([
    [['Oars break', 'Number of kills', 'Respawn delay', 'Sails tear']],
    [['Oars break', 'Eliminations', 'Respawn delay', 'Sails tear']],
    [['Oars break', 'Number of kills', 'Seconds until a respawn', 'Sails tear']],
    [['Paddles snap', 'Kill count', 'Respawn delay', '帆会破']],
  ])('stays its card: %j', async (lines) => {
    const next = await imported(await imported(EMPTY, list(...OLD)), list(...lines));
    expect(listed(next)).toEqual(lines.map((line, at) => `R-${at + 1} ${line}`));
  });

  test('is told from a new line beside it, and from a line that is new elsewhere', async () => {
    const next = await imported(
      await imported(EMPTY, list(...OLD)),
      list('Oars break', 'Whales dive', 'Number of kills', 'Sails tear', 'Storms come'),
    );
    expect(listed(next).filter((each) => !OLD.includes(each.slice(4)))).toEqual([
      'R-5 Whales dive',
      'R-2 Number of kills',
      'R-6 Storms come',
    ]);
  });

  test('needs more than a word that the whole document uses', async () => {
    const before = await imported(EMPTY, list('Players row', 'Players swim', 'Players fish'));
    const plan = await planOf(before, list('Players row', 'Players earn coins', 'Whales dive', 'Players fish'));
    expect(tallyOf([plan])).toMatchObject({ added: 2, reworded: 0, gone: 1 });
  });

  test('is new if the old one had no card', async () => {
    const before = applyEdits(await imported(EMPTY, list(...OLD)), [{ type: 'remove-requirements', ids: ['R-2'] }]);
    expect(listed(await imported(before, list(...OLD.with(1, 'Whales dive'))))).toContain('R-5 Whales dive');
  });

  test('can be unpaired, and a gone card can be paired with a new passage', async () => {
    const before = changed(await imported(EMPTY, list(...OLD)), 'R-2', { placedIn: 'record' });
    const text = list(...OLD.with(1, 'Whales dive'), 'Frags so far');
    const plan = await planOf(before, text);
    const unpaired = unpairEntry(plan, entriesOf(plan, 'reworded')[0]);
    expect(tallyOf([unpaired])).toMatchObject({ added: 2, reworded: 0, gone: 1 });
    const [gone] = entriesOf(unpaired, 'gone');
    const paired = pairEntries(unpaired, gone, pairingCandidates(unpaired, gone)[1]);
    const next = applied(before, paired);
    expect(next.requirements.get('R-2')).toMatchObject({ text: 'Frags so far', placedIn: 'record' });
    expect([quote(next, 'R-2')?.text, quote(next, 'R-5')?.text]).toEqual(['Frags so far', 'Whales dive']);
    expect(await imported(next, text)).toBe(next);
    expect(applied(before, withRevisionsOf(paired, plan))).toEqual(next);
  });
});

describe('a card joined from two lines', async () => {
  const TEXT = '- Oars break\n- Sharks come\n- They leave after 5 seconds\n- Sails tear';
  const plan = await planOf(EMPTY, TEXT);
  const [, sharks, leave] = entriesOf(plan, 'new');
  const joined = applied(EMPTY, joinEntries(plan, sharks, leave));
  const NEXT = `- Storms come\n${TEXT.replace('5', '9')}`;

  test('quotes both, and follows a change to the second', async () => {
    expect(quote(joined, 'R-2')?.text).toBe('Sharks come They leave after 5 seconds');
    const next = await imported(joined, NEXT);
    expect(next.requirements.get('R-2')?.text).toBe('Sharks come; They leave after 9 seconds');
    expect(await imported(next, NEXT)).toBe(next);
  });

  test('does so too if release 0.1.0 joined it', async () => {
    const source = { document: 'design.md', block: 1, range: [0, 11] };
    expect(listed(await imported(changed(joined, 'R-2', { source }), NEXT))).toContain(
      'R-2 Sharks come; They leave after 9 seconds',
    );
  });

  test('offers the change if the team has reworded the card', async () => {
    const { entries } = await planOf(changed(joined, 'R-2', { text: 'Shark visits' }), NEXT);
    expect(entries.filter(({ kind }) => kind === 'reworded')).toMatchObject([{ ticked: false, card: { id: 'R-2' } }]);
  });

  test('loses the words of a line that is gone', async () => {
    expect(listed(await imported(joined, TEXT.replace(/- They.*\n/, '')))).toContain('R-2 Sharks come');
  });
});

test('changing column roles keeps the ticks, even through roles that make no cards', async () => {
  const text = '- Version 2\n\n| Part | Where |\n|-|-|\n| Rudder | Pawn |\n| Mast | Pawn |\n| Flag | HUD |';
  let plan = await planOf(EMPTY, text);
  const [, mast, flag] = entriesOf(plan, 'new');
  plan = withSkip(
    withTicks(restoreLeftOut(plan, plan.leftOut[0]), (entry) => entry === mast, false),
    flag,
    true,
  );
  for (const [column, role] of [
    [1, 'class'],
    [0, 'ignore'],
    [0, 'text'],
  ] as const) {
    const blocks = withColumnRole(plan.document.blocks, plan.tables[0].block, column, role);
    plan = withRevisionsOf(plan, planImport(EMPTY, [{ name: 'design.md', blocks, leftOut: [], notices: [] }])[0]);
  }
  expect(plan.leftOut).toEqual([]);
  expect([...applied(EMPTY, plan).requirements.values()].map(({ text, skip }) => [text, skip])).toEqual([
    ['Version 2', undefined],
    ['Rudder', undefined],
    ['Flag', true],
  ]);
});

test('a pasted version keeps the document’s name', async () => {
  const outline = await readDocument({
    name: 'Pasted text',
    bytes: new TextEncoder().encode(`${FIRST}\n- Sails tear`),
  });
  const [plan] = planImport(first, [{ ...outline, isPasted: true }]);
  expect(applied(first, plan).documents.map(({ name }) => name)).toEqual(['design.md']);
});

describe('the same file again changes nothing', () => {
  test('after cards were deleted, reworded and made by hand', async () => {
    const made = cardFromPassage(first, first.documents[0], { block: 1, offset: 0 }, { block: 1, offset: 5 });
    const worked = applyEdits(changed(first, 'R-2', { text: 'Score limit', section: 'Mine' }), [
      { type: 'remove-requirements', ids: ['R-1'] },
      ...(made ? [made.edit] : []),
    ]);
    expect(worked.requirements.get('R-5')?.text).toBe('Scori');
    expect(await imported(worked, FIRST)).toBe(worked);
  });

  test('after cards were joined, split, unticked and restored in the preview', async () => {
    const text =
      '- While sunk:\n  - Crews swim. They tire.\n  - Sharks come\n  - Cargo floats\n- Kill count\n- Version 2';
    let plan = await planOf(EMPTY, text);
    const [swim, sharks, cargo, kills] = plan.entries.filter((entry): entry is NewEntry => entry.kind === 'new');
    plan = withTicks(
      joinEntries(splitEntry(restoreLeftOut(plan, plan.leftOut[0]), swim), sharks, cargo),
      (entry) => entry === kills,
      false,
    );
    const project = applied(EMPTY, plan);
    expect(listed(project)).toEqual([
      'R-1 While sunk: Crews swim.',
      'R-2 While sunk: They tire.',
      'R-3 While sunk: Sharks come; Cargo floats',
      'R-4 Version 2',
    ]);
    expect(await imported(project, text)).toBe(project);
  });

  test('whatever came before it', async () => {
    const line = fc.constantFrom(
      '# Rules',
      '- Kill count',
      '- Kill count per team',
      '- On death:',
      '  - Drop the flag',
      'Rafts drift. Sails tear.',
      'Rafts drift fast.',
      '',
      '| ID | Text |',
      '| A-1 | Hull health |',
    );
    const version = fc.array(line, { maxLength: 8 }).map((lines) => ['Oars break.', '', ...lines].join('\n'));
    await fc.assert(
      fc.asyncProperty(version, version, async (old, text) => {
        const before = await imported(EMPTY, old);
        const project = await imported(before, text);
        expect([...project.requirements.keys()]).toEqual(expect.arrayContaining([...before.requirements.keys()]));
        expect(await imported(project, text)).toBe(project);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
