import { box, card } from './drivers/board';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

test.use({ size: { width: 1280, height: 720 } });

const selected = (page) => page.getByRole('option', { selected: true }).and(page.locator('[data-requirement]'));
const progress = (page, text) => expect(page.getByText(`${text} placed`, { exact: true })).toBeVisible();

async function hold(page, key) {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test('keys, double clicks and undo act only on the card that was chosen', async ({ app, page }) => {
  const texts = ['Kill count', 'Death count', 'Assist count', 'Zorp', 'Blick', 'Quux'];
  await app.open(projectWith(texts.map((text) => ({ text }))));

  await test.step('a held key places one card, and undo selects it again', async () => {
    await card(page, 'R-1').click();
    await hold(page, '5');
    await progress(page, '1 of 6');
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('1');
    await expect(box(page, 'mode').getByRole('option')).toHaveText([/Kill count/]);
  });

  await test.step('Enter after a click on Undo places the card', async () => {
    await page.keyboard.press('1');
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.keyboard.press('Enter');
    await expect(box(page, 'record').getByRole('option')).toHaveText([/Death count/]);
  });

  await test.step('a double click places one card, but undoes two steps', async () => {
    await page.getByRole('button', { name: 'Undo' }).dblclick();
    await progress(page, '0 of 6');
    await page.getByRole('button', { name: /^Place in PlayerState/ }).dblclick();
    await progress(page, '1 of 6');
  });

  await test.step('after the sure ones and after a drag, the next card to place is selected', async () => {
    await page.getByRole('button', { name: /sure ones/ }).click();
    await expect(selected(page)).toHaveText([/Zorp/]);
    await app.drag(card(page, 'R-1'), box(page, 'pawn'));
    await expect(selected(page)).toHaveText([/Zorp/]);
    await page.keyboard.press('ArrowDown');
    await expect(selected(page)).toHaveText([/Blick/]);
  });

  await test.step('a class typed into the palette is shown, and Backspace asks before it removes it', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog').getByRole('combobox').fill('PlayerState');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue('AArenaPlayerState');
    await page.keyboard.press('Backspace');
    await page.getByRole('dialog', { name: 'Remove AArenaPlayerState?' }).press('Escape');
    await progress(page, '3 of 6');
  });

  await test.step('arrow keys among the default classes add no class', async () => {
    await box(page, 'mode').getByRole('button').click();
    for (let press = 0; press < 3; press++) await page.getByRole('combobox', { name: 'HUDClass' }).press('ArrowDown');
    await expect(page.locator('[data-class]')).toHaveCount(9);
    await page.getByRole('button', { name: 'New HUD' }).dblclick();
    await expect(page.locator('[data-class]')).toHaveCount(10);
  });

  await test.step('a held E types nothing, and an emptied card keeps its text', async () => {
    await card(page, 'R-4').click();
    await hold(page, 'e');
    await expect(page.getByLabel('Text of the requirement')).toHaveValue('Zorp');
    await page.keyboard.press('End');
    await hold(page, 'Backspace');
    await expect(page.getByLabel('Text of the requirement')).toHaveValue('');
    await page.keyboard.press('Enter');
    await expect(card(page, 'R-4')).toContainText('Zorp');
  });

  await test.step('after the last card, nothing is selected', async () => {
    for (const key of '1112') await page.keyboard.press(key);
    await expect(box(page, 'mode').getByRole('option')).toHaveCount(3);
    await expect(selected(page)).toHaveCount(0);
  });
});

test('a search, a change of tab and a notice lose nothing and hide nothing', async ({ app, page, write }) => {
  await app.open(projectWith([{ text: 'Kill count', placedIn: 'character' }]));
  await expect(box(page, 'character').getByTitle('1 card', { exact: true })).toBeVisible();
  await card(page, 'R-1').click();
  await page.getByRole('searchbox').fill('nothing');
  await expect(page.getByRole('heading', { name: 'R-1' })).toBeHidden();
  await app.drop(write('scores.md', '- Death count\n- Assist count'));
  await page.getByRole('button', { name: 'Add 2 cards' }).click();
  await expect(card(page, 'R-3')).toBeVisible();

  await page.getByRole('button', { name: 'New card' }).click();
  await page.getByLabel('The new requirement').fill('Half a tho');
  await page.getByRole('tab', { name: 'Document' }).click();
  await page.locator('[data-passage="R-2"]').click();
  await page.keyboard.press('Enter');
  await expect(card(box(page, 'record'), 'R-2')).toBeVisible();

  await page.getByRole('button', { name: /^Remove th(is|e) document/ }).click();
  await page.keyboard.press('1');
  const notice = page.getByRole('status').filter({ hasText: 'Removed' });
  const inspector = await page.getByRole('region', { name: 'Inspector' }).boundingBox();
  expect((await notice.boundingBox()).y).toBeGreaterThanOrEqual(inspector.y + inspector.height);
  await notice.getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('[data-passage]')).toHaveCount(2);
  await expect(card(box(page, 'mode'), 'R-3')).toBeVisible();

  await page.getByRole('tab', { name: 'To place' }).click();
  await expect(page.getByLabel('The new requirement')).toHaveValue('Half a tho');
});

test('a double click fixes one problem, signs once and decides one slide', async ({ app, page }) => {
  const texts = ['Kill count', 'Death count', 'Assist count', 'Team score'];
  await app.open(projectWith(texts.map((text) => ({ text, placedIn: 'mode', owner: 'Gameplay' }))));
  await page
    .locator('[data-finding]')
    .getByRole('button', { name: /^Move to/ })
    .first()
    .dblclick();
  await expect(box(page, 'mode').getByRole('option')).toHaveCount(3);

  // The menu opens over the class's other cards, so the second click lands on one of them.
  const [first, second] = await box(page, 'mode').getByRole('option').all();
  await first.click({ button: 'right', position: { x: 5, y: 15 } });
  const { x, y, height } = await page.getByRole('menuitem').first().boundingBox();
  expect(y + height / 2).toBeGreaterThan((await second.boundingBox()).y);
  await page.mouse.dblclick(x + 20, y + height / 2);
  await expect(first).toHaveAttribute('aria-selected', 'true');

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('sign');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').fill('Gameplay lead');
  await page.getByRole('button', { name: 'Sign', exact: true }).dblclick();
  await expect(page.getByRole('button', { name: 'Withdraw' })).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Review' }).click();
  await page.getByLabel(/Attendees/).press('Enter');
  const decided = page.getByRole('progressbar');
  await page.getByRole('button', { name: /Set aside/ }).dblclick();
  await expect(decided).toHaveAttribute('value', '1');
  await hold(page, 'x');
  await expect(decided).toHaveAttribute('value', '2');
});
