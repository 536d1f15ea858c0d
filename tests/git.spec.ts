import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { place } from '../core/edits/place';
import { readProject } from '../formats/project/read-project';
import { writeProject } from '../formats/project/write-project';
import type { Edit } from '../schemas/edit';
import { SEPTET } from './drivers/septet';
import { expect, septet, test } from './drivers/test';
import { add, change, edited, link } from './samples/edits';
import { projectWith } from './samples/project-with';
import { sampleProject } from './samples/sample-project';

const FILE = 'the design/竞技场.septet.json';
const BASE = projectWith(['Kill count', 'Health', 'Scoreboard', 'Ammo'].map((text) => ({ text })));

/** A repository on `main`, with a branch `other` that has parted from it. It knows nothing of the user's own git. */
function repository(cwd: string, ours: Edit[], theirs: Edit[]) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(cwd, 'none'), GIT_CONFIG_NOSYSTEM: '1' };
  const author = ['-c', 'user.name=Design', '-c', 'user.email=design@example.com'];
  const git = (...words: string[]) => spawnSync('git', [...author, ...words], { cwd, env, encoding: 'utf8' });
  const path = join(cwd, FILE);
  const commit = (edits: Edit[]) => {
    writeFileSync(path, writeProject(edited(BASE, ...edits)));
    git('add', FILE);
    expect(git('commit', '-m', 'Change the project').status).toBe(0);
  };
  mkdirSync(join(path, '..'));
  git('init', '-b', 'main');
  commit([]);
  git('switch', '-c', 'other');
  commit(theirs);
  git('switch', 'main');
  commit(ours);
  return {
    git,
    path,
    setUp: () => expect(septet(['setup-git'], { cwd: join(path, '..'), env }).status).toBe(0),
    project: () => readProject(readFileSync(path), FILE).project,
  };
}

const OURS = [add({ id: 'R-5', text: 'Stamina' }), place(['R-1'], 'record'), change('R-2', { text: 'Hit points' })];
const THEIRS = [
  add({ id: 'R-5', text: 'Ping' }),
  link('R-3', 'R-5'),
  place(['R-3'], 'hud'),
  change('R-4', { text: 'Rounds' }),
];
const MERGED = {
  ...edited(BASE, ...OURS, add({ id: 'R-6', text: 'Ping' }), link('R-3', 'R-6'), ...THEIRS.slice(2)),
  renumberings: [{ from: 'R-5', to: 'R-6', text: 'Ping' }],
};

test('two branches that each add, move and edit cards merge with no conflict, and lose nothing', ({ folder }) => {
  const { git, path, setUp } = repository(folder, OURS, THEIRS);
  writeFileSync(join(folder, '.gitattributes'), '*.uasset binary');
  setUp();
  setUp();
  expect(readFileSync(join(folder, '.gitattributes'), 'utf8')).toBe('*.uasset binary\n*.septet.json merge=septet\n');

  expect(git('merge', 'other', '--no-edit')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('renumbered R-6'),
  });
  expect(readFileSync(path, 'utf8')).toBe(writeProject(MERGED));
  expect(git('status', '--porcelain', '--untracked-files=no').stdout).toBe('');
});

test('a true conflict stops git, and leaves a project that opens', ({ folder }) => {
  const { git, path, setUp, project } = repository(folder, [place(['R-1'], 'record')], [place(['R-1'], 'state')]);
  setUp();
  expect(git('merge', 'other')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`${FILE} is a valid project`),
  });
  expect(project().conflicts).toMatchObject([{ ours: { placedIn: 'record' }, theirs: { placedIn: 'state' } }]);
  expect(septet(['check', path])).toMatchObject({ status: 1, stdout: expect.stringContaining('[merge-conflict]') });
});

test('the advice for a file with conflict markers works', ({ folder }) => {
  const { git, path, setUp } = repository(folder, OURS, THEIRS);
  expect(git('merge', 'other').status).toBe(1);
  expect(septet(['check', path])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/conflict markers.*septet setup-git.*git checkout --merge/),
  });
  setUp();
  expect(git('checkout', '--merge', FILE).status).toBe(0);
  expect(readFileSync(path, 'utf8')).toBe(writeProject(MERGED));
});

test('setup-git outside a repository says so', ({ folder }) => {
  const run = septet(['setup-git', folder], { env: { GIT_CEILING_DIRECTORIES: join(folder, '..') } });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('inside your repository') });
});

test('a long output reaches a pipe whole, and a pipe that closes early is no failure', async ({ write }) => {
  const path = write('large.septet.json', writeProject(sampleProject(400)));
  expect(JSON.parse(septet(['explain', path, '--json']).stdout).requirements).toHaveLength(400);

  const child = spawn(process.execPath, [SEPTET, 'explain', path]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
