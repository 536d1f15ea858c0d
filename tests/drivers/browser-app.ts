import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { serveEditor } from '../../disk/serve-editor';
import { type AppOptions, type Gesture, type HostedApp, LOCALES } from './app';

export async function launchInBrowser(
  browser: Browser,
  { language, theme, size }: AppOptions,
  folder: string,
  watch: (page: Page) => void,
): Promise<HostedApp> {
  const { server, url } = await serveEditor(resolve('out/renderer'), 0);
  const context = await browser.newContext({
    locale: LOCALES[language],
    colorScheme: theme,
    viewport: size,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  watch(page);
  // The first listener turns interception on, which takes a moment, so one is added before any gesture.
  page.on('filechooser', () => undefined);
  await page.goto(url);

  async function save(gesture: Gesture): Promise<string> {
    const [download] = await Promise.all([page.waitForEvent('download'), gesture()]);
    const path = join(mkdtempSync(join(folder, 'saved-')), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  return {
    page,
    async pick(paths, gesture) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), gesture()]);
      await chooser.setFiles(paths);
    },
    save,
    async saveFolder(gesture) {
      const archive = await save(gesture);
      const target = mkdtempSync(join(folder, 'saved-'));
      for (const [name, bytes] of Object.entries(unzipSync(readFileSync(archive)))) {
        mkdirSync(dirname(join(target, name)), { recursive: true });
        writeFileSync(join(target, name), bytes);
      }
      return target;
    },
    saveProject: () => save(() => page.keyboard.press('ControlOrMeta+s')),
    async close() {
      await context.close();
      server.close().closeAllConnections();
    },
  };
}
