import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { runForTest } from '../../tests/drivers/run-for-test';
import { blueprintAsset, LFS_POINTER } from '../../tests/samples/assets';
import { BLUEPRINT_GAME, RECORD, writeFiles } from '../../tests/samples/blueprint-game';
import { headerOf } from '../../tests/samples/scan-of';

let folder = '';
const at = (path: string): string => join(folder, path);
function write(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), contents);
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'septet-scan-'));
  write('Source/Rules.h', headerOf('ARules', 'AGameMode', 'UPROPERTY(Replicated) int32 Target;'));
  write('Source/Ghost.h', headerOf('AGhost', 'ASpectatorPawn', 'UFUNCTION(Server, Reliable) void Haunt();'));
  write('Source/Door.h', headerOf('ADoor', 'AActor'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('--json gives the framework classes, apart from the others, and each finding’s file and line', async () => {
  const { status, out } = await runForTest('scan', folder, '--json');
  expect([status, JSON.parse(out)]).toMatchObject([
    0,
    {
      classes: [
        { name: 'AGhost', base: 'Pawn', file: 'Source/Ghost.h', line: 2, replicated: [], serverRpcs: ['Haunt'] },
        { name: 'ARules', base: 'GameMode', replicated: ['Target'], serverRpcs: [] },
      ],
      otherClasses: [{ name: 'ADoor', base: 'Actor' }],
      findings: [{ rule: 'replicated-but-never-sent', severity: 'error', file: 'Source/Rules.h', line: 5 }],
    },
  ]);
});

test('a finding is printed in compiler format, and fails the run only with --strict', async () => {
  const { status, out } = await runForTest('scan', folder, '--strict');
  expect(status).toBe(1);
  expect(out).toContain(`${at('Source/Rules.h')}:5: error: ARules::Target is marked as replicated`);
});

test('build folders are skipped; link loops and huge or binary files are listed', async () => {
  write('Intermediate/Build/Old.h', headerOf('AOld', 'AHUD'));
  write('Source/Blob.h', Uint8Array.from([77, 90, 0, 0, 0, 3, 0]));
  write('Source/Table.cpp', ' '.repeat(5 * 2 ** 20));
  symlinkSync(folder, at('Source/Loop'), 'junction');
  const { status, out, err } = await runForTest('scan', folder, '--json');
  const { classes, skipped } = JSON.parse(out);
  expect([status, classes.length]).toEqual([0, 2]);
  expect(skipped).toMatchObject([{ file: 'Source/Loop' }, { file: 'Source/Blob.h' }, { file: 'Source/Table.cpp' }]);
  expect(err).toContain('Skipped Source/Blob.h. It is not text.');
});

test('-o makes a project, and replaces one only with --force', async () => {
  write('game.septet.json', 'mine');
  expect(await runForTest('scan', folder, '-o', at('game.septet.json'))).toMatchObject({ status: 2, out: '' });
  expect(readFileSync(at('game.septet.json'), 'utf8')).toBe('mine');
  await runForTest('scan', folder, '-o', at('game.septet.json'), '--force');
  const { out } = await runForTest('check', at('game.septet.json'), '--json');
  expect(JSON.parse(out).findings).toContainEqual(
    expect.objectContaining({ rule: 'not-on-clients', requirement: 'R-1' }),
  );
});

test.each(['Missing', 'Source/Door.h'])('%s is rejected as not a folder', async (path) => {
  expect(await runForTest('scan', at(path))).toMatchObject({ status: 2, err: expect.stringContaining('no folder') });
});

test('a skeleton keeps to its contract until a registration goes, and is never overwritten unasked', async () => {
  const project = 'examples/arena.septet.json';
  const exported = ['export', project, '--format', 'cpp', '-o', at('Skeleton')];
  const drift = async (): Promise<unknown[]> => {
    const { findings } = JSON.parse((await runForTest('check', project, '--code', at('Skeleton'), '--json')).out);
    return findings.filter(({ rule }: { rule: string }) => rule.startsWith('code-') && rule !== 'code-stub');
  };
  await runForTest(...exported);
  expect(await drift()).toEqual([]);
  expect(await runForTest(...exported)).toMatchObject({
    status: 2,
    err: expect.stringContaining('Nothing was written'),
  });

  const source = readFileSync(at('Skeleton/ArenaCharacter.cpp'), 'utf8');
  write('Skeleton/ArenaCharacter.cpp', source.replace('DOREPLIFETIME(AArenaCharacter, Health);', ''));
  rmSync(at('Skeleton/ArenaHUD.h'));
  rmSync(at('Skeleton/ArenaHUD.cpp'));
  expect(await runForTest(...exported)).toMatchObject({
    status: 0,
    out: expect.stringMatching(/ArenaCharacter\.cpp\n\/\/ In .*\nDOREPLIFETIME\(AArenaCharacter, Health\);\n\n$/),
    err: expect.stringContaining('Saved 2 files'),
  });
  expect(await drift()).toMatchObject([
    { rule: 'code-duty-undone', severity: 'error', file: at('Skeleton/ArenaCharacter.h') },
  ]);

  await runForTest(...exported, '--force');
  expect(await drift()).toEqual([]);
});

test('Blueprints are listed with the C++, and their drift names the asset and the member', async () => {
  writeFiles(folder, { ...BLUEPRINT_GAME, 'Content/BP_Boss.uasset': LFS_POINTER });
  const { out, err } = await runForTest('scan', folder, '--json', '-o', at('game.septet.json'));
  const { classes, maps, skipped } = JSON.parse(out);
  expect(classes).toContainEqual(
    expect.objectContaining({ name: 'BP_Hero', base: 'Character', replicated: ['Ammo'], serverRpcs: ['ServerFire'] }),
  );
  expect([maps, skipped]).toMatchObject([
    [{ name: 'Menu', default: true }, { mode: 'GM_Siege' }],
    [{ file: 'Content/BP_Boss.uasset', reason: expect.stringContaining('Git LFS') }],
  ]);
  expect(err).toContain('Left out as stock or marketplace content: StarterContent.');
  await runForTest('scan', folder, '--stock', '-o', at('all.septet.json'));
  const hasLamp = (name: string): boolean => readFileSync(at(name), 'utf8').includes('BP_Lamp');
  expect([hasLamp('game.septet.json'), hasLamp('all.septet.json')]).toEqual([false, true]);

  const variables = RECORD.variables?.map((each) => ({
    ...each,
    condition: each.name === 'Kills' ? 'OwnerOnly' : 'None',
  }));
  write('Content/Players/BP_Record.uasset', blueprintAsset({ ...RECORD, variables }));
  const checked = await runForTest('check', at('game.septet.json'), '--code', folder);
  expect(checked.out).toContain(`${at('Content/Players/BP_Record.uasset')} (Kills): error:`);
  expect(checked.out.match(/\[code-.*/g)).toEqual(['[code-duty-undone]']);
});

test('an untouched skeleton is reported as stubs, by class and assignee, in a check and in the contract', async () => {
  const project = 'examples/arena.septet.json';
  await runForTest('export', project, '--format', 'cpp', '-o', at('Stubs'));
  const { findings, progress } = JSON.parse((await runForTest('check', project, '--code', at('Stubs'), '--json')).out);
  expect(findings).toContainEqual(
    expect.objectContaining({
      rule: 'code-stub',
      severity: 'info',
      requirement: 'R-1',
      file: at('Stubs/ArenaGameMode.cpp'),
    }),
  );
  expect(progress.total.built).toBe(0);
  expect(progress.classes[0]).toMatchObject({ name: 'AArenaGameMode', owner: 'Gameplay team', state: 'stub' });
  const { out } = await runForTest('check', project, '--code', at('Stubs'));
  expect(out).toMatch(/\[code-stub\].*^Gameplay team: \d+ still a stub.*\n {4}AArenaGameMode {2}Still a stub/ms);
  const contract = await runForTest('export', project, '--format', 'md', '--code', at('Stubs'));
  expect(contract.out).toMatch(/^\| `AArenaGameMode` .*\| Still a stub \|$/m);
  expect(contract.out).toMatch(/^## Progress\n\n.*\n.*\n\| Gameplay team \| 0 \| \d+ \| 0 \| 0 /m);
});

test('a skeleton is written beside a table without a word about missing code', async () => {
  write('Tables/contract.csv', 'ID');
  const { status, err } = await runForTest(
    'export',
    'examples/arena.septet.json',
    '--format',
    'cpp',
    '-o',
    at('Tables'),
  );
  expect([status, err]).toEqual([0, expect.stringMatching(/^Saved \d+ files.*\n$/)]);
});
