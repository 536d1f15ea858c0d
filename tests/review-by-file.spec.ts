import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { box, card } from './drivers/board';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

const data = (about, seenBy, lasts) => ({ kind: 'data', about, seenBy, lasts });
const arena = projectWith(
  [
    { text: 'Kill count', placedIn: 'record', needs: data('player', 'everyone', 'match') },
    { text: 'Gold <b>coins</b>', placedIn: 'controller', needs: data('player', 'owner', 'match') },
    { text: 'Health', placedIn: 'character', needs: data('body', 'everyone', 'body') },
    { text: 'Armour', placedIn: 'character', needs: data('body', 'everyone', 'body') },
    { text: 'Time left', placedIn: 'state', needs: data('match', 'everyone', 'match') },
    { text: 'Scoreboard', placedIn: 'hud', needs: { kind: 'display', about: 'match', seenBy: 'local' } },
    { text: 'Assist count', needs: data('player', 'everyone', 'match') },
  ],
  { links: [{ from: 'R-6', to: 'R-1', kind: 'reads' }] },
);
const project = {
  ...arena,
  classes: arena.classes.map((each) => (each.id === 'controller' ? { ...each, owner: 'Online team' } : each)),
};

const button = (within, name) => within.getByRole('button', { name, exact: true });

test('a review goes to three people with browsers, and their answers, two in conflict, become the agenda', async ({
  app,
  page,
  chromium,
  write,
  pageErrors,
}) => {
  const dialog = page.getByRole('dialog');
  const requests = [];

  async function send(choices = {}) {
    await button(page, 'Send for review…').click();
    for (const [label, option] of Object.entries(choices)) await dialog.getByLabel(label).selectOption(option);
    return app.save(() => button(dialog, 'Save the page…').click());
  }

  async function openAs(path, device = {}) {
    const tab = await (await (await chromium()).newContext(device)).newPage();
    tab.on('pageerror', (error) => pageErrors.push(error.message));
    tab.on('console', (line) => line.type() === 'error' && pageErrors.push(line.text()));
    tab.on('request', (request) => requests.push(request.url()));
    await tab.goto(pathToFileURL(path).href);
    return tab;
  }

  async function saveAs(tab, name, fileName = name) {
    await tab.locator('[data-action="finish"]').click();
    await tab.getByRole('dialog').getByRole('textbox').fill(name);
    const [download] = await Promise.all([tab.waitForEvent('download'), tab.keyboard.press('Enter')]);
    return write(`${fileName}/${download.suggestedFilename()}`, readFileSync(await download.path()));
  }

  await app.open(project);
  await test.step('a comment is written in the inspector, and marks its card', async () => {
    await card(page, 'R-5').click();
    await button(page, 'Comment').click();
    await page.keyboard.type('In seconds?');
    await page.getByLabel('Your name').fill('Design lead');
    await page.keyboard.press('Enter');
    await expect(card(page, 'R-5').getByRole('img', { name: '1 open comment' })).toBeVisible();
  });

  await page.getByRole('tab', { name: 'Review' }).click();
  const whole = await send();
  const part = await send({ Cards: 'Online team', Language: 'zh' });
  const files = [];

  await test.step('the first reviewer agrees by keyboard, saves, and then has second thoughts', async () => {
    const tab = await openAs(whole);
    await expect(card(tab, 'R-5')).toContainText('In seconds?');
    for (const key of 'jaaa') await tab.keyboard.press(key);
    await button(tab, 'Agree with the unanswered cards that have no problem (2)').click();
    await expect(tab.getByText('5 / 7')).toBeVisible();
    files.push(await saveAs(tab, 'Gameplay lead', 'first'));
    await button(card(tab, 'R-5'), 'Dispute').click();
    await tab.keyboard.type('Send the end time instead');
    files.push(await saveAs(tab, 'gameplay lead'));
    await tab.context().close();
  });

  await test.step('the second, on a phone, sees the verdict on a proposal and loses nothing on a reload', async () => {
    const tab = await openAs(whole, { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
    await button(card(tab, 'R-1'), 'Other class…').tap();
    await tab.getByRole('button', { name: /AArenaCharacter/ }).tap();
    await card(tab, 'R-1').getByRole('textbox').fill('It is shown over the head');
    await button(tab.locator('[data-class="hud"]'), 'Comment').tap();
    await tab.keyboard.type('Split it into widgets');
    await button(card(tab, 'R-7'), 'Agree').tap();
    await tab.reload();
    await expect(button(card(tab, 'R-7'), 'Agree')).toHaveAttribute('aria-pressed', 'true');
    await expect(card(tab, 'R-1').locator('[data-tone="error"]')).toBeVisible();
    await expect(card(tab, 'R-1').getByRole('textbox')).toHaveValue('It is shown over the head');
    expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    files.push(await saveAs(tab, 'UI lead'));
    await tab.context().close();
  });

  await test.step('the third has only their own part, in Chinese', async () => {
    const tab = await openAs(part);
    await expect(tab.getByRole('article')).toHaveText([/Gold <b>coins<\/b>/]);
    await button(tab, '同意').dblclick();
    files.push(await saveAs(tab, '联机组'));
    await tab.context().close();
  });
  expect(requests.filter((url) => !url.startsWith('file:'))).toEqual([]);

  await page.getByRole('tab', { name: 'Board' }).click();
  await app.drag(card(page, 'R-3'), box(page, 'pawn'));
  await card(page, 'R-4').click();
  await page.keyboard.press('Delete');
  const before = readFileSync(await app.saveProject(), 'utf8');

  await test.step('a newer page saved over the old one keeps the unsaved answers to unchanged cards', async () => {
    await page.getByRole('tab', { name: 'Review' }).click();
    const newer = await send();
    const shared = write('shared.html', readFileSync(whole));
    const tab = await openAs(shared);
    await button(card(tab, 'R-3'), 'Agree').click();
    await card(tab, 'R-1').click();
    await tab.keyboard.press('P');
    await tab.keyboard.type('hud');
    await tab.keyboard.press('Enter');
    await tab.keyboard.type('a display');
    copyFileSync(newer, shared);
    await tab.reload();
    await expect(tab.getByText('Your unsaved answers from another page')).toBeVisible();
    await expect(card(tab, 'R-1')).toContainText('You propose AArenaHUD');
    await expect(card(tab, 'R-1').getByRole('textbox')).toHaveValue('a display');
    await expect(tab.getByText('1 / 6')).toBeVisible();
    await button(card(tab, 'R-2'), 'Agree').click();
    await saveAs(tab, 'Producer');
    // An answer that was saved to a file belongs to its own round.
    await tab.goto(pathToFileURL(part).href);
    await expect(tab.locator('#count')).toHaveText('0 / 1');
    await tab.context().close();
    await page.getByRole('tab', { name: 'Board' }).click();
  });

  await test.step('the files are previewed together, and come in as one undo step', async () => {
    const text = readFileSync(files[2], 'utf8');
    const other = write(
      'other.septetanswers',
      JSON.stringify({ ...JSON.parse(text), project: 'Kart', samples: ['x'] }),
    );
    await app.drop(...files, other, write('cut.septetanswers', text.slice(0, 90)));
    await expect(dialog.getByRole('list', { name: 'Reviewers’ answers' }).getByRole('listitem')).toHaveText([
      /replaced by later ones.*The later answers count/,
      /gameplay lead/,
      /UI lead.*3 new answers/,
      /联机组.*1 new answer/,
      /another project, “Kart”/,
      /damaged or cut short/,
    ]);
    await expect(dialog.locator('[data-outcome="contested"]')).toHaveText([
      /Kill count.*agrees.*UI lead.*proposes AArenaCharacter.*over the head/,
    ]);
    await expect(dialog.locator('[data-outcome="changed"]')).toHaveText([
      /an earlier version.*then in AArenaCharacter/,
      /Armour.*Deleted/,
    ]);
    expect(await app.accessibilityViolations()).toEqual([]);
    await dialog.getByLabel('Mark as agreed the 1 card').check();
    await button(dialog, 'Bring in the answers').click();
    await expect(button(page, 'Start with 5 items')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+z');
    expect(readFileSync(await app.saveProject(), 'utf8')).toBe(before);
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await app.pick(files, () => button(page, 'Bring back answers…').click());
    await expect(dialog.getByText('No new answers')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the meeting takes the conflict first, with the likeliest classes and a way to the rest', async () => {
    const slide = page.getByRole('heading', { level: 2 });
    await button(page, 'Start with 5 items').click();
    await expect(slide).toHaveText('Kill count');
    const likely = page.getByRole('list', { name: 'The likeliest classes' }).getByRole('listitem');
    await expect(likely).toHaveText([/PlayerState.*here/, /./, /./, /AArenaCharacter.*proposed/]);
    await page.getByRole('button', { name: /See its 1 link in the graph/ }).click();
    await page.getByRole('button', { name: 'Back to the slide' }).click();
    await page.keyboard.press('a');
    await expect(slide).toHaveText('Time left');
    await page.keyboard.press('a');
    await expect(slide).toHaveText('Health');
    await page.keyboard.press('p');
    await dialog.getByRole('combobox').fill('character');
    await page.keyboard.press('Enter');
    await expect(slide).toHaveText('AArenaHUD');
    await page.keyboard.press('v');
    await expect(slide).toHaveText('Assist count');
    await likely.filter({ hasText: 'proposed' }).click();
    await expect(slide).toHaveText('Everything has a decision');
    await page.keyboard.press('e');
  });

  const { requirements, comments } = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(requirements.map(({ status }) => status)).toEqual([
    'agreed',
    'agreed',
    'agreed',
    'agreed',
    undefined,
    'agreed',
  ]);
  expect(comments.filter(({ resolved }) => !resolved).map(({ on, stance }) => `${on} ${stance}`)).toEqual([
    'R-2 agree',
    'R-2 agree',
  ]);
});

test('the presenter names a class of another map, and its number keys stay on that map', async ({ app, page }) => {
  await app.open('examples/last-lantern.septet.json');
  await page.getByRole('tab', { name: 'Review' }).click();
  await page.getByText('Class by class').click();
  await page.getByRole('button', { name: /^Start with/ }).click();
  const likely = page.getByRole('list', { name: 'The likeliest classes' }).getByRole('listitem');
  await expect(likely.filter({ hasText: 'here' }).first()).toHaveText(/^1ALanternMenuMode/);
  await page.keyboard.press('4');
  const { requirements } = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(requirements.find(({ id }) => id === 'R-4').placedIn).toBe('menuController');
});
