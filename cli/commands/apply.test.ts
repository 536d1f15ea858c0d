import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeProject } from '../../formats/project/write-project';
import { runForTest } from '../../tests/drivers/run-for-test';
import { septet } from '../../tests/drivers/septet';
import { test } from '../../tests/drivers/test-in-folder';
import { projectWith } from '../../tests/samples/project-with';
import { KILLS } from '../../tests/samples/proposals';

const PROJECT = writeProject(
  projectWith([
    { text: 'Kill count', section: 'Scoring' },
    { text: 'Clock', placedIn: 'state', status: 'agreed' },
  ]),
);
const ANSWER = `Here you go:\n\`\`\`json\n${JSON.stringify({
  classes: [{ name: 'ADoor', base: 'Actor' }],
  requirements: [
    { id: 'R-1', placedIn: 'character', needs: KILLS },
    { id: 'R-2', placedIn: 'mode' },
    { id: 'R-9', skip: true },
  ],
})}\n\`\`\``;

function written(folder: string, name: string, contents: string | Uint8Array): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('apply says what changed, what it left out and the findings gained, and a dry run saves nothing', async ({
  folder,
}) => {
  const path = written(folder, 'a.septet.json', PROJECT);
  const answer = written(folder, 'answer.txt', Buffer.from(`\ufeff${ANSWER}`, 'utf16le'));
  const followUp = join(folder, 'follow-up.md');
  const { status, out } = await runForTest('apply', path, answer, '--dry-run', '--follow-up', followUp);
  expect([status, readFileSync(path, 'utf8')]).toEqual([0, PROJECT]);
  for (const words of [
    '+ ADoor',
    '~ R-1 Kill count',
    'R-9: there is no such card',
    'only a person',
    '[lost-on-respawn]',
    'Dry run: 2',
  ]) {
    expect(out).toContain(words);
  }
  expect(readFileSync(followUp, 'utf8')).toContain('[lost-on-respawn]');
  expect((await runForTest('apply', path, answer, '--follow-up', path)).status).toBe(2);

  expect(JSON.parse(septet(['apply', path, '-', '--json'], { input: ANSWER }).stdout)).toMatchObject({
    saved: true,
    changes: [
      { of: 'class', kind: 'added' },
      { of: 'requirement', id: 'R-1' },
    ],
    findings: { gained: [{ rule: 'lost-on-respawn' }] },
  });
  const saved = readFileSync(path, 'utf8');
  expect(JSON.parse(saved).requirements).toMatchObject([
    { placedIn: 'character' },
    { placedIn: 'state', status: 'agreed' },
  ]);
  expect((await runForTest('apply', path, answer)).out).toContain('Nothing was changed.');
  const refused = await runForTest('apply', path, written(folder, 'no.txt', 'Sorry.'));
  expect(refused).toMatchObject({ status: 2, out: '', err: expect.stringContaining('holds no JSON') });
  expect(readFileSync(path, 'utf8')).toBe(saved);
});

test('answers that are applied at once are all kept, even after a run that was killed', async ({ folder }) => {
  const path = written(folder, 'a.septet.json', PROJECT);
  const names = ['ADoor', 'AGate', 'AKey', 'ALamp'];
  const [first, ...rest] = names.map((name) =>
    written(folder, `${name}.txt`, JSON.stringify({ classes: [{ name, base: 'Actor' }] })),
  );
  const lock = join(folder, '.a.septet.json.lock');
  mkdirSync(lock);
  utimesSync(lock, 0, 0);
  await runForTest('apply', path, first);
  await Promise.all(rest.map((answer) => runForTest('apply', path, answer)));
  const { classes } = JSON.parse(readFileSync(path, 'utf8'));
  expect(classes.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('apply names the map that a project gains beside its first ones', async ({ folder }) => {
  const path = written(folder, 'a.septet.json', writeProject(projectWith([])));
  const proposal = { classes: [{ id: 'm', name: 'AMenuMode', base: 'GameMode' }], maps: [{ name: 'Menu', mode: 'm' }] };
  const { out } = await runForTest('apply', path, written(folder, 'answer.txt', JSON.stringify(proposal)));
  expect(out).toMatch(/\+ Menu.*\n.*\+ Arena/);
});

test('brief prints the whole project or one scope', async ({ folder }) => {
  const path = written(folder, 'a.septet.json', PROJECT);
  const cardsIn = async (...argv: string[]) => (await runForTest('brief', path, ...argv)).out.match(/^R-\d+/gm);
  expect(await cardsIn()).toEqual(['R-1', 'R-2']);
  expect(await cardsIn('--section', 'scoring', '--lang', 'zh')).toEqual(['R-1']);
  expect(await cardsIn('R-2')).toEqual(['R-2']);
  for (const argv of [
    ['--part', 'two'],
    ['R-1', '--problems'],
    ['--section', 'Shop'],
  ]) {
    expect(await runForTest('brief', path, ...argv)).toMatchObject({ status: 2, out: '' });
  }
});
