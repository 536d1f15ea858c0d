import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Project } from '../schemas/project';
import { type App, expect, septet, test } from './drivers/test';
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
  await press('ArrowDown', 'ArrowDown', 'ArrowRight');
  await page.keyboard.type('char');
  await press('ArrowDown', 'ArrowLeft');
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

test('cells are typed in, cleared, copied and pasted as in a spreadsheet', async ({ app, page }) => {
  await openTable(app, projectWith(cards.map((card) => ({ ...card, placedIn: 'record' }))));
  const column = (name: string) => page.getByRole('grid').locator(`[data-column="${name}"]`);
  await cell(page, 'R-1', 'owner').click();
  await page.keyboard.type('Alex');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('50');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Deaths\n');
  await expect(column('owner')).toHaveText(['Alex', '50', '']);
  await expect(cell(page, 'R-2', 'symbol')).toHaveText('Deaths');
  await cell(page, 'R-1', 'id').click();
  await page.keyboard.type('x50');
  await page.keyboard.press('Delete');
  await expect(column('class')).toHaveText(Array(3).fill('AArenaPlayerState'));

  await cell(page, 'R-1', 'status').hover();
  await page.mouse.down();
  await cell(page, 'R-2', 'owner').hover();
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('Delete');
  await expect(column('owner')).toHaveText(['', '', '']);
  await cell(page, 'R-3', 'text').click();
  await cell(page, 'R-2', 'status').click();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(column('owner')).toHaveText(['', 'Alex', '50']);

  await page.evaluate(() =>
    navigator.clipboard.writeText('R-3\t"Assists,\nall"\tHUD\r\nR-1\tKills\tWizard\r\nR-9\tNew\t\r\n'),
  );
  await cell(page, 'R-1', 'id').click();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(column('text')).toHaveText(['Kills', 'Death count', 'Assists, all']);
  await expect(cell(page, 'R-3', 'class')).toHaveText('AArenaHUD');
  await expect(page.getByText('Class is unchanged where it would say “Wizard”')).toBeVisible();
  await expect(page.getByText('2 cells were not pasted')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(column('text')).toHaveText(['Kill count', 'Death count', 'Assist count']);
});

test('a bulk edit reaches the rows that are shown, and keeps their other features', async ({ app, page }) => {
  const tagged = [
    { text: 'Kill count', owner: 'QA', tags: ['Score'] },
    { text: 'Death count', tags: ['Respawn'] },
    { text: 'Health bar' },
  ];
  await openTable(app, projectWith(tagged));
  await cell(page, 'R-1', 'text').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.getByRole('searchbox', { name: 'Search the table' }).fill('count');
  await expect(shownIds(page)).toHaveCount(2);
  await cell(page, 'R-1', 'owner').dblclick();
  await page.keyboard.press('Enter');
  await page.keyboard.press('End');
  await page.keyboard.type('HUD\n');
  expect(JSON.parse(readFileSync(await app.saveProject(), 'utf8')).requirements).toEqual([
    { id: 'R-1', text: 'Kill count', owner: 'QA', tags: ['HUD'] },
    { id: 'R-2', text: 'Death count', owner: 'QA', tags: ['Respawn', 'HUD'] },
    { id: 'R-3', text: 'Health bar' },
  ]);
});

test('a sheet is read again in the encoding that the user chooses', async ({ app, page }) => {
  const path = await app.open(projectWith(cards));
  const sheet = septet(['export', path, '--format', 'csv']).stdout.replace(/[^\0-\x7f]/g, '');
  writeFileSync(`${path}.csv`, sheet.replace('Kill count', '\xbb\xf7\xc9\xb1\xca\xfd'), 'latin1');
  expect(septet(['import', `${path}.csv`, '--into', path, '--dry-run']).stderr).toContain('--encoding');
  await app.drop(`${path}.csv`);
  await page.getByLabel('Encoding').selectOption('gb18030');
  await expect(page.getByRole('insertion')).toHaveText('击杀数');
  await page.getByRole('button', { name: 'Apply the changes' }).click();
  await expect(page.locator('[data-requirement="R-1"]')).toContainText('击杀数');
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
  await page.getByRole('combobox', { name: 'Member' }).fill('Score');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'Exports say CurrentScore' })).toBeVisible();
  await page.getByRole('button', { name: 'Signatures' }).click();
  await expect(part).toContainText('Changed: R-1');
  await page.keyboard.press('Escape');
  const saved = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(saved).toMatchObject({ signatures: [{ name: 'Online lead' }], requirements: [{ needs: { kind: 'data' } }] });
});
