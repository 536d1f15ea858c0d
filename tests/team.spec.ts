import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { place } from '../core/edits/place';
import { readProject } from '../formats/project/read-project';
import { writeProject } from '../formats/project/write-project';
import { expect, septet, test } from './drivers/test';
import { add, change, edited, remove } from './samples/edits';
import { projectWith } from './samples/project-with';

const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' } as const;
const BASE = projectWith([
  { text: 'Kill count', placedIn: 'record', needs: KILLS },
  { text: 'Scoreboard', placedIn: 'hud', needs: { ...KILLS, kind: 'display', seenBy: 'local' } },
  { text: 'Health', placedIn: 'character' },
]);

const cardIn = (page: Page, classId: string, id: string) =>
  page.locator(`[data-class="${classId}"] [data-requirement="${id}"]`);

function cardsIn(path: string): string[] {
  const { requirements } = readProject(readFileSync(path), path).project;
  return [...requirements.values()].map(({ id, text, placedIn }) => `${id} ${text} ${placedIn}`);
}

test('a comparison with another file is drawn on the board, and follows the edits', async ({ app, page, write }) => {
  await app.open(
    edited(
      BASE,
      place(['R-1'], 'character'),
      remove('R-3'),
      change('R-2', { text: 'Scores' }),
      add({ id: 'R-4', text: 'Ping' }),
    ),
  );
  await page.getByRole('tab', { name: 'Changes' }).click();
  await app.pick(write('old.septet.json', writeProject(BASE)), () =>
    page.getByRole('button', { name: 'Choose a file' }).click(),
  );

  await expect(cardIn(page, 'character', 'R-1')).toContainText(/From PlayerState.*New problem/);
  await expect(page.locator('[data-moved="R-1"]')).toBeAttached();
  await expect(cardIn(page, 'hud', 'R-2')).toContainText('Reworded');
  await expect(page.getByText('1 removed', { exact: true })).toBeVisible();
  await expect(page.locator('[data-change="added"]')).toContainText('Ping');
  await page.locator('[data-change="moved"]').click();
  await expect(page.getByText('Moved: AArenaPlayerState → AArenaCharacter')).toBeVisible();
  expect(await app.accessibilityViolations()).toEqual([]);

  await app.drag(cardIn(page, 'character', 'R-1'), page.locator('[data-class="record"]'));
  await expect(page.locator('[data-change="moved"], [data-change="gained"], [data-moved]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Stop comparing' }).click();
  await expect(cardIn(page, 'hud', 'R-2')).not.toContainText('Reworded');
});

test('check fails on a merge’s conflicts until they are settled in the app, by keyboard', async ({
  app,
  page,
  write,
}) => {
  const ours = edited(BASE, place(['R-1'], 'state'), remove('R-2'));
  const theirs = edited(BASE, change('R-1', { placedIn: null, skip: true }), change('R-2', { text: 'Scores' }));
  const files = [BASE, ours, theirs].map((project, index) => write(`${index}.septet.json`, writeProject(project)));
  expect(septet(['merge', ...files]).status).toBe(1);
  const path = await app.open(files[1]);
  expect(septet(['check', path]).status).toBe(1);
  await expect(cardIn(page, 'state', 'R-1')).toContainText('Conflict');

  await page.getByRole('button', { name: 'Settle…' }).press('Enter');
  await expect(page.getByRole('radio', { name: 'Ours Remove it' })).toBeFocused();
  expect(await app.accessibilityViolations()).toEqual([]);
  for (const key of ['Space', 'Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('Every conflict is settled')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('A merge left 2 conflicts')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await app.saveProject();
  expect(cardsIn(path)).toEqual(['R-1 Kill count undefined', 'R-3 Health character']);
  expect(septet(['check', path]).status).toBe(0);
});

test('a pull under unsaved edits offers a merge that keeps both people’s work @desktop', async ({ app, page }) => {
  const path = await app.open(BASE);
  await app.drag(cardIn(page, 'character', 'R-3'), page.locator('[data-class="pawn"]'));
  await app.drag(cardIn(page, 'record', 'R-1'), page.locator('[data-class="state"]'));
  writeFileSync(
    path,
    writeProject(edited(BASE, place(['R-1'], 'controller'), add({ id: 'R-4', text: 'Ping', placedIn: 'record' }))),
  );

  await page.getByRole('button', { name: 'Merge…' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Ping.*1 of them clashes/);
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await page.getByRole('radio', { name: 'Theirs AArenaPlayerController' }).check();
  await page.getByRole('button', { name: 'Settle', exact: true }).click();
  await app.saveProject();
  expect(cardsIn(path)).toEqual([
    'R-1 Kill count controller',
    'R-2 Scoreboard hud',
    'R-3 Health pawn',
    'R-4 Ping record',
  ]);
});
