import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Project } from '../schemas/project';
import { type App, expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';
import { sampleProject } from './samples/sample-project';

const record = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' } as const;
const cards = ['Kill count', 'Death count', 'Assist count'].map((text) => ({ text, needs: record }));

const cell = (page: Page, id: string, column: string) =>
  page.getByRole('grid').locator(`[data-requirement="${id}"] [data-column="${column}"]`);
const shownIds = (page: Page) => page.getByRole('grid').locator('[data-column="id"]');

async function openTable(app: App, project: Project): Promise<void> {
  await app.open(project);
  await app.page.getByRole('tab', { name: 'Table' }).click();
  await app.page.getByRole('grid').waitFor();
}

test('the keyboard alone places cards, hears each class’s verdict and edits a text', async ({ app, page }) => {
  await openTable(app, projectWith(cards));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('grid').focus();
  await press('ArrowDown', 'ArrowDown', '6');
  await expect(cell(page, 'R-1', 'problems')).toContainText('dies');
  await expect(page.getByRole('row', { selected: true })).toContainText('Death count');

  await press('Enter');
  await page.keyboard.type('Deaths 1');
  await press('Enter');
  await expect(cell(page, 'R-2', 'text')).toHaveText('Deaths 1');
  await press('Enter', 'x', 'Escape', 'ArrowRight', 'Enter');
  await expect(cell(page, 'R-2', 'text')).toHaveText('Deaths 1');
  await expect(page.getByRole('menuitemcheckbox', { name: /AArenaCharacter.*Error/ })).toBeVisible();
  await page.getByRole('menuitemcheckbox', { name: /AArenaPlayerState.*Best/ }).press('Enter');
  await expect(cell(page, 'R-2', 'class')).toHaveText('AArenaPlayerState');
  await expect(page.getByRole('grid')).toBeFocused();
  await expect(cell(page, 'R-2', 'class')).toHaveId(
    (await page.getByRole('grid').getAttribute('aria-activedescendant')) ?? '',
  );
  expect(await app.accessibilityViolations()).toEqual([]);
});

test('one edit changes every selected row, and one undo takes it back', async ({ app, page }) => {
  await openTable(app, projectWith(cards));
  await cell(page, 'R-1', 'text').click();
  await cell(page, 'R-2', 'text').click({ modifiers: ['Shift'] });
  await cell(page, 'R-2', 'owner').dblclick();
  await page.keyboard.type('Online team');
  await page.keyboard.press('Enter');
  const owners = page.getByRole('grid').locator('[data-column="owner"]');
  await expect(owners).toHaveText(['Online team', 'Online team', '']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(owners).toHaveText(['', '', '']);
});

test('a long table draws only the rows in sight, and sorts, searches and filters them all', async ({ app, page }) => {
  await openTable(app, sampleProject(2000));
  expect(await shownIds(page).count()).toBeLessThan(40);
  await page.getByRole('combobox', { name: 'Group' }).selectOption('No groups');
  await page.getByRole('columnheader', { name: 'ID' }).click({ clickCount: 2 });
  await expect(shownIds(page).first()).toHaveText('R-2000');
  await page.getByRole('grid').press('ControlOrMeta+End');
  await expect(cell(page, 'R-1', 'id')).toBeInViewport();
  await page.getByRole('searchbox', { name: 'Search the table' }).fill('r-1999');
  await expect(shownIds(page)).toHaveText(['R-1999']);
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'Status' }).selectOption('Agreed');
  await expect(page.getByText('No requirement matches')).toBeVisible();
});

test('an owner signs, and a later change of a member shows as a change since', async ({ app, page }) => {
  await openTable(app, projectWith([{ text: 'Kill count', placedIn: 'record', owner: 'Online team' }]));
  const part = page.getByRole('listitem', { name: 'Online team' });
  await page.getByRole('button', { name: 'Signatures' }).click();
  await part.getByRole('button', { name: 'Sign' }).click();
  await expect(part).toContainText('Not signed');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Online lead');
  await part.getByRole('button', { name: 'Sign' }).click();
  await expect(part).toContainText(/Online lead, \d{4}-\d\d-\d\d/);
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.keyboard.press('Escape');

  await cell(page, 'R-1', 'text').click();
  await page.getByRole('textbox', { name: 'Member' }).fill('Score');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'Exports say CurrentScore' })).toBeVisible();
  await page.getByRole('button', { name: 'Signatures' }).click();
  await expect(part).toContainText('Changed: R-1');
  await page.keyboard.press('Escape');
  const saved = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(saved).toMatchObject({ signatures: [{ name: 'Online lead' }], requirements: [{ needs: { kind: 'data' } }] });
});
