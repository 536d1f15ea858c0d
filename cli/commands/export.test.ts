import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runForTest } from '../../tests/drivers/run-for-test';

const exported = (...argv: string[]) => runForTest('export', 'examples/arena.septet.json', '--format', ...argv);

test('without -o, the contract goes to standard output, in the language asked for', async () => {
  expect(await exported('md', '--lang', 'zh')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^# Arena：团队契约/),
  });
});

test.each(['AArenaPlayerState', 'aarenaplayerstate', 'PlayerState'])(
  'a class’s page is found by “%s”',
  async (word) => {
    expect((await exported('md', '--class', word)).out).toMatch(/^# Arena: contract for AArenaPlayerState/);
  },
);

test.each([
  [['md', '--owner', 'Nobody'], 'Choose from Gameplay team'],
  [['md', '--diagram', 'tree'], '--diagram does not go with --format md'],
  [['mermaid', '--owner', 'UI team'], '--owner does not go with --format mermaid'],
  [['csv', '--owner', 'UI team', '--class', 'HUD'], 'only one of'],
  [['mermaid', '--diagram', 'flow'], 'needs --feature, one of: match flow, scoring'],
  [['mermaid', '--diagram', 'flow', '--feature', 'shop'], 'Choose from match flow, scoring'],
  [['mermaid', '--feature', 'scoring'], 'goes with --diagram flow or links'],
  [['svg', '--folder', 'Enemies'], 'does not name one folder of this project. It has none'],
  [['svg', '--slide', '1'], '--slide goes with --diagram flow'],
  [['svg', '--diagram', 'flow', '--feature', 'scoring', '--slide', '9'], 'is not a number from 1 to'],
  [['all'], 'Name a folder with -o'],
])('%j is refused with what to do instead', async (argv, said) => {
  expect(await exported(...argv)).toEqual({ status: 2, out: '', err: expect.stringContaining(said) });
});

test.each([
  ['flow', 'scoring'],
  ['links', 'Scoring'],
])('the %s diagram of “%s” leaves out the other features', async (diagram, feature) => {
  const { out } = await exported('mermaid', '--diagram', diagram, '--feature', feature);
  expect(out).toContain('Kill count');
  expect(out).not.toContain('health pack');
});

test('a large game is drawn by map, and a long flow slide by slide', async () => {
  const drawn = (...argv: string[]) =>
    runForTest('export', 'examples/last-lantern.septet.json', '--format', 'mermaid', ...argv);
  const { out } = await drawn('--diagram', 'classes', '--map', 'harbour');
  expect(out).toContain('AHarbourGameMode');
  expect(out).not.toContain('ANightGameMode');
  expect((await drawn('--diagram', 'flow', '--feature', 'combat')).err).toMatch(/--slide 1 to \d/);
  expect((await drawn('--diagram', 'flow', '--feature', 'combat', '--slide', '2')).out).toMatch(/autonumber \d/);
});

test('everything fills a folder, and a second export changes no byte of it', { timeout: 60_000 }, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'septet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const contents = async () => {
    await exported('all', '-o', folder);
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
    return new Map(names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'latin1')]));
  };
  const first = await contents();
  expect([...first.keys()]).toEqual(
    expect.arrayContaining(['contract.xlsx', 'placement.csv', 'owners/UI team.md', 'diagrams/tree.svg']),
  );
  expect(first.get('contract.html')).toMatch(/<img alt="Classes".*<img alt="scoring"/s);
  expect(await contents()).toEqual(first);
});
