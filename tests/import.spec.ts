import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, septet, test } from './drivers/test';
import { docxOf, paragraph, pdfOf, xlsxOf } from './samples/documents';
import { projectWith } from './samples/project-with';

const importKeys = (page: Page) => () => page.keyboard.press('ControlOrMeta+i');
const preview = (page: Page) => page.getByRole('dialog', { name: /^Import/ });
const cardsIn = (path: string): { id: string; text: string; placedIn?: string }[] =>
  JSON.parse(readFileSync(path, 'utf8')).requirements;

async function accept(page: Page): Promise<void> {
  await preview(page).locator('[type=submit]').press('Enter');
  await expect(page.getByText(/^Imported: /)).toBeVisible();
}

test('Word, Excel and Chinese PDF are read by the built app and the built command alike @both', async ({
  app,
  page,
  write,
  folder,
}) => {
  const paths = [
    write('a.docx', docxOf(paragraph('Oars break'))),
    write(
      'b.xlsx',
      await xlsxOf({
        Sheet1: [
          ['ID', 'Requirement'],
          ['B-1', 'Sails tear'],
          ['B-2', { richText: [{ text: 'Rafts fly', font: { strike: true } }] }],
        ],
      }),
    ),
    write('c.pdf', pdfOf([[[72, 200, '木筏随水流漂移']]])),
  ];
  await app.pick(paths, importKeys(page));
  await expect(preview(page).getByRole('button', { name: 'Add 3 cards' })).toBeFocused();
  await accept(page);
  const cards = cardsIn(await app.saveProject());
  expect(cards.map(({ id, text }) => `${id} ${text}`)).toEqual([
    'R-1 Oars break',
    'B-1 Sails tear',
    'R-2 木筏随水流漂移',
  ]);
  expect(await septet(['import', ...paths, '-o', `${folder}/cli.septet.json`])).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(cardsIn(`${folder}/cli.septet.json`)).toEqual(cards);
});

test('the preview ticks sections, joins, splits, restores and chooses columns, and one undo takes it all back', async ({
  app,
  page,
  write,
}) => {
  await app.open(projectWith([]));
  const text =
    '# Sea\n- Oars break\n- Sails tear\n- Rafts drift. They spin.\n- Version 2\n# Later\n- Whales\n# Parts\n| Part | Where |\n|-|-|\n| Rudder | Pawn |';
  await app.pick(write('raft.md', text), importKeys(page));
  const row = (words: string) => preview(page).locator('[data-entry]', { hasText: words });
  await preview(page).getByRole('checkbox', { name: 'Later' }).uncheck();
  await row('Oars break').getByRole('button', { name: 'Join with the next card' }).click();
  await row('Rafts drift').getByRole('button', { name: 'Split into several cards' }).click();
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.getByRole('tab', { name: 'Left out (1)' }).click();
  await page.getByRole('button', { name: 'Make a card' }).click();
  await page.getByRole('tab', { name: 'Tables (1)' }).click();
  await page.getByLabel('Where').selectOption('Class');
  await expect(page.getByText('First card: Rudder', { exact: true })).toBeVisible();
  await accept(page);
  const cards = cardsIn(await app.saveProject());
  expect(cards.map(({ text }) => text)).toEqual([
    'Oars break; Sails tear',
    'Rafts drift.',
    'They spin.',
    'Version 2',
    'Rudder',
  ]);
  expect(cards.at(-1)?.placedIn).toBe('pawn');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.locator('[data-requirement]')).toHaveCount(0);
});

test('a new version shows what is new, reworded and gone, and the pane shows what is not placed', async ({
  app,
  page,
  write,
}) => {
  await app.pick(write('raft.md', '# Sea monsters\n- Oars break after 5 hits\n- Sails tear'), importKeys(page));
  await accept(page);
  await app.drag(page.locator('[data-requirement="R-1"]').first(), page.locator('[data-class="pawn"]'));
  await app.pick(write('raft.md', '# Sea monsters\n- Oars break after 8 hits\n- Whales dive'), importKeys(page));
  await expect(preview(page).locator('[data-entry]')).toHaveText([
    /5 hits.*8 hits.*reworded/,
    /Whales dive.*new/,
    /Sails tear.*the card stays/,
  ]);
  await accept(page);

  await page.getByRole('tab', { name: 'Document' }).click();
  await expect(page.locator('[data-passage][data-label="Pawn"]')).toHaveText('Oars break after 8 hits');
  await expect(page.locator('[data-passage][data-state="unplaced"]')).toHaveText('Whales dive');
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.locator('[data-block="0"]').dblclick({ position: { x: 70, y: 22 } });
  await page.getByRole('button', { name: 'Make a card' }).click();
  await expect(page.locator('[data-passage="R-4"]')).toHaveText('monsters');
});

test('a rewording is unpaired and paired by hand, and a card whose passage is gone is marked', async ({
  app,
  page,
  write,
}) => {
  await app.pick(
    write('raft.md', '- Oars break\n- Kill count\n- Sails tear\n- Rafts drift\n- Anchors hold'),
    importKeys(page),
  );
  await accept(page);
  const next =
    '- Oars break\n- Number of kills\n- Sails tear\n- Whales dive\n- Anchors hold\n- The current moves boats';
  await app.pick(write('raft.md', next), importKeys(page));
  const entries = preview(page).locator('[data-entry]');
  await expect(entries).toHaveText([/Kill count.*Number of kills/, /Rafts drift.*Whales dive/, /The current/]);
  for (const at of [1, 0]) await entries.nth(at).getByRole('button', { name: 'Unpair' }).click();
  await entries.filter({ hasText: 'Rafts drift' }).getByRole('button', { name: 'Pair…' }).click();
  await page.getByRole('button', { name: 'The current moves boats' }).click();
  await expect(page.getByRole('dialog', { name: /^Which is the new wording/ })).toHaveCount(0);
  await preview(page).locator('[type=submit]').click();
  await expect(page.locator('[data-requirement="R-4"]').first()).toContainText('The current moves boats');
  const gone = page.locator('[data-requirement="R-2"]').first();
  await expect(gone).toContainText('Passage gone');
  await gone.click();
  await page.getByRole('button', { name: 'Keep the card' }).first().click();
  await expect(gone).not.toContainText('Passage gone');
});

test('a file that cannot be read says why, and long work can be cancelled @browser', async ({ app, page, write }) => {
  await app.pick(write('old.docx', 'Kill count'), importKeys(page));
  await expect(page.getByText('old.docx is not a Word document')).toBeVisible();
  // The PDF reader never arrives, so the work lasts however fast the machine is.
  await page.context().route('**/read-pdf-*.js', () => undefined);
  await app.pick(write('long.pdf', pdfOf([[[72, 400, 'Oars break']]])), importKeys(page));
  await expect(page.getByRole('progressbar', { name: 'Reading long.pdf' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('rich text from the clipboard keeps its headings and lists', async ({ app, page }) => {
  await page
    .locator('main')
    .first()
    .evaluate((main) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'Sea\nIn a storm:\nSails tear');
      clipboardData.setData('text/html', '<h2>Sea</h2><ul><li>In a storm:<ul><li>Sails tear</li></ul></li></ul>');
      main.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
  await accept(page);
  expect(cardsIn(await app.saveProject())).toMatchObject([{ section: 'Sea', text: 'In a storm: Sails tear' }]);
});

test('the values that a document only implies are offered after it, and none is added unasked', async ({
  app,
  page,
  write,
}) => {
  await app.pick(
    write('raft.md', '- The first team to 500 points wins\n- The HUD shows both team scores'),
    importKeys(page),
  );
  await accept(page);
  await page
    .getByRole('dialog', { name: 'Values that the design implies' })
    .getByRole('button', { name: 'Not now' })
    .click();
  expect(cardsIn(await app.saveProject())).toHaveLength(2);
});

test('the preview shows the detected encoding, and reads the document again in another', async ({
  app,
  page,
  write,
}) => {
  const big5 = Buffer.from('aab1ae61a6baa460abe1a454acedb45faca1', 'hex');
  await app.pick([write('rules.txt', big5)], importKeys(page));
  const encoding = preview(page).getByLabel('Encoding');
  await expect(encoding).toHaveValue('big5');
  await encoding.selectOption('utf-8');
  await expect(page.getByText('rules.txt cannot be read as utf-8')).toBeVisible();
  await expect(encoding).toHaveValue('big5');
  await encoding.selectOption('windows-1252');
  await expect(encoding).toHaveValue('windows-1252');
  await expect(preview(page)).not.toContainText('玩家死亡後三秒復活');
  await encoding.selectOption('big5');
  await expect(preview(page)).toContainText('玩家死亡後三秒復活');
  await accept(page);
  expect(cardsIn(await app.saveProject()).map(({ text }) => text)).toEqual(['玩家死亡後三秒復活']);
});
