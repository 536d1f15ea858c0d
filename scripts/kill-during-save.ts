import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, watch, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { expect } from '@playwright/test';
import { resolveConfig } from 'electron-vite';
import { build, mergeConfig, type Plugin } from 'vite';
import { newProject } from '../core/project/new-project';
import { writeProject } from '../formats/project/write-project';
import { launchOnDesktop } from '../tests/drivers/desktop-app';
import { startVirtualDisplay } from './setup/system-programs';

/** Kills the desktop app at a random moment of a save, many times, and fails if the file is ever torn. */
const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, 'in-place': { type: 'boolean', default: false } },
});

const NAME = 'arena.septet.json';
const WINDOW = { language: 'en', theme: 'light', size: { width: 900, height: 600 } } as const;
/** An unknown key, which Septet keeps, makes the save long enough to interrupt without slowing the load. */
const PROJECT = { ...newProject('Arena'), padding: 'x'.repeat(2 ** 23) };
const NEW = writeProject(PROJECT);
/** Saving makes the file canonical, so it changes with no edit. */
const OLD = JSON.stringify(JSON.parse(NEW));

const root = mkdtempSync(join(tmpdir(), 'septet-kill-'));

/** The same app with a plain write in place of its safe one, to show that this script can fail. */
async function buildInPlaceApp(): Promise<string> {
  const app = join(root, 'app');
  for (const part of ['package.json', 'out/preload', 'out/renderer'])
    cpSync(part, join(app, part), { recursive: true });
  const plainWrite: Plugin = {
    name: 'plain-write',
    load: (id) =>
      id.endsWith('disk/save-file.ts') ? "export { writeFile as saveFile } from 'node:fs/promises'" : null,
  };
  const { config } = await resolveConfig({ logLevel: 'error' }, 'build', 'production');
  await build(mergeConfig(config?.main ?? {}, { plugins: [plainWrite], build: { outDir: join(app, 'out/main') } }));
  return app;
}

const appFolder = values['in-place'] ? await buildInPlaceApp() : undefined;

/** Starts a save, and kills the app when `wait` is over. `wait` begins at the save's first touch of the disk. */
async function killSave(wait: (path: string) => Promise<unknown>): Promise<{ text: string; draft: boolean }> {
  const folder = mkdtempSync(join(root, 'game-'));
  writeFileSync(join(folder, NAME), OLD);
  const app = await launchOnDesktop({ ...WINDOW, appFolder, args: [join(folder, NAME)] }, root, () => undefined);
  await expect(app.page).toHaveTitle(`${NAME} — Septet`, { timeout: 60_000 });
  const watcher = watch(folder);
  const touched = new Promise((resolve) => watcher.once('change', resolve));
  app.page.keyboard.press('ControlOrMeta+s').catch(() => undefined);
  await touched;
  await wait(join(folder, NAME));
  await app.close();
  watcher.close();
  const left = { text: readFileSync(join(folder, NAME), 'utf8'), draft: readdirSync(folder).length > 1 };
  rmSync(folder, { recursive: true });
  return left;
}

async function timeOfSave(): Promise<number> {
  let elapsed = 0;
  await killSave(async (path) => {
    const start = performance.now();
    while (statSync(path).size !== NEW.length) await sleep(1);
    elapsed = performance.now() - start;
  });
  return elapsed;
}

const stopDisplay = await startVirtualDisplay();
const times = [await timeOfSave(), await timeOfSave(), await timeOfSave()].sort((a, b) => a - b);
/** Twice the median save, so that kills fall on both sides of its end. */
const span = 2 * (times[1] ?? 0);
const counts = { old: 0, new: 0, torn: 0, drafts: 0 };
for (let kill = 1; kill <= Number(values.kills); kill++) {
  const { text, draft } = await killSave(() => sleep(Math.random() * span));
  counts[text === OLD ? 'old' : text === NEW ? 'new' : 'torn']++;
  if (draft) counts.drafts++;
  if (kill % 10 === 0) console.log(`${kill} of ${values.kills}`);
}
stopDisplay();
rmSync(root, { recursive: true, force: true, maxRetries: 10 });

console.log(
  `Killed within ${span.toFixed(0)} ms of the first write; ${counts.drafts} kills caught a draft in progress.`,
);
console.log(`${counts.old} old, ${counts.new} new, ${counts.torn} torn`);
process.exitCode = counts.torn > 0 ? 1 : 0;
