import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { type App, expect, test } from './drivers/test';
import { card, staged } from './rules/staged';

const row = (page: Page, id: string, base?: string) =>
  page.locator(`${base ? `[data-base="${base}"] ` : ''}[data-requirement="${id}"]`);
const problem = (page: Page, rule: string) => page.locator(`[data-finding="${rule}"]`);
const saved = async (app: App) => JSON.parse(readFileSync(await app.saveProject(), 'utf8'));

test('a link drawn by drag warns in the air, and its fix adds the request on PlayerController', async ({
  app,
  page,
}) => {
  await app.open(
    staged([
      { text: 'The Ready button', ...card('input player local match', 'HUD') },
      { text: 'Start when all are ready', ...card('rule match server match', 'GameMode') },
    ]),
  );
  const handle = row(page, 'R-1').locator('[data-link-handle]');
  const inTheAir = page.getByRole('status').filter({ hasText: 'R reads' });
  await app.drag(handle, row(page, 'R-2'), async () => {
    await page.keyboard.press('r');
    await expect(inTheAir).toContainText('R-1 reads R-2');
    await page.keyboard.press('Escape');
  });
  await expect(page.locator('[data-link]')).toHaveCount(0);

  await app.drag(handle, row(page, 'R-2'), () => expect(inTheAir).toContainText('the request never reaches R-2'));
  await expect(page.locator('[data-link="R-1 calls R-2"] span')).toBeVisible();
  await problem(page, 'rpc-without-owner').getByRole('button', { name: 'Add a request on PlayerController' }).click();
  await expect(problem(page, 'rpc-without-owner')).toHaveCount(0);

  await row(page, 'R-3', 'PlayerController').click();
  await expect(page.locator('[data-link]')).toHaveCount(2);
  await expect(page.locator('[data-duty="server-rpc"]')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(problem(page, 'rpc-without-owner')).toBeVisible();
});

test('links are made, changed and removed from the inspector', async ({ app, page }) => {
  await app.open(
    staged([
      { text: 'Scoreboard', ...card('display match local match', 'HUD') },
      { text: 'Kill count', ...card('data player everyone match', 'PlayerState') },
      { text: 'Gold', ...card('data player owner match', 'PlayerController') },
    ]),
  );
  await row(page, 'R-1').click();
  await page.keyboard.press('l');
  await page.getByRole('combobox', { name: 'Find the other card' }).pressSequentially('gold');
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(problem(page, 'reads-others-private-data')).toBeVisible();
  expect(await app.accessibilityViolations()).toEqual([]);

  await page.getByLabel('What R-1 does with R-3').selectOption('writes');
  expect((await saved(app)).links).toEqual([{ from: 'R-1', to: 'R-3', kind: 'writes' }]);
  await page.getByRole('button', { name: 'Remove the link from R-1 to R-3' }).click();
  await expect(page.locator('[data-link]')).toHaveCount(0);
});

test('a waiver stays in sight, and goes stale when its finding is gone', async ({ app, page }) => {
  await app.open(staged([{ text: 'Health', ...card('data body everyone body', 'PlayerState') }]));
  await problem(page, 'outlives-body').getByRole('button', { name: 'Waive…' }).click();
  await expect(page.getByRole('button', { name: 'Waive', exact: true })).toBeDisabled();
  await page.keyboard.type('Beside the ability system');
  await page.keyboard.press('Enter');
  await expect(problem(page, 'outlives-body')).toHaveCount(0);
  await row(page, 'R-1').click();
  await expect(page.getByText('Beside the ability system')).toBeVisible();

  await app.drag(row(page, 'R-1'), page.locator('[data-base="Character"]'));
  await expect(page.getByText('no longer needed', { exact: true })).toBeVisible();
  await problem(page, 'stale-waiver').getByRole('button', { name: 'Remove the waiver' }).click();
  await expect(page.getByText('Beside the ability system')).toHaveCount(0);
});

test('a problem opens its rule’s page, where the project changes its severity', async ({ app, page }) => {
  await app.open(staged([{ text: 'Health', ...card('data body everyone body', 'PlayerState') }]));
  await problem(page, 'outlives-body').getByRole('button', { name: 'About this rule' }).click();
  await expect(page.getByRole('article', { name: 'Stays after death' })).toContainText('Lyra keeps health');
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.getByLabel('Severity in this project').selectOption('Off');
  await page.keyboard.press('Escape');
  await expect(problem(page, 'outlives-body')).toHaveCount(0);
  expect((await saved(app)).severities).toEqual({ 'outlives-body': 'off' });
});

test('the guided walk places one card and splits another, by keyboard', async ({ app, page }) => {
  await app.open(staged([{ text: 'Zorbs' }, { text: 'Quuxes' }]));
  const answer = async (question: string, key: string) => {
    await expect(page.getByRole('dialog').getByRole('group', { name: question }).locator(':focus')).toBeVisible();
    await page.keyboard.press(key);
  };
  const personalData = async () => {
    await page.keyboard.press('w');
    await answer('What is it?', '2');
    await answer('Whose is it?', '3');
    await answer('Who must see it?', '4');
  };
  await row(page, 'R-1').click();
  await personalData();
  expect(await app.accessibilityViolations()).toEqual([]);
  await answer('How long must it last?', '1');
  await page.getByRole('button', { name: 'Back' }).click();
  await answer('How long must it last?', '2');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Place in PlayerState' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(row(page, 'R-1', 'PlayerState')).toBeVisible();

  await personalData();
  await answer('How long must it last?', '4');
  await page.getByRole('dialog').getByRole('button', { name: 'Split into linked cards' }).click();
  await expect(row(page, 'R-2', 'Backend')).toBeVisible();
  await expect(row(page, 'R-3', 'PlayerState')).toContainText('Shown during the match: Quuxes');
});

test('a GameMode switches its pair in one click, and its roster can be edited', async ({ app, page }) => {
  await app.open(staged([card('data player everyone match', 'PlayerState', { reconnect: true }), card('', 'Pawn')]));
  await page.locator('[data-base="GameMode"]').getByText('AMyGameMode').click();
  await page.getByRole('radio', { name: 'GameModeBase' }).click();
  await expect(page.locator('[data-base="GameStateBase"]')).toBeVisible();
  await expect(problem(page, 'lost-on-reconnect')).toBeVisible();

  await page.getByLabel('DefaultPawnClass').selectOption({ label: 'AMyPawn' });
  await page.getByRole('button', { name: 'New SpectatorPawn' }).click();
  const { classes } = await saved(app);
  expect(classes[0].roster).toEqual({ DefaultPawnClass: 'Pawn', SpectatorClass: classes.at(-1).id });
  expect(classes.at(-1).base).toBe('SpectatorPawn');
});
