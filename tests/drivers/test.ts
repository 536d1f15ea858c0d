import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Browser, test as base, expect, type Page } from '@playwright/test';
import { startVirtualDisplay } from '../../scripts/setup/system-programs';
import { type Actions, type AppOptions, actionsOf, type HostedApp } from './app';
import { launchInBrowser } from './browser-app';
import { type DesktopApp, type DesktopLaunch, launchOnDesktop } from './desktop-app';

export { septet } from './septet';
export { expect };
export type App = HostedApp & Actions;

interface Fixtures extends AppOptions {
  /** A folder of this test's own, outside the checkout. */
  folder: string;
  /** Writes a file in `folder`, and gives its path. */
  write(name: string, contents: string | Uint8Array): string;
  /** The errors that the pages threw or logged. The test fails if any remain at its end. */
  pageErrors: string[];
  /** The editor on its welcome screen, in Electron or in Chromium. */
  app: App;
  /** Starts the desktop app, as often as a test needs, on the same user data. */
  launch(options?: Partial<DesktopLaunch>): Promise<DesktopApp & Actions>;
}

function watchErrors(errors: string[]): (page: Page) => void {
  return (page) => {
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  };
}

export const test = base.extend<Fixtures, { chromium(): Promise<Browser>; display: undefined }>({
  language: ['en', { option: true }],
  theme: ['light', { option: true }],
  size: [{ width: 1600, height: 900 }, { option: true }],
  // Apps on one screen would share a clipboard, and take the focus and the pointer from each other.
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const stop = project.name === 'electron' ? await startVirtualDisplay() : undefined;
      await use(undefined);
      stop?.();
    },
    { scope: 'worker', auto: true },
  ],
  // Unlike Playwright's own `browser`, this one is not started for tests that run in Electron.
  chromium: [
    async ({ playwright, launchOptions }, use) => {
      let browser: Promise<Browser> | undefined;
      await use(() => (browser ??= playwright.chromium.launch(launchOptions)));
      await (await browser)?.close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'septet-')));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  },
  async write({ folder }, use) {
    await use((name, contents) => {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
      return path;
    });
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async pageErrors({}, use) {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the page').toEqual([]);
  },
  async launch({ language, theme, size, folder, pageErrors }, use) {
    const apps: DesktopApp[] = [];
    await use(async (options) => {
      const app = await launchOnDesktop({ language, theme, size, ...options }, folder, watchErrors(pageErrors));
      apps.push(app);
      return { ...app, ...(await actionsOf(app, folder)) };
    });
    for (const app of apps) await app.close();
  },
  async app({ language, theme, size, folder, pageErrors, launch, chromium }, use, { project }) {
    if (project.name === 'electron') return use(await launch());
    const app = await launchInBrowser(await chromium(), { language, theme, size }, folder, watchErrors(pageErrors));
    await use({ ...app, ...(await actionsOf(app, folder)) });
    await app.close();
  },
  page: ({ app }, use) => use(app.page),
});
