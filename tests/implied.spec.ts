import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

test('implied values are offered with ticks, and only the ticked ones are added, in one step', async ({
  app,
  page,
}) => {
  const texts = ['First to 500 wins', 'Show both scores and the time left', 'Health bar', 'Health'];
  await app.open(projectWith(texts.map((text) => ({ text }))));
  const offer = page.getByRole('dialog', { name: 'Values that the design implies' });
  const onGameState = page.locator('[data-base="GameState"] [data-requirement]');
  const ask = async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('implied');
    await page.keyboard.press('Enter');
  };

  await ask();
  await expect(offer).toContainText('Link only: R-4 holds it');
  expect(await app.accessibilityViolations()).toEqual([]);
  await offer.getByRole('button', { name: 'Not now' }).click();
  await expect(onGameState).toHaveCount(0);

  await ask();
  await offer.getByRole('checkbox', { name: 'Winner of the match' }).uncheck();
  await offer.getByRole('button', { name: 'Add 2 cards and 4 links' }).click();
  await expect(onGameState).toContainText(['Team score', 'Time left']);
  await expect(onGameState).toHaveCount(2);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(onGameState).toHaveCount(0);
});
