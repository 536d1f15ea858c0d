import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Needs } from '../schemas/needs';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';
import { sampleProject } from './samples/sample-project';
import { wholeGame } from './samples/whole-game';

const RESPAWN: Needs = { kind: 'rule', about: 'player', seenBy: 'server', lasts: 'match' };
const AIM: Needs = { kind: 'data', about: 'body', seenBy: 'everyone', lasts: 'body' };

async function openPage(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name: 'Simulate' }).click();
  await page.getByRole('navigation').getByRole('button', { name }).click();
}

test('a respawn timer on the Character is seen to die with the body, and after the fix to survive', async ({
  app,
  page,
}) => {
  await app.open(projectWith([{ text: 'Respawn after 2.5 s', placedIn: 'character', needs: RESPAWN }]));
  await page.locator('[data-finding="lost-on-respawn"]').getByRole('button', { name: 'Show me' }).click();
  const timer = page.locator('[data-requirement="R-1"]');
  const body = page.locator('[data-simulated="character"]');
  await expect(timer).toContainText('Lost');

  await page.getByRole('button', { name: 'Step 0' }).click();
  await expect(body).toContainText('Same object');
  await expect(timer).not.toContainText('Lost');
  await page.getByRole('button', { name: 'Next step' }).press('Enter');
  await expect(body).toContainText('Destroyed');
  await expect(timer).toContainText('Lost');
  expect(await app.accessibilityViolations()).toEqual([]);

  await page.getByRole('button', { name: 'Move to GameMode' }).click();
  await expect(timer).toContainText('Kept');
  await expect(body).toContainText('New object');
});

test('the machines, both cases of seamless travel and a dropped call are shown', async ({ app, page }) => {
  const cards = [
    { text: 'Team score', placedIn: 'mode', needs: { ...AIM, about: 'team', lasts: 'match' } as const },
    {
      text: 'Vote button',
      placedIn: 'hud',
      needs: { kind: 'input', about: 'player', seenBy: 'local', lasts: 'match' } as const,
    },
    { text: 'Count the votes', placedIn: 'mode', needs: RESPAWN },
  ];
  const links = [{ from: 'R-2', to: 'R-3', kind: 'calls' } as const];
  await app.open(projectWith(cards, { links, game: { net: 'listen', players: 3, travel: 'seamless' } }));

  await page.locator('[data-finding="rpc-without-owner"]').getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByText('its request never reaches AArenaGameMode')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Is dropped' })).toHaveAttribute('aria-pressed', 'true');
  expect(await app.accessibilityViolations()).toEqual([]);

  const controller = page.locator('[data-simulated="controller"]');
  await openPage(page, 'Machines');
  await expect(controller).toContainText(/Original×3Copy×1Its own×15$/);
  await expect(page.locator('[data-requirement="R-1"]').getByText('Never arrives')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Single player' }).click();
  await expect(controller).toContainText(/Original×11$/);

  await openPage(page, 'Seamless travel');
  await expect(controller).toContainText('New object');
  await page.getByRole('radio', { name: 'The same controller class' }).click();
  await expect(controller).toContainText('Same object');
});

test('bandwidth, match states and the camera rig are edited where they are shown, and saved', async ({ app, page }) => {
  const cards = [
    { text: 'Aim direction', placedIn: 'character', needs: AIM },
    { text: 'A tie goes to overtime', placedIn: 'mode', needs: RESPAWN },
  ];
  await app.open(projectWith(cards, { game: { net: 'dedicated', players: 100, travel: 'hard' } }));

  await openPage(page, 'Bandwidth');
  const aim = page.locator('[data-requirement="R-1"]');
  await aim.getByLabel('Changes per second').fill('100');
  await page.keyboard.press('Enter');
  await aim.getByLabel('Changes per second').fill('-5');
  await page.keyboard.press('Enter');
  await expect(page.getByText('“-5” is not a number from 0')).toBeVisible();
  await page.getByRole('radio', { name: 'The whole server' }).click();
  await expect(aim).toContainText('1,200,000 B/s4,000,000 B/s');
  await aim.getByRole('button').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'AArenaPlayerState' })).toContainText('−1,160,000 B/s');

  await openPage(page, 'Match flow');
  const label = page.locator('.edgeLabel').filter({ hasText: 'AbortMatch' });
  const [box, text] = [await label.locator('rect').boundingBox(), await label.locator('text').boundingBox()];
  expect(text?.width).toBeLessThan(box?.width ?? 0);
  await page.getByLabel('New state').fill('Overtime');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Add transition' }).click();
  await page.getByRole('button', { name: 'Attach a rule to the transition from InProgress to Overtime' }).click();
  await page.getByRole('checkbox', { name: 'A tie goes to overtime' }).check();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('img', { name: 'Match states' })).toContainText('R-2 A tie goes to overtime');

  await openPage(page, 'Camera setup');
  await page.getByRole('radio', { name: 'Third person' }).click();
  await expect(page.getByText('The camera orbits the body.')).toBeVisible();
  await page.getByLabel('Faces where the player looks').check();
  await expect(page.getByText('both turn the body, so it jitters')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Show me' })).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Camera setup' }).getByRole('img', { name: 'Warning' })).toBeVisible();
  expect(await app.accessibilityViolations()).toEqual([]);

  const saved = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(saved.requirements[0].needs.hz).toBe(100);
  expect(saved.matchFlow.transitions).toEqual([{ from: 'InProgress', to: 'Overtime', requirements: ['R-2'] }]);
  expect(saved.classes[5].rig).toMatchObject({ controllerYaw: true, orientToMovement: true });
});

test('thousands of cards are folded by class, and drawn only while in sight', async ({ app, page }) => {
  await app.open(sampleProject(3000));
  await openPage(page, 'Respawn');
  await expect(page.locator('[data-requirement]').first()).toContainText('Lost');
  await page.getByRole('button', { name: 'Show all' }).first().click();
  await expect(page.getByRole('button', { name: 'Show fewer' })).toBeVisible();
  expect(await page.locator('[data-requirement]').count()).toBeLessThan(60);
});

test('a pick on the lobby’s own PlayerState is seen to be left behind, and each map has its own classes and flow', async ({
  app,
  page,
}) => {
  const needs: Needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'travel' };
  await app.open(
    wholeGame([
      { text: 'Picked hero', placedIn: 'lobbyPlayer', needs },
      { text: 'Picked skin', placedIn: 'player', needs },
    ]),
  );
  await page.locator('[data-finding="lost-on-travel"]').getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByRole('radio', { name: 'Lobby → Siege' })).toBeChecked();
  await page.getByRole('button', { name: /^Step \d+: Possess/ }).click();
  await expect(page.locator('[data-requirement="R-1"]').first()).toContainText('Lost');
  await expect(page.locator('[data-simulated="lobbyPlayer"]')).toContainText('Destroyed');
  await page.getByRole('button', { name: 'Show 1 inherited' }).click();
  await expect(page.locator('[data-requirement="R-2"]')).toHaveText([/AMyPlayer.*Copied/, /Copied/]);

  await openPage(page, 'Match flow');
  await expect(page.getByRole('radio', { name: 'Lobby' })).toBeChecked();
  await page.getByLabel('New state').fill('Vote');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: 'Match states' })).toContainText('Vote');
  await page.getByRole('radio', { name: 'Siege' }).click();
  await expect(page.getByRole('img', { name: 'Match states' })).toContainText('AMySiegeState');
  await expect(page.getByRole('img', { name: 'Match states' })).not.toContainText('Vote');

  await openPage(page, 'Respawn');
  await expect(page.locator('[data-simulated="lobbyPlayer"]')).toHaveCount(0);
  await page.getByRole('button', { name: 'classes with no cards here' }).click();
  await expect(page.locator('[data-simulated="hero"]')).toContainText('New object');
  await expect(page.locator('[data-simulated="raider"]')).toContainText('Same object');
});
