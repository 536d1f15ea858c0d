import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { desktopCommand } from '../tests/drivers/desktop-app';

/** Runs an Electron app, with new user data unless a `home` is given, for as long as `use` takes. */
export async function withWindow<Result>(
  folder: string,
  launch: { appFolder?: string; args?: readonly string[]; home?: string },
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const [executablePath, ...args] = desktopCommand(launch.home ?? mkdtempSync(join(folder, 'run-')), launch);
  const electron = await _electron.launch({ executablePath, args: ['--lang=en-US', ...args] });
  try {
    const page = await electron.firstWindow();
    page.setDefaultTimeout(600_000);
    return await use(page);
  } finally {
    // Closing would ask about unsaved work.
    const closed = electron.waitForEvent('close');
    await electron.evaluate(({ app }) => app.exit()).catch(() => undefined);
    await closed;
  }
}
