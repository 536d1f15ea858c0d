import { readFileSync } from 'node:fs';
import { box, card } from './drivers/board';
import { expect, test } from './drivers/test';

test.use({ size: { width: 1366, height: 768 } });

test('a whole game is in sight, and its classes fold, open and take cards by name', async ({ app, page }) => {
  await app.open('examples/last-lantern.septet.json');
  const unfoldInspector = page.getByRole('button', { name: 'Unfold: Inspector' });

  await test.step('every class can be read, beside panels that folded away', async () => {
    await page.getByRole('button', { name: 'All maps' }).click();
    await expect(page.locator('[data-class]')).toHaveCount(37);
    for (const each of await page.locator('[data-class]').all()) await expect(each).toBeInViewport({ ratio: 0.99 });
    expect((await box(page, 'weapon').boundingBox()).height).toBeGreaterThan(22);
    await expect(unfoldInspector).toBeVisible();
    await expect(box(page, 'nightState').getByRole('option').first()).toHaveText(/Current wave.*Replicated/);
    expect(await app.accessibilityViolations()).toEqual([]);
  });

  await test.step('a folder and a class fold', async () => {
    await page.getByRole('button', { name: 'Weapons', exact: true }).click();
    await expect(box(page, 'weapon')).toHaveCount(0);
    await box(page, 'lantern').click({ button: 'right' });
    await page.getByRole('menuitem', { name: /^Unfold the class/ }).click();
    await expect(box(page, 'lantern').getByRole('option').first()).toBeVisible();
    await expect(unfoldInspector).toBeHidden();
  });

  const id = await box(page, 'nightState').getByRole('option').first().getAttribute('data-requirement');
  await test.step('a card goes to a compact class by a drag, and to a hidden one by its name', async () => {
    await app.drag(card(page, id), box(page, 'barricade'), () =>
      expect(page.locator('[data-verdict]')).not.toHaveCount(0),
    );
    await expect(card(box(page, 'barricade'), id)).toBeVisible();
    await page.keyboard.press('p');
    await page.getByRole('dialog').getByRole('combobox').fill('flare');
    await page.keyboard.press('Enter');
    await expect(card(box(page, 'flareGun'), id)).toBeVisible();
    await page.keyboard.press('2');
    await expect(card(box(page, 'nightState'), id)).toBeVisible();
  });

  await test.step('a class opens with all that it has, which can be edited', async () => {
    await box(page, 'keeper').getByRole('button').first().dblclick();
    const opened = page.getByRole('region', { name: 'AKeeper' });
    await expect(opened.getByRole('heading', { level: 3 })).toHaveText([
      /Members/,
      /Responsibilities/,
      /Inherited/,
      /must do/,
      /Links/,
    ]);
    await opened.getByRole('button', { name: /void Move/ }).click();
    await opened.getByLabel(/^Member of/).fill('Walk');
    await opened.getByLabel('Another thing').fill('Keepers can crouch.');
    await page.keyboard.press('Enter');
    await expect(opened).toContainText('void Walk(');
    expect(await app.accessibilityViolations()).toEqual([]);
    await opened.getByRole('button', { name: /void Walk/ }).click();
    await page.keyboard.press('Escape');
    await expect(box(page, 'nightMode')).toBeVisible();
  });

  const { requirements, layout } = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(requirements.at(-1)).toMatchObject({ text: 'Keepers can crouch.', placedIn: 'keeper' });
  expect(layout ?? {}).toEqual({});
});

test('a board says what it hides, makes way for a moved class, and leads to a feature’s graph', async ({
  app,
  page,
}) => {
  await app.open('examples/last-lantern.septet.json');
  const title = (id: string) => box(page, id).getByRole('button').first();

  await test.step('a class with a row out of sight says so', async () => {
    await expect(box(page, 'keeper').getByRole('option').last()).not.toBeInViewport({ ratio: 0.8 });
    await expect(box(page, 'keeper')).toContainText(/and \d more/);
    await expect(box(page, 'controller')).not.toContainText(/and \d more/);
  });

  await test.step('the keyboard follows into a class’s page and back', async () => {
    await title('weapon').focus();
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('region', { name: 'AWeapon' })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(title('weapon')).toBeFocused();
  });

  await test.step('a moved class unfolds, and covers and pins no other', async () => {
    await page.keyboard.press('ArrowDown');
    await box(page, 'weapon').locator('[data-fold]').click();
    await expect(box(page, 'weapon').getByRole('option').first()).toBeVisible();
    const [moved, next] = [await box(page, 'weapon').boundingBox(), await box(page, 'flareGun').boundingBox()];
    expect(next.y).toBeGreaterThan(moved.y + moved.height);
    const heading = await page.locator('[data-folder="Abilities"]').boundingBox();
    expect(heading.y).toBeGreaterThan(next.y);
    expect(Object.keys(JSON.parse(readFileSync(await app.saveProject(), 'utf8')).layout)).toEqual(['weapon']);
  });

  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('button', { name: 'Filter', exact: true }).click();
  await page.getByRole('menuitemcheckbox', { name: /^economy/ }).click();
  await page.getByRole('button', { name: 'Graph of “economy”' }).click();
  await expect(page.getByRole('button', { name: /^economy/ })).toHaveAttribute('aria-current', 'page');
});
