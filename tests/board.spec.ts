import { readFileSync } from 'node:fs';
import { applyEdits } from '../core/edits/apply-edits';
import { classEdits, proposeClasses } from '../core/propose/classes';
import { box, card, problem } from './drivers/board';
import { renameProject } from './drivers/rename-project';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';
import { sampleProject } from './samples/sample-project';

const cards = (...texts) => projectWith(texts.map((text) => ({ text })));
const saved = async (app) => JSON.parse(readFileSync(await app.saveProject(), 'utf8'));

test('a new project is started, typed into and placed by keyboard alone @both', async ({ app, page }) => {
  await page.getByRole('button', { name: /New project/ }).press('Enter');
  await page.keyboard.type('Sky Race');
  await page.getByLabel('Players').fill('4');
  await page.keyboard.press('Enter');
  await expect(box(page, 'mode')).toContainText('ASkyRaceGameMode');
  await expect(page.getByRole('button', { name: 'Dedicated server · 4 players' })).toBeVisible();

  await page.keyboard.press('n');
  await expect(page.getByLabel('The new requirement')).toBeFocused();
  for (const text of ['Kill count', 'Respawn 3 s after death', 'Hand-painted look']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('Escape');
  for (const key of ['Home', 'Enter', '1', 'x']) await page.keyboard.press(key);

  const { requirements } = await saved(app);
  expect(requirements.map(({ placedIn, skip }) => placedIn ?? skip)).toEqual(['record', 'mode', true]);
});

test('every class gives its verdict on a card in the air, and Escape puts the card back', async ({ app, page }) => {
  await app.open(cards('Kill count'));
  await app.drag(card(page, 'R-1'), box(page, 'character'), async () => {
    await expect(page.locator('[data-verdict]')).toHaveCount(9);
    await expect(box(page, 'record')).toHaveAttribute('data-verdict', 'best');
    await expect(box(page, 'character')).toHaveAttribute('data-verdict', 'error');
    await page.keyboard.press('Escape');
    await expect(page.locator('[data-verdict]')).toHaveCount(0);
  });
  await expect(card(page.getByRole('listbox', { name: 'To place' }), 'R-1')).toBeVisible();
});

test('several cards are dragged in, between classes and back, each time as one step @both', async ({ app, page }) => {
  await app.open(cards('Kill count', 'Death count', 'Assist count'));
  await card(page, 'R-1').click();
  await card(page, 'R-3').click({ modifiers: ['Shift'] });
  await card(page, 'R-2').click({ modifiers: ['ControlOrMeta'] });
  await app.drag(card(page, 'R-1'), box(page, 'pawn'));
  const dragBoth = async (to) => {
    await card(page, 'R-1').click();
    await card(page, 'R-3').click({ modifiers: ['Shift'] });
    await app.drag(card(page, 'R-3'), to);
  };
  await dragBoth(box(page, 'record'));
  await expect(box(page, 'record').getByRole('option')).toHaveText([/Kill/, /Assist/]);
  await dragBoth(page.locator('[data-drop="list"]'));
  await expect(page.getByText('0 of 3 placed')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(box(page, 'pawn').getByRole('option')).toHaveCount(2);
});

test('a card that cannot be judged looks unchecked until its question is answered', async ({ app, page }) => {
  await app.open(projectWith([{ text: 'Zorp', placedIn: 'hud' }]));
  await expect(card(page, 'R-1').getByRole('img', { name: 'Unchecked' })).toBeVisible();
  await card(page, 'R-1').click();
  await page.getByRole('radio', { name: 'Rule' }).click();
  await expect(problem(page, 'ui-holds-logic')).toBeVisible();
});

test('rewording a card judges it again, in one undo step, and Escape takes the words back', async ({ app, page }) => {
  await app.open(projectWith([{ text: 'Health', placedIn: 'character' }]));
  await card(page, 'R-1').dblclick();
  await expect(page.getByLabel('Text of the requirement')).toBeFocused();
  await page.keyboard.type('Kill');
  await expect(card(page, 'R-1')).toContainText('Kill');
  await page.keyboard.type(' count');
  await expect(problem(page, 'lost-on-respawn')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(card(page, 'R-1')).toContainText('Health');

  await page.keyboard.press('F2');
  await expect(page.getByLabel('Text of the requirement')).toBeFocused();
  await page.keyboard.type('Oops');
  await expect(card(page, 'R-1')).toContainText('Oops');
  await page.keyboard.press('Escape');
  await expect(card(page, 'R-1')).toContainText('Health');
});

test('the Enter that ends a Chinese composition adds no card', async ({ app, page }) => {
  await app.open(cards());
  await page.keyboard.press('n');
  await expect(page.getByLabel('The new requirement')).toBeFocused();
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'jisha', selectionStart: 5, selectionEnd: 5 });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await keyboard.send('Input.insertText', { text: '击杀数' });
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-requirement]')).toHaveText([/击杀数.*PlayerState/]);
});

test('cards are tagged, filtered, searched and found from the palette', async ({ app, page }) => {
  await app.open(projectWith([{ text: 'Kill count', placedIn: 'record' }, { text: 'Health' }, { text: '剩余时间' }]));
  const shown = page.locator('[data-requirement]');
  await card(page, 'R-1').click();
  await page.getByLabel(/Features/).fill('scoring');
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.getByRole('menuitemcheckbox', { name: /scoring/ }).click();
  await expect(shown).toHaveText([/Kill count/]);

  await page.getByRole('button', { name: /Search or run/ }).click();
  await page.keyboard.type('heal');
  await page.keyboard.press('Enter');
  await expect(card(page, 'R-2')).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('searchbox').fill('余时');
  await expect(shown).toHaveText([/剩余时间/]);
});

test('an enemy made from cards keeps its controller when its proposed parent is cleared', async ({ app, page }) => {
  const project = projectWith([{ text: 'The zombie chases the player.', section: 'Enemies › Zombie' }]);
  await app.open(applyEdits(project, classEdits(project, proposeClasses(project).slice(0, 2))));
  await card(page, 'R-1').click({ button: 'right' });
  await page.getByRole('menuitem', { name: /New class from/ }).click();
  await page.getByRole('dialog').getByLabel('Parent class').selectOption('');
  await page.getByRole('dialog').getByLabel('Name').press('Enter');
  const [controller, , zombie] = (await saved(app)).classes.slice(-3);
  expect([zombie.name, zombie.parent, zombie.possessedBy]).toEqual(['AZombie', undefined, controller.id]);
});

test('a class is made from cards, renamed, moved, resized and removed', async ({ app, page }) => {
  await app.open(cards('Capture progress of the point'));
  await card(page, 'R-1').click({ button: 'right' });
  await page.getByRole('menuitem', { name: /New class from/ }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('ACapturePoint');
  await page.keyboard.press('Enter');
  const made = page.locator('[data-base="Actor"]', { hasText: 'ACapturePoint' });
  await expect(card(made, 'R-1')).toBeVisible();
  await page.getByLabel('Assignee').fill('Level team');

  const before = await made.boundingBox();
  await made.getByRole('button').hover();
  await page.mouse.down();
  await page.mouse.move(before.x + 150, before.y + 90, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await made.boundingBox()).y).toBeGreaterThan(before.y + 30);
  const moved = await made.boundingBox();
  await made.locator('.react-flow__resize-control').hover();
  await page.mouse.down();
  await page.mouse.move(moved.x + moved.width + 80, moved.y + moved.height + 20, { steps: 4 });
  await page.mouse.up();

  const { classes, layout } = await saved(app);
  expect(classes.at(-1)).toMatchObject({ name: 'ACapturePoint', owner: 'Level team' });
  expect(layout[classes.at(-1).id].width).toBeGreaterThan(220);

  await made.getByRole('button').click();
  await page.keyboard.press('Delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove the class' }).click();
  await expect(card(page.getByRole('listbox', { name: 'To place' }), 'R-1')).toBeVisible();
});

test.describe('in a small window', () => {
  test.use({ size: { width: 1280, height: 720 } });

  test('all classes stay in sight of 2,000 cards, of which only those in sight are drawn', async ({ app, page }) => {
    await app.open(sampleProject(2000));
    for (const each of await page.locator('[data-class]').all()) await expect(each).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator('[data-requirement]').count()).toBeLessThan(150);
    await box(page, 'mode').getByRole('option').first().click();
    await page.keyboard.press('End');
    await expect(box(page, 'mode').getByRole('option', { selected: true })).toBeInViewport();
  });
});

test('classes take a project’s new name only when asked', async ({ app, page }) => {
  await app.open('examples/arena.septet.json');
  await renameProject(page, 'Sky Race');
  await expect(box(page, 'mode')).toContainText('AArenaGameMode');
  await page.getByRole('button', { name: 'Rename', exact: true }).click();
  await expect(box(page, 'mode')).toContainText('ASkyRaceGameMode');
});

test('a board with no classes says what to do, and its tools never cover a class', async ({ app, page }) => {
  const project = projectWith([{ text: 'Kill count' }]);
  await app.open({ ...project, classes: [] });
  await page.getByRole('button', { name: 'Add a class…' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');

  const bots = ['AGuard', 'AScout'].map((name) => ({ id: name, name, base: 'AIController' }) as const);
  await app.open({ ...project, classes: [...project.classes, ...bots] });
  await expect(box(page, 'AScout').locator('strong')).toHaveText('AScout');
  const gap = async () => {
    const lowest = await box(page, 'AScout').boundingBox();
    const tools = await page.getByRole('button', { name: 'Minimap' }).boundingBox();
    return Number(tools?.y) - Number(lowest?.y) - Number(lowest?.height);
  };
  await expect.poll(gap).toBeGreaterThan(0);
});

test('a guessed mistake is warned of after the drop, and is never called clean until it is settled', async ({
  app,
  page,
}) => {
  await app.open(projectWith([{ text: 'Respawn timer' }, { text: 'Zorp', placedIn: 'hud' }]));
  await app.drag(card(page, 'R-1'), box(page, 'character'), async () => {
    await expect(box(page, 'character')).toContainText('Lost on respawn');
  });
  const lost = problem(page, 'lost-on-respawn');
  await expect(lost).toContainText('probably');
  await lost.getByRole('button', { name: /^No, it is / }).click();
  await expect(lost).toHaveCount(0);
  await page.keyboard.press('Escape');
  const step = page.getByRole('listitem').filter({ hasText: 'Fix what would break' });
  await expect(step).toHaveAttribute('data-done', 'false');
  await problem(page, 'unchecked').getByRole('button', { name: 'Set aside' }).click();
  await page.keyboard.press('Escape');
  await expect(step).toHaveAttribute('data-done', 'true');
});
