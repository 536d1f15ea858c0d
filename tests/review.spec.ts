import { readFileSync } from 'node:fs';
import { writeProject } from '../formats/project/write-project';
import { translators } from '../messages/translator';
import { box, card } from './drivers/board';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

const needs = (kind, about, seenBy, lasts) => ({ kind, about, seenBy, lasts });
const project = projectWith([
  { text: 'Respawn timer', placedIn: 'character', needs: needs('rule', 'player', 'server', 'match') },
  { text: 'Time left', placedIn: 'mode', needs: needs('data', 'match', 'everyone', 'match') },
  { text: 'Health', placedIn: 'record', needs: needs('data', 'body', 'everyone', 'body') },
  { text: 'Combat should feel weighty' },
  { text: 'Gold', needs: needs('data', 'player', 'owner', 'match') },
  { text: 'Kill count', needs: needs('data', 'player', 'everyone', 'match') },
]);

async function press(page, key, ...answers) {
  await page.keyboard.press(key);
  if (answers.length === 0) return;
  await expect(page.getByRole('dialog').locator('input').first()).toBeFocused();
  for (const [index, answer] of answers.entries()) {
    await page.keyboard.type(answer);
    await page.keyboard.press(index < answers.length - 1 ? 'Tab' : 'Enter');
  }
  await expect(page.getByRole('dialog')).toBeHidden();
}

const shows = (page, text) => expect(page.getByRole('heading', { level: 2 })).toHaveText(text);

test('a review is run by keyboard, left halfway, resumed after a restart and minuted @desktop', async ({
  launch,
  write,
}) => {
  const args = [write('arena.septet.json', writeProject(project))];
  const first = await launch({ args });
  let { page } = first;
  await expect(box(page, 'mode')).toBeVisible();
  await press(page, 'ControlOrMeta+5');
  await expect(page.getByLabel(/Attendees/)).toBeVisible();
  await expect(async () => {
    await press(page, 'Tab');
    await expect(page.getByLabel(/Attendees/)).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await page.keyboard.type('Design lead, Online team');
  await press(page, 'Enter');

  await shows(page, 'Respawn timer');
  await expect(page.getByText('A player dies, and comes back in a new body.')).toBeVisible();
  await press(page, 'f');
  await shows(page, 'Time left');
  await press(page, '3');
  await press(page, 'ControlOrMeta+z');
  await press(page, '2');
  await shows(page, 'Health');
  await press(page, 'w', 'Abilities need it there');
  await first.saveProject();
  await first.close();

  const second = await launch({ args });
  page = second.page;
  await expect(card(box(page, 'state'), 'R-2')).toBeVisible();
  await press(page, 'F5');
  await shows(page, 'Combat should feel weighty');
  await expect(page.getByText('3 of 6 decided')).toBeVisible();
  await press(page, 'q', 'Weighty how?');
  await press(page, 'PageDown');
  await shows(page, 'Kill count');
  await press(page, 'a');
  await shows(page, 'Gold');
  await press(page, 'l', 'Online team', 'Is it traded?');
  await shows(page, 'Everything has a decision');
  await press(page, 'e');

  await expect(page.getByRole('button', { name: 'Save as Markdown…' })).toBeFocused();
  const minutes = readFileSync(await second.save(() => press(page, 'Enter')), 'utf8');
  const [lead, actions, decisions] = minutes.split('\n## ');
  expect(lead).toContain('Present: Design lead, Online team');
  expect(lead).toContain('6 of 6 items decided');
  expect(actions).toMatch(/The author \| R-4 .*Weighty how\?/);
  expect(actions).toMatch(/Online team \| R-5 .*Is it traded\?/);
  expect(decisions.match(/^\| R-\d/gm)).toHaveLength(6);
  expect(decisions).toContain('Moved from AArenaGameMode to AArenaGameState');
  expect(decisions).toContain(`| Waived “${translators.en('rule.outlives-body.title')}” | Abilities need it there |`);
});

test('the agenda is filtered and reordered, a card shows its decisions, and later changes are marked', async ({
  app,
  page,
}) => {
  await app.open(project);
  await page.getByRole('tab', { name: 'Review' }).click();
  await page.getByLabel('Error (2)').uncheck();
  await page.getByLabel('Discuss R-4').uncheck();
  await page.getByRole('button', { name: 'Take R-6 first' }).click();
  await page.getByRole('button', { name: 'Start with 3 items' }).click();
  await shows(page, 'Kill count');
  await page.getByRole('button', { name: /Agree to PlayerState/ }).click();
  await page.getByRole('button', { name: /End the review/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'End the review' }).click();
  const html = readFileSync(await app.save(() => page.getByRole('button', { name: 'Save as HTML…' }).click()), 'utf8');
  expect(html).toContain('Not reached');

  await page.getByRole('tab', { name: 'Board' }).click();
  await card(page, 'R-6').click();
  await expect(page.getByRole('list', { name: 'Decisions' })).toContainText('Agreed in AArenaPlayerState');
  await app.drag(card(page, 'R-6'), box(page, 'controller'));
  await expect(page.getByLabel('Status')).toHaveValue('proposed');
  await page.getByRole('tab', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Compare with the last review' }).click();
  await expect(card(box(page, 'controller'), 'R-6')).toContainText('From PlayerState');
});

test('a slide stays until nothing on it is open, "Show me" leads back to it, and the board shows what was decided', async ({
  app,
  page,
}) => {
  await app.open(
    projectWith([
      { text: 'Time left', placedIn: 'mode', needs: needs('data', 'match', 'everyone', 'match') },
      { text: 'Rank', placedIn: 'controller', needs: needs('data', 'player', 'everyone', 'forever') },
      { text: 'Kill count', needs: needs('data', 'player', 'everyone', 'match') },
    ]),
  );
  await page.getByRole('tab', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Start with 3 items' }).click();
  await press(page, 'PageDown');
  await shows(page, 'Rank');
  await expect(page.getByText('1 more problem to decide')).toBeVisible();
  await page.getByRole('button', { name: 'Show me' }).click();
  await page.getByRole('button', { name: 'Back to the slide' }).click();
  await shows(page, 'Rank');
  await press(page, 'w', 'Only shown in the lobby');
  await expect(page.getByText('0 of 3 decided')).toBeVisible();
  await press(page, 'l', 'Online team', 'Where is it kept?');
  await shows(page, 'Kill count');
  await press(page, 'q', 'Bots too?');
  await shows(page, 'Time left');
  await press(page, 'd', 'It is a rule');
  await press(page, 'PageUp');
  await expect(page.getByText('not answered yet')).toBeVisible();
  await press(page, 'r', 'Yes');
  await press(page, 'a');
  await shows(page, 'Everything has a decision');
  await press(page, 'e');

  await page.getByRole('tab', { name: 'Board' }).click();
  for (const [id, name] of Object.entries({ 'R-1': 'Disputed', 'R-2': 'Deferred', 'R-3': 'Agreed' })) {
    await expect(card(page, id).getByRole('img', { name })).toBeVisible();
  }
  await box(page, 'record').getByText('AArenaPlayerState').click();
  await page.getByLabel('Engine class').selectOption('Actor');
  await expect(page.getByText('This change ended the agreement on 1 card.')).toBeVisible();
  await expect(card(page, 'R-3').getByRole('img', { name: 'Agreed' })).toBeHidden();
});

test('a stored value follows its card’s words as they are typed', async ({ app, page }) => {
  await app.open(projectWith([{ text: 'Points to win: 30', placedIn: 'mode', value: '30' }]));
  await card(page, 'R-1').dblclick();
  await press(page, 'End');
  await press(page, 'Backspace');
  await press(page, 'Backspace');
  await expect(page.getByLabel('Value')).toHaveValue('30');
  await page.keyboard.type('50');
  await expect(page.getByLabel('Value')).toHaveValue('');
  await expect(page.getByLabel('Value')).toHaveAttribute('placeholder', '50');
});
