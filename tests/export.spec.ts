import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, septet, test } from './drivers/test';

const ARENA = 'examples/arena.septet.json';

test('the export dialog previews, copies and saves what the command line writes', async ({ app, page, folder }) => {
  await app.open(ARENA);
  await page.getByRole('button', { name: 'Export…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const save = () => dialog.getByRole('button', { name: 'Save…' }).click();
  await expect(dialog.getByRole('heading', { name: 'Arena: team contract' })).toBeVisible();
  await expect(dialog.getByRole('img', { name: 'Classes' })).toBeAttached();
  expect(await app.accessibilityViolations()).toEqual([]);

  await dialog.getByRole('radio', { name: 'Excel' }).click();
  await dialog.getByRole('combobox', { name: 'Part' }).selectOption('Assignee: UI team');
  await dialog.getByRole('combobox', { name: 'Language' }).selectOption('简体中文');
  const written = join(folder, 'part.xlsx');
  septet(['export', ARENA, '--format', 'xlsx', '--owner', 'UI team', '--lang', 'zh', '-o', written]);
  expect(readFileSync(await app.save(save)).equals(readFileSync(written))).toBe(true);

  await dialog.getByRole('radio', { name: 'Everything' }).check();
  const everything = await app.saveFolder(save);
  await expect(page.getByText(/^Saved \d+ files/)).toBeVisible();
  expect(readdirSync(join(everything, 'diagrams'))).toHaveLength(20);

  await dialog.getByRole('radio', { name: 'Placement table' }).check();
  await dialog.getByRole('button', { name: 'Copy as table' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  await page.evaluate(() =>
    addEventListener('paste', ({ clipboardData }) => {
      document.title = clipboardData?.getData('text/html') ?? '';
    }),
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page).toHaveTitle(/<table.*<td[^>]*>AArenaHUD<\/td>/);
});

test('the web page has an index, folds, searches and shows its diagrams, with no other file @browser', async ({
  chromium,
  folder,
}) => {
  const path = join(folder, 'contract.html');
  septet(['export', 'examples/last-lantern.septet.json', '--format', 'html', '-o', path]);
  const page = await (await chromium()).newPage();
  const requests: string[] = [];
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  const widths = await page
    .getByRole('img')
    .evaluateAll((images: HTMLImageElement[]) => images.map((each) => each.naturalWidth));
  expect(widths.length).toBeGreaterThan(5);
  expect(Math.min(...widths)).toBeGreaterThan(100);

  await page.getByRole('navigation').getByRole('link', { name: 'AKeeper', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'AKeeper Character' })).toBeInViewport();
  const detail = page.getByText('After thirty seconds on the ground they die.').first();
  await expect(detail).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(detail).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('searchbox').fill('THIRTY ground');
  await expect(page.locator('tbody tr:visible')).toHaveText([/void GoDown/]);
  await expect(detail).toBeVisible();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/AKeeper/]);
  expect(requests).toHaveLength(1);
  await page.close();
});

test('an edited contract comes back by the command line and, after a preview, in the app', async ({
  app,
  page,
  write,
}) => {
  const project = write('arena.septet.json', readFileSync(ARENA));
  const sheet = septet(['export', project, '--format', 'csv']).stdout;
  expect(septet(['import', write('same.csv', sheet), '--into', project]).status).toBe(0);
  expect(readFileSync(project, 'utf8')).toBe(readFileSync(ARENA, 'utf8'));

  const edited = write(
    'edited.csv',
    sheet.replace('"AArenaCharacter","Kill count"', '"AArenaPlayerState","Kill count"'),
  );
  await app.open(project);
  await app.drop(edited);
  const dialog = page.getByRole('dialog', { name: 'Changes from edited.csv' });
  await expect(dialog.getByRole('insertion')).toHaveText(['AArenaPlayerState', 'Gameplay team']);
  expect(await app.accessibilityViolations()).toEqual([]);
  await dialog.getByRole('button', { name: 'Apply the changes' }).click();
  await expect(page.locator('[data-base="PlayerState"]')).toContainText('Kill count');

  expect(septet(['import', edited, '--into', project]).stdout).toContain('AArenaCharacter → AArenaPlayerState');
  expect(readFileSync(await app.saveProject(), 'utf8')).toBe(readFileSync(project, 'utf8'));
});
