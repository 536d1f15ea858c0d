import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { journalEntry } from '../formats/project/journal-entries';
import { writeProject } from '../formats/project/write-project';
import { expectProject, renameProject } from './drivers/rename-project';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

const ARENA = projectWith([{ text: 'Kill count' }]);
const THEIRS = writeProject({ ...ARENA, name: 'Duel' });

async function journalled(folder: string, text: string): Promise<void> {
  const journals = join(folder, 'user-data', 'journals');
  const names = () => (existsSync(journals) ? readdirSync(journals).filter((name) => name.endsWith('.jsonl')) : []);
  await expect.poll(() => names().some((name) => readFileSync(join(journals, name)).includes(text))).toBe(true);
}

async function journalledInBrowser(page: Page, text: string): Promise<void> {
  const entries = () =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise<IDBDatabase>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const journals = await result(indexedDB.open('journals'));
      return String(await result(journals.transaction('entries').objectStore('entries').getAll()));
    });
  await expect.poll(entries).toContain(text);
}

test.describe('@desktop', () => {
  test('after a kill, the next start offers back an untitled project', async ({ launch, folder }) => {
    const first = await launch();
    await first.page.getByRole('button', { name: /^Arena/ }).click();
    await renameProject(first.page, 'Colosseum');
    await journalled(folder, 'Colosseum');
    await renameProject(first.page, 'Hippodrome');
    await journalled(folder, 'Hippodrome');
    await first.close();

    const second = await launch();
    await expect(second.page.getByRole('alert')).toContainText('Septet closed before');
    expect(await second.accessibilityViolations()).toEqual([]);
    await second.page.getByRole('button', { name: 'Restore' }).click();
    await expect(second.page).toHaveTitle('• Hippodrome — Septet');
    const saved = JSON.parse(readFileSync(await second.saveProject(), 'utf8'));
    expect(saved).toEqual({ ...JSON.parse(readFileSync('examples/arena.septet.json', 'utf8')), name: 'Hippodrome' });
    await expect.poll(() => readdirSync(join(folder, 'user-data', 'journals'))).toEqual([]);
  });

  test('restored work does not replace what reached its file meanwhile', async ({ launch, folder }) => {
    const first = await launch();
    const path = await first.open(ARENA);
    await renameProject(first.page, 'Colosseum');
    await journalled(folder, 'Colosseum');
    await first.close();
    expect(readdirSync(dirname(path))).toEqual(['project.septet.json']);
    writeFileSync(path, THEIRS);

    const { page } = await launch({ args: [path] });
    await expectProject(page, 'Duel');
    await page.getByRole('button', { name: 'Restore' }).click();
    await expectProject(page, 'Colosseum');
    await expect(page.getByRole('alert')).toHaveText([/has changed on disk, and you have unsaved changes/]);
  });

  test('a journal whose work was saved is no conflict, and a damaged one says so and is kept', async ({
    launch,
    write,
  }) => {
    const [renamed, later] = ['Colosseum', 'Hippodrome'].map((name) => ({ ...ARENA, name }));
    const path = write('arena.septet.json', writeProject(renamed));
    const journal = (header, ...more) => {
      const lines = [JSON.stringify(header), journalEntry(undefined, ARENA), journalEntry(ARENA, renamed), ...more, ''];
      return write(`user-data/journals/${crypto.randomUUID()}.jsonl`, lines.join('\n'));
    };
    const whole = journal({ title: 'arena.septet.json', path });
    const damaged = journal({ title: 'Draft' }, '\0\0', journalEntry(renamed, later));
    const { page } = await launch();
    const alert = (text: string) => page.getByRole('alert').filter({ hasText: text });

    await alert('were kept').getByRole('button', { name: 'Restore' }).click();
    await expect.poll(() => existsSync(whole)).toBe(false);
    await expect(page).toHaveTitle('arena.septet.json — Septet');
    await expect(page.getByRole('alert')).toHaveText([/before Draft was saved. Its recovery copy is damaged/]);

    await page.getByRole('button', { name: 'Restore' }).click();
    await expect(alert('Only a part of your changes')).toBeVisible();
    await expect(page).toHaveTitle('• Colosseum — Septet');
    expect(existsSync(damaged)).toBe(true);
  });

  test('a page that crashes comes back and offers its work', async ({ launch, folder }) => {
    const app = await launch();
    await app.open(ARENA);
    await renameProject(app.page, 'Colosseum');
    await journalled(folder, 'Colosseum');
    // Playwright cannot follow a page past its crash.
    await app.electron.evaluate(({ webContents }) => {
      const [contents] = webContents.getAllWebContents();
      if (!contents) return undefined;
      process.kill(contents.getOSProcessId(), 'SIGKILL');
      return new Promise<void>((resolve) => contents.once('did-finish-load', () => resolve()));
    });
    const text = () =>
      app.electron.evaluate(({ webContents }) =>
        webContents.getAllWebContents()[0]?.executeJavaScript('document.body.innerText'),
      );
    await expect.poll(text).toContain('Septet closed before project.septet.json was saved');
  });

  test('a read-only file, a vanished folder and a full disk are explained, and the work is kept', async ({
    launch,
    folder,
  }) => {
    const app = await launch();
    const { page } = app;
    const alert = (text: string) => page.getByRole('alert').filter({ hasText: text });
    const path = await app.open(ARENA);
    await renameProject(page, 'Colosseum');

    chmodSync(path, 0o444);
    await page.keyboard.press('ControlOrMeta+s');
    await expect(alert('it is read-only')).toBeVisible();
    expect(readFileSync(path, 'utf8')).toBe(writeProject(ARENA));

    rmSync(dirname(path), { recursive: true });
    await expect(alert('has been moved or deleted')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+s');
    await expect(alert('its folder is not there')).toBeVisible();

    if (process.platform === 'linux') {
      symlinkSync('/dev/full', join(folder, 'full.septet.json'));
      await app.willSaveTo(join(folder, 'full.septet.json'));
      await app.clickMenu('file.save-as');
      await expect(alert('the disk is full')).toBeVisible();
    }

    await expect(page).toHaveTitle('• project.septet.json — Septet');
    const rescued = await app.save(() => alert('read-only').getByRole('button', { name: 'Save as…' }).click());
    expect(readFileSync(rescued, 'utf8')).toBe(writeProject({ ...ARENA, name: 'Colosseum' }));
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('a window with no edits follows its file, but not into a broken version', async ({ app, page }) => {
    const path = await app.open(ARENA);
    writeFileSync(path, THEIRS);
    await expectProject(page, 'Duel');
    await expect(page).toHaveTitle('project.septet.json — Septet');
    writeFileSync(path, `<<<<<<< ours\n${THEIRS}`);
    await expect(page.getByRole('alert')).toContainText('has changed on disk and cannot be read');
    await expectProject(page, 'Duel');
    writeFileSync(path, THEIRS.replaceAll('\n', '\r\n'));
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(page).toHaveTitle('project.septet.json — Septet');
  });

  test('a save asks before it replaces a teammate’s version', async ({ app, page }) => {
    const path = await app.open(ARENA);
    await renameProject(page, 'Colosseum');
    writeFileSync(path, THEIRS);
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByRole('dialog')).toContainText('project.septet.json has changed on disk');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(readFileSync(path, 'utf8')).toBe(THEIRS);
    await page.keyboard.press('ControlOrMeta+s');
    await page.getByRole('button', { name: 'Replace' }).click();
    await expect(page).toHaveTitle('project.septet.json — Septet');
    expect(readFileSync(path, 'utf8')).toBe(writeProject({ ...ARENA, name: 'Colosseum' }));
  });
});

test.describe('@browser', () => {
  test('a view that fails leaves the project and the other views working', async ({ app, page, pageErrors }) => {
    await app.open(ARENA);
    await renameProject(page, 'Colosseum');
    await page.route('**/assets/diagram*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw 1' }),
    );
    await page.getByRole('tab', { name: 'Diagrams' }).click();
    await expect(page.getByText('This part of the window has failed')).toBeVisible();
    expect(pageErrors.splice(0)).not.toEqual([]);
    await page.getByRole('tab', { name: 'Board' }).click();
    await expect(page.locator('[data-requirement="R-1"]')).toBeVisible();
    expect(readFileSync(await app.saveProject(), 'utf8')).toBe(writeProject({ ...ARENA, name: 'Colosseum' }));
  });

  test('a tab that ends with unsaved work offers it back, but a tab that is still open keeps its own', async ({
    app,
    page,
  }) => {
    await app.open(ARENA);
    await renameProject(page, 'Colosseum');
    await journalledInBrowser(page, 'Colosseum');
    await renameProject(page, 'Hippodrome');
    await journalledInBrowser(page, 'Hippodrome');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByRole('button', { name: /^Arena/ }).click();
    await expectProject(other, 'Arena');
    await expect(other.getByRole('alert')).toHaveCount(0);

    await page.close();
    await other.reload();
    await other.getByRole('button', { name: 'Restore' }).click();
    await expect(other).toHaveTitle('• Hippodrome — Septet');
    await expect(other.getByRole('alert')).toHaveCount(0);
  });

  test('a browser with file pickers saves in place, and asks before it replaces a change', async ({ page }) => {
    // The browser's private file system gives the same kind of handle as its picker does.
    const file = await page.evaluateHandle(async () => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle('a.septet.json', { create: true });
      Object.defineProperty(navigator, 'webdriver', { value: false });
      window.showOpenFilePicker = async () => [handle];
      return handle;
    });
    const read = () => file.evaluate(async (handle) => (await handle.getFile()).text());
    const write = (text: string) =>
      file.evaluate(async (handle, text) => new Blob([text]).stream().pipeTo(await handle.createWritable()), text);

    await write(writeProject(ARENA));
    await page.keyboard.press('ControlOrMeta+o');
    await renameProject(page, 'Colosseum');
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page).toHaveTitle('a.septet.json — Septet');
    expect(await read()).toBe(writeProject({ ...ARENA, name: 'Colosseum' }));

    await renameProject(page, 'Hippodrome');
    await write(THEIRS);
    await page.keyboard.press('ControlOrMeta+s');
    await expect(page.getByRole('dialog')).toContainText('a.septet.json has changed on disk');
    expect(await read()).toBe(THEIRS);

    await journalledInBrowser(page, 'Hippodrome');
    page.on('dialog', (leave) => leave.accept());
    await page.reload();
    await page.getByRole('button', { name: 'Restore' }).click();
    await expectProject(page, 'Hippodrome');
    await expect(page.getByRole('alert')).toHaveText([/a.septet.json has changed on disk, and you have unsaved/]);
  });
});
