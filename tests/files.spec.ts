import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeProject } from '../formats/project/write-project';
import { desktopCommand } from './drivers/desktop-app';
import { expectProject, renameProject } from './drivers/rename-project';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

const ARENA = projectWith([{ text: 'Kill count' }]);
const nameIn = (path: string): string => JSON.parse(readFileSync(path, 'utf8')).name;

test('a project opens and saves with no byte changed, and is unsaved only while it differs @both', async ({ app }) => {
  const { page } = app;
  const opened = readFileSync(await app.open(ARENA), 'utf8');
  await renameProject(page, 'Colosseum');
  await expect(page).toHaveTitle('• project.septet.json — Septet');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page).toHaveTitle('project.septet.json — Septet');
  expect(readFileSync(await app.saveProject(), 'utf8')).toBe(opened);
});

test('a dropped project opens, and a broken one leaves the open one alone @both', async ({ app, page, write }) => {
  await app.drop(write('竞技场.septet.json', writeProject(ARENA)));
  await expect(page).toHaveTitle('竞技场.septet.json — Septet');
  await app.drop(write('cut.septet.json', writeProject(ARENA).slice(0, 90)));
  await expect(page.getByRole('alert')).toContainText('cut.septet.json');
  await expect(page).toHaveTitle('竞技场.septet.json — Septet');
});

test('unsaved work is asked about before another project takes its place @desktop', async ({ launch, write }) => {
  const path = write('game/arena.septet.json', writeProject(ARENA));
  const app = await launch({ args: ['game/arena.septet.json'] });
  const { page } = app;
  await renameProject(page, 'Colosseum');
  await app.clickMenu('file.close');
  await expect(page.getByRole('dialog')).toContainText('Save your changes to arena.septet.json?');
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.keyboard.press('Escape');
  await expectProject(page, 'Colosseum');
  expect(nameIn(path)).toBe('Arena');

  const other = write('duel.septet.json', writeProject({ ...ARENA, name: 'Duel' }));
  await app.pick(other, () => app.clickMenu('file.open'));
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).press('Enter');
  await expectProject(page, 'Duel');
  expect(nameIn(path)).toBe('Colosseum');
  expect(readdirSync(dirname(path))).toEqual(['arena.septet.json']);

  await app.clickMenu('file.recent');
  await page.getByRole('button', { name: /^arena.septet.json/ }).click();
  await expectProject(page, 'Colosseum');
});

test('Save as completes the extension, and later saves go to the new file @desktop', async ({ launch, folder }) => {
  const app = await launch();
  const first = await app.open(ARENA);
  await app.willSaveTo(join(folder, 'copy'));
  await app.clickMenu('file.save-as');
  await expect(app.page).toHaveTitle('copy.septet.json — Septet');
  await renameProject(app.page, 'Colosseum');
  await app.saveProject();
  expect([nameIn(first), nameIn(join(folder, 'copy.septet.json'))]).toEqual(['Arena', 'Colosseum']);
});

test('a file dialog starts where the last one ended, even after a restart @desktop', async ({ launch }) => {
  const first = await launch();
  const path = await first.open(ARENA);
  await first.close();
  const { electron, page } = await launch();
  const starts = await electron.evaluateHandle(({ dialog }) => {
    const starts = [];
    const showOpenDialog = async (_window, { defaultPath }) => {
      starts.push(defaultPath);
      return { canceled: true, filePaths: [] };
    };
    Object.assign(dialog, { showOpenDialog });
    return starts;
  });
  await page.keyboard.press('ControlOrMeta+o');
  await expect.poll(() => starts.jsonValue()).toEqual([dirname(path)]);
});

test('quitting asks about unsaved work, and what is given up is not offered back @desktop', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const journals = join(folder, 'user-data', 'journals');
  const path = await app.open(ARENA);
  await renameProject(app.page, 'Colosseum');
  await expect.poll(() => existsSync(journals) && readdirSync(journals).length).toBe(1);
  await app.electron.evaluate(({ app }) => app.quit());
  await app.page.getByRole('button', { name: 'Cancel' }).click();
  await app.electron.evaluate(({ app }) => app.quit());
  const closed = app.electron.waitForEvent('close');
  await app.page.getByRole('button', { name: 'Don’t save' }).dispatchEvent('click');
  await closed;
  expect(nameIn(path)).toBe('Arena');
  expect(readdirSync(journals)).toEqual([]);
});

test('a second start hands its project over, and no two windows share a file @desktop', async ({
  launch,
  folder,
  write,
}) => {
  const arena = write('arena.septet.json', writeProject(ARENA));
  write('more/竞技场 Bob’s v2.septet.json', writeProject({ ...ARENA, name: 'Duel' }));
  const app = await launch({ args: [arena] });
  await renameProject(app.page, 'Colosseum');

  const opened = app.electron.waitForEvent('window');
  const [program, ...args] = desktopCommand(folder, { args: [arena, '竞技场 Bob’s v2.septet.json'] });
  expect(spawnSync(program, args, { cwd: join(folder, 'more') }).status).toBe(0);
  const second = await opened;
  await expectProject(second, 'Duel');
  expect(app.electron.windows()).toHaveLength(2);

  await app.pick(arena, () => second.keyboard.press('ControlOrMeta+o'));
  await expect(second.getByRole('alert')).toContainText('arena.septet.json is open in another window');
  await app.willSaveTo(arena);
  await second.getByRole('button', { name: 'Dismiss' }).click();
  await second.keyboard.press('ControlOrMeta+Shift+s');
  await expect(second.getByRole('alert')).toContainText('arena.septet.json is open in another window');
  await expectProject(second, 'Duel');
  await expectProject(app.page, 'Colosseum');
  expect(nameIn(arena)).toBe('Arena');
});

test('the menu bar follows the language, and its Undo undoes typing in a text field @desktop', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.open(ARENA);
  await renameProject(page, 'Colosseum');
  await page.getByTitle('Project settings').click();
  const field = page.getByRole('textbox', { name: 'Name', exact: true });
  await field.press('End');
  await field.pressSequentially('s');
  await app.clickMenu('edit.undo');
  await expect(field).toHaveValue('Colosseum');
  await page.keyboard.press('Escape');
  await expect(field).toBeHidden();
  await app.clickMenu('edit.undo');
  await expectProject(page, 'Arena');

  await app.clickMenu('language.zh');
  const editMenu = () =>
    app.electron.evaluate(({ Menu }) => {
      const items = Menu.getApplicationMenu()?.getMenuItemById('edit')?.submenu?.items;
      return items?.filter(({ role }) => role).map(({ role, label }) => `${role} ${label}`);
    });
  await expect.poll(editMenu).toEqual(['cut 剪切', 'copy 复制', 'paste 粘贴']);
});
