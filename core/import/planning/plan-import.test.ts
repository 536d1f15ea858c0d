import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDocument } from '../../../formats/read/read-document';
import type { Project } from '../../../schemas/project';
import { applyEdits } from '../../edits/apply-edits';
import { newProject } from '../../project/new-project';
import { cardFromPassage, passageOf } from '../passage';
import { importEdits } from './import-edits';
import {
  type ImportPlan,
  joinEntries,
  type NewEntry,
  restoreLeftOut,
  splitEntry,
  tallyOf,
  withTicks,
} from './import-plan';
import { planImport } from './plan-import';

async function planOf(project: Project, text: string, name = 'design.md'): Promise<ImportPlan> {
  return planImport(project, [await readDocument({ name, bytes: new TextEncoder().encode(text) })])[0];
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
