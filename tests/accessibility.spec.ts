import { card } from './drivers/board';
import { expect, test } from './drivers/test';

for (const [theme, language, example] of [
  ['light', 'en', 'examples/arena.septet.json'],
  ['dark', 'zh', 'examples/arena.zh.septet.json'],
]) {
  test.describe(`${theme}, ${language}`, () => {
    test.use({ theme, language, size: { width: 1280, height: 720 } });

    test('axe finds nothing serious in any view', async ({ app, page }) => {
      const isSound = async (where) => expect.soft(await app.accessibilityViolations(), where).toEqual([]);
      await isSound('the welcome screen');
      await app.open(example);
      await page.locator('[data-base="GameMode"] button').click();
      await isSound('a class');
      await card(page, 'R-5').click();

      const tabs = await page.locator('header').getByRole('tab').all();
      expect(tabs).toHaveLength(7);
      for (const tab of tabs) {
        await tab.click();
        await expect(page.locator('main button').first()).toBeVisible();
        await isSound(await tab.innerText());
      }

      await page.keyboard.press('ControlOrMeta+k');
      await expect(page.getByRole('dialog')).toBeVisible();
      await isSound('the palette');
      await page.keyboard.press('Escape');
      await tabs[5].click();
      await page.locator('main [type="submit"]').click();
      await expect(page.getByRole('timer')).toBeVisible();
      await isSound('the presenter');
    });
  });
}
