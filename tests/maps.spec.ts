import { box, card, problem } from './drivers/board';
import { expect, test } from './drivers/test';
import { card as needs, staged } from './rules/staged';

test('a lobby is added, its travel loses a card, and the fix and the lobby are each undone', async ({ app, page }) => {
  await app.open(staged([{ text: 'Chosen hero', ...needs('data player everyone travel', 'PlayerState') }]));
  const tab = (name: string) => page.getByRole('tab', { name, exact: true });
  const map = (name: string) => page.locator('[data-map]').filter({ has: page.getByText(name, { exact: true }) });
  const chooser = page.getByRole('radiogroup', { name: 'Map shown' });
  const arrow = page.locator('[data-travel]');
  await expect(tab('Maps').or(chooser)).toHaveCount(0);

  await page.getByTitle('Project settings').click();
  await page.getByRole('button', { name: 'Add a map…' }).click();
  await page.getByLabel('PlayerState class').selectOption('new');
  await page.getByRole('button', { name: 'Add the map' }).click();
  await expect(chooser.getByRole('radio', { name: 'Lobby' })).toBeChecked();
  await expect(box(page, 'PlayerState')).toHaveCount(0);

  // The problem leads to the match's map, and a number key places the card among the lobby's classes.
  await problem(page, 'lost-on-travel').getByText('Chosen hero').click();
  await expect(card(box(page, 'PlayerState'), 'R-1')).toBeVisible();
  await chooser.getByRole('radio', { name: 'Lobby' }).click();
  const lobbyRecord = page.locator('[data-base="PlayerState"]');
  await expect(lobbyRecord).toContainText('ALobbyPlayerState');
  await page.keyboard.press(await lobbyRecord.locator('kbd').innerText());
  await expect(card(lobbyRecord, 'R-1')).toBeVisible();

  await tab('Maps').click();
  const match = page.locator('[data-map="GameMode"]');
  await app.drag(map('Lobby').locator('[data-travel-handle]'), match);
  await page.getByRole('radio', { name: 'Seamless travel' }).click();
  await expect(arrow).toHaveText(/Seamless travel\s*Loses 1 card/);
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.getByRole('button', { name: /shared parent/ }).click();
  await expect(arrow).toHaveText('Seamless travel');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(arrow).toContainText('Loses 1 card');

  await app.drag(match.locator('[data-travel-handle]'), match);
  await expect(arrow).toHaveCount(2);
  await page.keyboard.press('Delete');
  await expect(arrow).toHaveCount(1);

  // The loop and its removal, the kind, the arrow, the placement, and the whole lobby are one step each.
  for (let step = 0; step < 6; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect(card(box(page, 'PlayerState'), 'R-1')).toBeVisible();
  await expect(tab('Maps').or(chooser)).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await page.keyboard.press('ControlOrMeta+Shift+z');
  await tab('Maps').click();
  await map('Lobby').getByRole('button').click();
  await page.getByRole('button', { name: 'Remove the map' }).click();
  await page.getByRole('button', { name: 'Remove with these classes' }).click();
  await expect(page.locator('[data-class]')).toHaveCount(6);
  await expect(tab('Maps').or(chooser)).toHaveCount(0);
});
