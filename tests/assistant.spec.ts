import { readFileSync } from 'node:fs';
import { connectAgent } from './drivers/agent';
import { box, card } from './drivers/board';
import { expect, test } from './drivers/test';
import { imported } from './samples/imported';
import { KILLS } from './samples/proposals';

const DESIGN = `# Scoring

- Every player can see each player’s kill count for the whole match.
- The gate opens when a player stands on its plate.
- The scoreboard shows the kills.
`;

const ANSWER = `Certainly!\n\`\`\`json
{"classes":[{"name":"AGate","base":"AActor","why":"It has rules of its own"}],
"requirements":[
{"id":"R-3","placedIn":"HUD"},
{"id":"R-2","placedIn":"AGate","title":"Open the gate"},
{"id":"R-1","placedIn":"ACharacter","needs":${JSON.stringify(KILLS)},"why":"The body does the killing"},
{"id":"R-44","skip":true},
]}\n\`\`\``;

test('an answer goes from the brief through a follow-up to one undo step, and an agent’s changes arrive @desktop', async ({
  app,
  page,
}) => {
  const path = await app.open(await imported(DESIGN));
  const dialog = page.getByRole('dialog');
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const paste = async (label: RegExp, text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await dialog.getByLabel(label).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+v');
  };
  const change = (key: string) => dialog.locator(`[data-change^="${key}"]`);

  await page.getByRole('button', { name: 'Ask an assistant…' }).click();
  await expect(dialog).toContainText('The brief holds your document’s text, in 3 cards');
  await dialog.getByRole('button', { name: 'Copy the brief' }).click();
  await expect.poll(clipboard).toContain('R-2 The gate opens');
  await paste(/assistant’s answer/, await clipboard());
  await expect(dialog.getByRole('alert')).toContainText('this is the brief');

  await paste(/assistant’s answer/, ANSWER);
  await expect(dialog.locator('[data-change]').first()).toContainText(
    /R-1 .*The body does the killing.*each time the player dies/,
  );
  await expect(dialog).toContainText('R-44: there is no such card');
  await expect(dialog).toContainText('was mended');
  expect(await app.accessibilityViolations()).toEqual([]);
  await dialog.getByRole('button', { name: 'Copy a follow-up' }).click();
  await expect.poll(clipboard).toContain('[lost-on-respawn]');
  await paste(/correction/, '{"requirements":[{"id":"R-1","placedIn":"PlayerState","why":"It outlives the body"}]}');
  await expect(dialog.getByRole('status')).toContainText('no new problem');

  await change('class').getByRole('checkbox').uncheck();
  await expect(change('requirement R-2')).toContainText('It rests on another change');
  await expect(dialog).toContainText('1 ticked change cannot be taken');
  await change('class').getByRole('checkbox').check();
  await change('requirement R-3').getByRole('checkbox').uncheck();
  await page.keyboard.press('Escape');
  await expect(page, 'nothing has changed yet').toHaveTitle(/^project/);
  await page.getByRole('button', { name: 'Ask an assistant…' }).click();
  await dialog.getByRole('button', { name: 'Take 3 changes' }).click();
  await card(box(page, 'record'), 'R-1').click();
  await expect(page.getByText('The assistant’s reason: It outlives the body')).toBeVisible();
  await page.getByRole('tab', { name: 'Review' }).click();
  await expect(card(page, 'R-1')).toContainText('Set by an assistant');
  await expect(page.getByRole('button', { name: 'Agree to AGate' })).toBeVisible();
  await page.getByRole('tab', { name: 'Board' }).click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page, 'one step undoes it all').toHaveTitle(/^project/);
  await expect(card(box(page, 'record'), 'R-1')).toBeHidden();

  await app.clickMenu('assistant.connect');
  await dialog.getByRole('radio', { name: 'Cursor' }).click();
  const agent = await connectAgent(JSON.parse(await dialog.locator('pre').innerText()).mcpServers.septet);
  await page.keyboard.press('Escape');
  await agent
    .call('apply', { proposal: { requirements: [{ id: 'R-3', placedIn: 'hud' }] } })
    .finally(() => agent.client.close());
  await expect(card(box(page, 'hud'), 'R-3')).toBeVisible();
  await expect(page.getByText('An assistant changed the project’s file in 1 place.').first()).toBeVisible();
  expect(JSON.parse(readFileSync(path, 'utf8')).requirements[2].assistant).toEqual({ set: ['placedIn'] });
});

test('parts follow each other and go back with undo, and the problems list asks about its own', async ({
  app,
  page,
}) => {
  const gates = Array.from({ length: 160 }, (_, at) => `- Gate ${at + 1} opens when a player pulls its lever.\n`);
  await app.open(await imported(DESIGN + gates.join('')));
  const dialog = page.getByRole('dialog');
  const answer = { requirements: [{ id: 'R-1', placedIn: 'character', needs: KILLS }] };
  const ask = async (name: string, shown: string) => {
    await page.getByRole('button', { name }).click();
    await expect(dialog).toContainText(shown);
  };

  await ask('Ask an assistant…', 'Copy part 1 of 2');
  await dialog.getByLabel(/assistant’s answer/).fill(JSON.stringify(answer));
  await dialog.getByRole('button', { name: 'Show what it proposes' }).click();
  await dialog.getByRole('button', { name: 'Take 1 change' }).click();
  await expect(dialog.getByRole('button', { name: 'Copy part 2 of 2' })).toBeFocused();
  for (const [keys, part] of [
    ['ControlOrMeta+z', 1],
    ['ControlOrMeta+Shift+z', 2],
  ] as const) {
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await page.keyboard.press(keys);
    await ask('Ask an assistant…', `Copy part ${part} of 2`);
  }
  await page.keyboard.press('Escape');
  await ask('Ask an assistant to fix these…', '[lost-on-respawn]');
  await dialog.getByLabel(/assistant’s answer/).fill('{"requirements":[{"id":"R-1","title":"Kills"}]}');
  await dialog.getByRole('button', { name: 'Show what it proposes' }).click();
  await expect(dialog.getByRole('status')).toContainText('1 earlier problem still open');
});
