import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { writeProject } from '../formats/project/write-project';
import { version } from '../package.json';
import type { Project } from '../schemas/project';
import { runForTest as septet } from '../tests/drivers/run-for-test';
import { add, change, edited, setNeeds } from '../tests/samples/edits';
import { projectWith } from '../tests/samples/project-with';
import { COMMANDS } from './run-septet';

const ARENA = 'examples/arena.septet.json';
const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' } as const;

const folder = mkdtempSync(join(tmpdir(), 'septet-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function saved(project: Project | string, name = `${files++}.septet.json`): string {
  writeFileSync(join(folder, name), typeof project === 'string' ? project : writeProject(project));
  return join(folder, name);
}

const json = async (...argv: string[]) => JSON.parse((await septet(...argv, '--json')).out);
const textOf = (path: string) => readFileSync(path, 'utf8');

describe('the command line', () => {
  test('every command is listed, and has its help in both languages', async () => {
    const { out } = await septet('--help');
    for (const name of COMMANDS.keys()) {
      expect(out).toMatch(new RegExp(`^  ${name} +\\w`, 'm'));
      expect(await septet(name, '-h')).toMatchObject({
        status: 0,
        out: expect.stringContaining(`Usage: septet ${name}`),
      });
      expect((await septet('--lang', 'zh', 'help', name)).out).toContain(`用法：septet ${name}`);
    }
    expect((await septet('--version')).out).toBe(`${version}\n`);
  });

  test.each([
    [[], 'Name a command'],
    [['chek'], 'no command “chek”'],
    [['constructor'], 'no command “constructor”'],
    [['check'], 'FILE is missing'],
    [['check', ARENA, 'more'], '“more” is an unexpected argument'],
    [['check', ARENA, '--strictly'], 'no option --strictly'],
    [['check', ARENA, '--strict=no'], '--strict takes no value'],
    [['check', ARENA, '-o', '--json'], '-o needs a value'],
    [['check', ARENA, '--lang', 'fr'], '--lang cannot be “fr”'],
    [['check', 'nowhere.json'], 'no file at nowhere.json'],
    [['check', 'nowhere.json', '--lang=zh'], '找不到文件'],
    [['check', 'examples'], 'is a folder'],
    [['check', 'examples/arena.md'], 'not a Septet project'],
    [['check', ARENA, '-o', 'nowhere/out.txt'], 'its folder is not there'],
    [['explain', ARENA, 'R-99'], 'no requirement R-99'],
    [['ask', ' '], 'TEXT is empty'],
    [['merge', ARENA, ARENA, ARENA, ARENA], 'Give three files'],
  ])('%j exits 2 with one line', async (argv, reason) => {
    const { status, out, err } = await septet(...argv);
    expect({ status, out }).toEqual({ status: 2, out: '' });
    expect(err).toMatch(/^septet: .*\n$/);
    expect(err).toContain(reason);
  });

  test('-o writes what would be printed, and never over the file being read', async () => {
    const [project, report, alias] = [saved(textOf(ARENA)), join(folder, 'report.txt'), join(folder, 'alias')];
    expect((await septet('check', project, '-o', report)).out).toBe('');
    expect(textOf(report)).toBe((await septet('check', project)).out);
    symlinkSync(project, alias);
    expect((await septet('check', project, '-o', alias)).status).toBe(2);
    expect(textOf(project)).toBe(textOf(ARENA));
  });

  test('a card cannot drive the terminal or forge a line, and reaches a program intact', async () => {
    const text = 'Kills\u001b[2J\u009b\u202e\r\n::error::forged';
    const path = saved(projectWith([{ text, placedIn: 'character', needs: KILLS }]));
    const empty = saved(projectWith([]));
    for (const argv of [
      ['check'],
      ['check', '--format=github'],
      ['explain'],
      ['diff', empty],
      ['diff', '--format=md', empty],
    ]) {
      const { out } = await septet(...argv, path);
      expect(out).toContain('Kills');
      expect(out).not.toMatch(/[^\P{Cc}\n]|\u202e|^\s*::error::/mu);
    }
    expect((await json('explain', path)).requirements[0].text).toBe(text);
  });

  test('repairs are reported on standard error, and leave the JSON clean', async () => {
    const { out, err } = await septet('check', saved(projectWith([{ placedIn: 'gone' }])), '--json');
    expect(JSON.parse(out).counts.unplaced).toBe(1);
    expect(err).toContain('R-1 was placed in “gone”');
  });
});

describe('check', () => {
  test('errors fail, warnings fail only with --strict, and a waived one is left out', async () => {
    const wrong = projectWith([{ text: 'Kill count', placedIn: 'character', needs: KILLS }]);
    const fragile = edited(wrong, change('R-1', { placedIn: 'record' }), setNeeds(wrong, ['R-1'], { lasts: 'body' }));
    const waived = saved(
      edited(fragile, change('R-1', { waivers: [{ rule: 'outlives-body', reason: 'Reset by hand' }] })),
    );
    expect((await septet('check', saved(wrong))).status).toBe(1);
    expect((await septet('check', saved(fragile))).status).toBe(0);
    expect((await septet('check', saved(fragile), '--strict')).status).toBe(1);
    expect((await septet('check', waived, '--strict')).status).toBe(0);
    expect(await json('check', waived)).toMatchObject({ findings: [], counts: { waived: 1 } });
  });

  test('names each card that it could not check, with its question', async () => {
    const { out, status } = await septet('check', saved(projectWith([{ text: 'Zorp', placedIn: 'hud' }])), '--strict');
    expect(out).toMatch(/info: R-1 “Zorp” in \w+ \[unchecked\]\n.*What is it\?/);
    expect(status).toBe(0);
  });

  test.each(['\n', '\r\n'])('each problem names the line of its card (lines end in %j)', async (lineEnd) => {
    const path = saved(textOf(ARENA).replaceAll('\n', lineEnd));
    const lines = textOf(path).split(lineEnd);
    const { findings } = await json('check', path);
    expect(findings).toContainEqual(
      expect.objectContaining({ rule: 'lost-on-respawn', severity: 'error', requirement: 'R-9' }),
    );
    for (const { line, requirement } of findings) expect(lines[line - 1]).toContain(`"id": "${requirement}"`);
    expect((await septet('check', path)).out).toContain(`${path}:${findings[0].line}: error: R-5 `);
  });

  test('a problem of a class names that class’s line', async () => {
    const project = edited(projectWith([]), { type: 'change-class', change: { id: 'state', base: 'GameStateBase' } });
    const path = saved(project);
    const [{ rule, line }] = (await json('check', path)).findings;
    expect(rule).toBe('mismatched-game-state');
    expect(textOf(path).split('\n')[line - 1]).toMatch(/"id": "(mode|state)"/);
  });

  test('--format github gives one escaped annotation for each problem', async () => {
    const path = saved(projectWith([{ text: '100% kills', placedIn: 'character', needs: KILLS }]), 'a,b.json');
    const { out, status } = await septet('check', path, '--format', 'github');
    expect(status).toBe(1);
    expect(out).toMatch(
      /^::error file=.*\/a%2Cb\.json,line=\d+,title=lost-on-respawn::R-1 “100%25 kills”.*%0A.*\n\n1 req/,
    );
  });
});

describe('explain and ask', () => {
  test('the answer is the tree’s, and the duties are those of where the card is', async () => {
    const { requirements } = await json('explain', ARENA, 'R-9', 'R-8', 'R-33', 'R-35');
    expect(requirements).toMatchObject([
      { id: 'R-9', best: 'PlayerState', sure: true, duties: expect.arrayContaining(['replicate']) },
      { id: 'R-8', best: 'GameState', sure: true, duties: [] },
      { id: 'R-33', best: 'split', duties: [] },
      { id: 'R-35', best: null, duties: [] },
    ]);
    expect((await json('explain', ARENA)).requirements).toHaveLength(35);
  });

  test('the text gives the class, why, why not each other class, and the duties', async () => {
    const { out } = await septet('explain', ARENA, 'R-9');
    expect(out).toMatch(/Belongs in: PlayerState\n {2}Why: .*Why not the others:.*Its programmer must:/s);
    for (const base of ['GameMode', 'GameState', 'PlayerController', 'Pawn', 'Character', 'HUD']) {
      expect(out).toMatch(new RegExp(`^ {4}(\\w+, )*${base}(, \\w+)*: `, 'm'));
    }
  });

  test('ask needs no project, and respects the network mode', async () => {
    expect((await json('ask', 'Kill count')).requirements).toMatchObject([
      { best: 'PlayerState', duties: ['replicate'] },
    ]);
    expect((await json('ask', '击杀数', '--net', 'standalone')).requirements).toMatchObject([
      { best: 'PlayerState', duties: [] },
    ]);
  });

  test.each(['- The health bar', '-5 health a second'])('“%s” is text, not options', async (text) => {
    expect((await json('ask', text, '--section', '- Combat')).requirements[0].text).toBe(text);
  });
});

describe('diff and merge', () => {
  const BASE = projectWith([{ text: 'Kill count', placedIn: 'record', needs: KILLS }]);
  const movedTo = (placedIn: string) => saved(edited(BASE, change('R-1', { placedIn })));
  const adding = (text: string) => saved(edited(BASE, add({ id: 'R-2', text })));
  const cardsIn = (path: string) => JSON.parse(textOf(path)).requirements.map(({ text }) => text);

  test('diff --json lists changes and problems', async () => {
    expect(await json('diff', saved(BASE), movedTo('character'))).toMatchObject({
      changes: [{ kind: 'moved', id: 'R-1', before: { placedIn: 'record' }, after: { placedIn: 'character' } }],
      findings: { gained: [{ rule: 'lost-on-respawn', requirement: 'R-1' }], lost: [] },
    });
    expect((await septet('diff', '/dev/null', saved(BASE))).out).toContain('1 card added');
  });

  test('a conflict exits 1 and makes check fail', async () => {
    const ours = saved(edited(BASE, change('R-1', { text: 'Kills' })));
    const merge = await septet('merge', saved(BASE), ours, saved(edited(BASE, change('R-1', { text: 'Frags' }))));
    expect(merge).toMatchObject({ status: 1, out: expect.stringContaining('Ours: “Kills”. Theirs: “Frags”.') });
    expect((await septet('check', ours)).status).toBe(1);
    expect((await json('check', ours)).findings).toMatchObject([{ rule: 'merge-conflict', requirement: 'R-1' }]);
  });

  test('a broken side is named, and ours is left as it was', async () => {
    const ours = adding('Ammo');
    const before = textOf(ours);
    const run = await septet('merge', saved(BASE), ours, saved('{"septet": 1,'), '--name', 'arena.septet.json');
    expect(run).toMatchObject({ status: 2, err: expect.stringContaining('arena.septet.json (theirs), line 1') });
    expect(textOf(ours)).toBe(before);
  });

  test('for Perforce the result goes to a file of its own', async () => {
    const [yours, theirs, result] = [adding('Ammo'), adding('Fuel'), saved('')];
    for (const argv of [
      ['--perforce', saved(BASE), theirs, yours, result],
      [saved(BASE), yours, theirs, '-o', result],
    ]) {
      writeFileSync(result, '');
      expect((await septet('merge', ...argv)).status).toBe(0);
      expect(cardsIn(result)).toEqual(['Kill count', 'Ammo', 'Fuel']);
      expect(cardsIn(yours)).toEqual(['Kill count', 'Ammo']);
    }
  });
});
