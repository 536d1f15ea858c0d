import { readFileSync } from 'node:fs';
import { expect, septet, test } from './drivers/test';

const ARENA = 'examples/arena.septet.json';

test('every diagram is previewed, and one is zoomed, read as source and saved as SVG and PNG @both', async ({
  app,
  page,
}) => {
  await app.open(ARENA);
  await page.getByRole('tab', { name: 'Diagrams' }).click();
  const pages = page.getByRole('navigation').getByRole('button');
  await expect(pages).toHaveCount(11);
  for (const button of (await pages.all()).toReversed()) {
    await button.click();
    const name = await button.locator('span').innerText();
    await expect(page.getByRole('img', { name, exact: true })).toContainText(name === 'Maps' ? /AArenaHUD/ : /R-\d/);
  }

  const picture = page.getByRole('img', { name: 'Placement', exact: true });
  const widthOf = async () => (await picture.boundingBox())?.width ?? 0;
  const fitted = await widthOf();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  expect(await widthOf()).toBeCloseTo(fitted * 1.25, 0);

  await page.getByRole('button', { name: 'Source', exact: true }).click();
  await expect(page.getByLabel('Mermaid source')).toHaveValue(/^flowchart/);
  expect(await app.accessibilityViolations()).toEqual([]);

  const svg = readFileSync(await app.save(() => page.getByRole('button', { name: 'Save as SVG' }).click()), 'utf8');
  expect(svg).toBe(septet(['export', ARENA, '--format', 'svg', '--diagram', 'placement']).stdout);
  const png = readFileSync(await app.save(() => page.getByRole('button', { name: 'Save as PNG' }).click()));
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2 * Number(/ width="(\d+)"/.exec(svg)?.[1]));

  await page.getByLabel('Language of the diagram').selectOption('zh');
  await expect(picture).toContainText('随身体销毁');
  await page.getByRole('button', { name: 'Copy picture' }).click();
  await expect(page.getByRole('status')).toContainText('Copied');
});
