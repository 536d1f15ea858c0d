import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { startServer } from './drivers/septet';
import { expect, septet, test } from './drivers/test';

const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

async function expectEditorAt(url: string, browser: Browser): Promise<void> {
  const page = await browser.newPage({ locale: 'en-US' });
  await page.goto(url);
  await page.getByRole('button', { name: /^Arena/ }).click();
  await expect(page.locator('[data-base="PlayerState"]')).toBeVisible();
  await page.close();
}

/** Each job loads other chunks of the bundle. */
async function expectJobsDone(command: string, folder: string, browser: Browser): Promise<void> {
  copyFileSync('examples/echo-canyon.md', join(folder, 'design.md'));
  const job = (...args: string[]): string => run(folder, command, ...args);
  job('import', 'design.md', '-o', 'game.septet.json', '--place');
  expect(JSON.parse(job('check', resolve('examples/echo-canyon.septet.json'), '--json'))).toHaveProperty('findings');
  expect(job('ask', 'Kill count')).toContain('PlayerState');
  expect(job('export', 'game.septet.json', '--format', 'md')).toContain('PlayerState');
  expect(job('export', 'game.septet.json', '--format', 'svg', '--diagram', 'classes')).toContain('<svg');
  job('export', 'game.septet.json', '--format', 'xlsx', '-o', 'game.xlsx');
  expect(readFileSync(join(folder, 'game.xlsx'), 'latin1')).toMatch(/^PK/);
  expect(JSON.parse(job('simulate', 'game.septet.json', '--json')).instances).toHaveProperty('PlayerState');

  const server = await startServer(command, ['serve', '--port', '0'], { cwd: folder });
  try {
    await expectEditorAt(server.url, browser);
    const taken = septet(['serve', '--port', new URL(server.url).port]);
    expect(taken).toMatchObject({ status: 2, stderr: expect.stringContaining('is in use') });
  } finally {
    expect(await server.stop()).toBe(0);
  }
}

test.describe('@browser', () => {
  test.skip(process.platform === 'win32', 'npm and its commands are batch files there');

  test('the command does its jobs when installed globally from the tarball', async ({ folder, chromium }) => {
    test.slow();
    const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', folder).trim();
    run(folder, 'npm', 'install', '--global', '--offline', '--prefix', join(folder, 'global'), `./${tarball}`);
    await expectJobsDone(join(folder, 'global/bin/septet'), folder, await chromium());
  });

  test('the command does its jobs as a dependency from a git URL @slow', async ({ folder, write, chromium }) => {
    test.setTimeout(900_000);
    write('package.json', '{}');
    run(folder, 'npm', 'install', '--save-dev', '--prefer-offline', `git+${pathToFileURL('.').href}`);
    await expectJobsDone(join(folder, 'node_modules/.bin/septet'), folder, await chromium());
  });

  test('with no display, the start script says so and serves the editor', async ({ chromium }) => {
    test.skip(process.platform !== 'linux', 'other systems always have a display');
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const server = await startServer(process.execPath, ['--import', 'tsx', 'scripts/start.ts'], { env });
    try {
      expect(server.output).toContain('there is no display');
      await expectEditorAt(server.url, await chromium());
    } finally {
      await server.stop();
    }
  });

  test('serve refuses a port that is not one', () => {
    for (const port of ['http', '65536', '80.5', '']) {
      expect(septet(['serve', `--port=${port}`])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('--port'),
      });
    }
  });
});
