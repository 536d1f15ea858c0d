import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { translators } from '../messages/translator';
import type { Language } from '../schemas/language';
import { actionsOf } from '../tests/drivers/app';
import { box, card, problem } from '../tests/drivers/board';
import { launchOnDesktop } from '../tests/drivers/desktop-app';
import build from '../tests/drivers/global-setup';
import { startVirtualDisplay } from './setup/system-programs';

const SIZE = { width: 1600, height: 900 };
const KILLS = 'R-92';
const SETTLE_MS = 800;
const PLAY_MS = 6000;

async function photograph(language: Language, theme: 'light' | 'dark', suffix: string): Promise<void> {
  const t = translators[language];
  const folder = mkdtempSync(join(tmpdir(), 'septet-'));
  const app = await launchOnDesktop(
    { language, theme, size: SIZE, args: [resolve(`examples/last-lantern${suffix}.septet.json`)] },
    folder,
    () => undefined,
  );
  const { page } = app;
  const shoot = async (name: string, wait = SETTLE_MS): Promise<void> => {
    await page.waitForTimeout(wait);
    await page.screenshot({ path: `docs/images/${name}${suffix}.png` });
  };
  try {
    const { drag } = await actionsOf(app, folder);
    await drag(card(page, KILLS), box(page, 'controller'), async () => {
      await shoot('board');
      await page.keyboard.press('Escape');
    });
    if (language !== 'en') return;
    await page.getByRole('tab', { name: t('graph.title') }).click();
    await page.getByText('weapons', { exact: true }).first().click();
    await shoot('graph');
    await page.getByRole('tab', { name: t('board.title') }).click();
    await problem(page, 'lost-on-respawn')
      .first()
      .getByRole('button', { name: t('simulate.show-me') })
      .click();
    await shoot('simulate', PLAY_MS);
    await page.getByRole('tab', { name: t('review.title') }).click();
    await page.getByLabel(t('review.attendees')).press('Enter');
    await shoot('review');
  } finally {
    await app.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

build();
const stopScreen = await startVirtualDisplay();
try {
  await photograph('en', 'dark', '');
  await photograph('zh', 'light', '.zh');
} finally {
  stopScreen();
}
