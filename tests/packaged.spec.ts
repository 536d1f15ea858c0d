import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from '@playwright/test';
import { writeProject } from '../formats/project/write-project';
import { connectAgent } from './drivers/agent';
import { actionsOf } from './drivers/app';
import { box, card } from './drivers/board';
import { desktopCommand } from './drivers/desktop-app';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

test('the packaged app does the main job outside the checkout, with its fuses set @desktop', async ({
  folder,
  write,
}) => {
  test.skip(process.platform !== 'linux', 'it starts the Linux build');
  test.setTimeout(300_000);
  const packaging = ['scripts/package.ts', '--dir', `-c.directories.output=${folder}`];
  execFileSync(process.execPath, ['--import', 'tsx', ...packaging]);
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const executable = join(folder, unpacked, 'septet-editor');
  const wire = await getCurrentFuseWire(executable);
  const fuses = Object.entries(wire).map(([fuse, state]) => [FuseV1Options[fuse], String.fromCharCode(state) === '1']);
  expect(Object.fromEntries(fuses)).toMatchObject({
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
    GrantFileProtocolExtraPrivileges: false,
  });
  const path = write('arena.septet.json', writeProject(projectWith([])));

  const served = write('served.septet.json', writeProject(projectWith([{}])));
  const [command, ...flags] = desktopCommand(folder, {
    executable,
    args: ['--ozone-platform=headless', 'mcp', served],
  });
  const agent = await connectAgent({ command, args: flags });
  await agent.call('apply', { proposal: { requirements: [{ id: 'R-1', placedIn: 'hud' }] } });
  await agent.client.close();
  expect(JSON.parse(readFileSync(served, 'utf8')).requirements[0].placedIn).toBe('hud');

  // The packaged app heeds none of these, nor `--inspect`, so the test reaches the page alone.
  const env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: '1',
    NODE_EXTRA_CA_CERTS: join(folder, 'no-such-certificates'),
    ELECTRON_RENDERER_URL: 'data:text/html,',
  };
  const [program, ...args] = desktopCommand(folder, {
    executable,
    args: ['--inspect=0', '--remote-debugging-port=0', '--lang=en-US', path],
  });
  const child = spawn(program, args, { cwd: folder, env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  try {
    await expect.poll(() => log, { timeout: 90_000 }).toMatch(/DevTools listening on \S+\n/);
    const [context] = (await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(log)[1])).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const app = await actionsOf({ page }, folder);
    await expect(page).toHaveTitle('arena.septet.json — Septet');

    await app.drop(
      write('design.md', '# Scoring\n\n- Every player can see each player’s kill count for the whole match.\n'),
    );
    await page.getByRole('dialog').locator('[type="submit"]').click();
    await app.drag(card(page, 'R-1'), box(page, 'character'));
    await page
      .locator('[data-finding]')
      .first()
      .getByRole('button', { name: /PlayerState/ })
      .first()
      .click();
    await expect(card(box(page, 'record'), 'R-1')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => JSON.parse(readFileSync(path, 'utf8')).requirements[0]?.placedIn).toBe('record');

    await page.getByRole('tab', { name: 'Diagrams' }).click();
    await expect(page.locator('main img, main svg[aria-roledescription]').first()).toBeVisible();
    expect(log).not.toMatch(/Debugger listening|no-such-certificates/);
  } finally {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await ended;
  }
});
