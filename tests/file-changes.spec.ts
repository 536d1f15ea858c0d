import { readFileSync, writeFileSync } from 'node:fs';
import { readProject } from '../formats/project/read-project';
import { writeProject } from '../formats/project/write-project';
import { box, card } from './drivers/board';
import { expect, septet, test } from './drivers/test';
import { add, change, edited, remove } from './samples/edits';
import { projectWith } from './samples/project-with';

const needs = { kind: 'data', about: 'match', seenBy: 'everyone', lasts: 'match' };
const ARENA = projectWith([
  { text: 'Time left', placedIn: 'mode', needs },
  { text: 'Team score', placedIn: 'mode', needs },
  { text: 'Gold' },
  { text: 'Ammo' },
]);

const reword = (id, text) => change(id, { text });

test('a dialog applies to the file as it now is, or says what no longer fits @desktop', async ({
  app,
  page,
  write,
}) => {
  const path = await app.open(ARENA);
  const dialog = page.getByRole('dialog');
  const onDisk = () => readProject(readFileSync(path), path).project;
  const saved = () => app.saveProject().then(onDisk);
  const pull = (...edits) => writeFileSync(path, writeProject(edited(onDisk(), ...edits)));
  const pullUnderDialog = async (...edits) => {
    await expect(dialog).toBeVisible();
    pull(...edits);
    await expect(dialog.getByRole('alert')).toContainText('The project file changed while this was open');
  };

  await test.step('the wizard closes when its card is deleted', async () => {
    await card(page, 'R-4').click();
    await page.keyboard.press('w');
    await pullUnderDialog(reword('R-4', 'Rounds left'));
    await expect(dialog).toContainText('Rounds left');
    pull(remove('R-4'));
    await expect(page.getByText('Nothing was changed: R-4 was deleted')).toBeVisible();
    await expect(dialog).toBeHidden();
  });

  await test.step('a sheet’s preview shows the newer text that it would replace', async () => {
    const sheet = septet(['export', path, '--format', 'csv']).stdout;
    await app.drop(write('edited.csv', sheet.replace('"Gold"', '"Coins"')));
    await expect(dialog.getByRole('deletion')).toHaveText('Gold');
    await pullUnderDialog(reword('R-3', 'Gold, kept between matches'));
    await expect(dialog.getByRole('deletion')).toHaveText('Gold, kept between matches');
    await dialog.getByRole('button', { name: 'Apply the changes' }).click();
    expect((await saved()).requirements.get('R-3').text).toBe('Coins');
  });

  await test.step('an import adds its ticked cards after a teammate’s', async () => {
    await app.drop(write('more.md', '- Stamina\n- Mana\n- Armour\n'));
    for (const name of [/Stamina/, /Mana/, /Armour/]) await dialog.getByRole('checkbox', { name }).uncheck();
    await expect(dialog.getByRole('button', { name: 'Add 0 cards' })).toBeDisabled();
    for (const name of [/Stamina/, /Armour/]) await dialog.getByRole('checkbox', { name }).check();
    await pullUnderDialog(add({ id: 'R-5', text: 'Shield' }));
    await dialog.getByRole('button', { name: 'Add 2 cards' }).click();
    const texts = [...(await saved()).requirements.values()].map(({ text }) => text);
    expect(texts.slice(3)).toEqual(['Shield', 'Stamina', 'Armour']);
  });

  await test.step('a field that was saved with the focus in it shows the newer text', async () => {
    const field = page.getByRole('textbox', { name: 'Text of the requirement' });
    await card(page, 'R-5').click();
    await field.fill('Shields');
    await saved();
    pull(reword('R-5', 'Shield charge'));
    await expect(field).toHaveValue('Shield charge');
  });

  await test.step('a link is offered only to cards that are still there', async () => {
    await card(page, 'R-5').click();
    await page.keyboard.press('l');
    await pullUnderDialog(remove('R-3'));
    await expect(dialog.getByRole('option', { name: /Coins/ })).toHaveCount(0);
    await dialog.getByRole('option', { name: /Team score/ }).click();
    expect((await saved()).links).toMatchObject([{ from: 'R-5', to: 'R-2' }]);
  });

  await test.step('the question before a class is removed counts its cards again', async () => {
    await box(page, 'mode').getByText('AArenaGameMode').click();
    await page.keyboard.press('Delete');
    await pullUnderDialog(change('R-5', { placedIn: 'mode' }));
    await expect(dialog).toContainText('3 cards');
    await page.keyboard.press('Escape');
  });

  await test.step('a choice stays with its conflict when a teammate settles another', async () => {
    const clash = (id, text) => ({
      kind: 'changed',
      at: ['requirements', id],
      ours: { text },
      theirs: { text: `${text} left` },
    });
    const conflicts = [clash('R-2', 'Team score'), clash('R-5', 'Shield charge')];
    pull({ type: 'change-settings', change: { conflicts } });
    await page.getByRole('button', { name: 'Settle…' }).click();
    await dialog.getByRole('button', { name: 'All theirs' }).click();
    await pullUnderDialog({ type: 'change-settings', change: { conflicts: conflicts.slice(1) } });
    await dialog.getByRole('button', { name: 'Settle', exact: true }).click();
    const { requirements, conflicts: left } = await saved();
    expect([requirements.get('R-2').text, requirements.get('R-5').text, left]).toEqual([
      'Team score',
      'Shield charge left',
      undefined,
    ]);
  });

  await test.step('a waiver typed in a review goes to its own card, wherever that is on the agenda now', async () => {
    await page.getByRole('tab', { name: 'Review' }).click();
    await page.getByRole('button', { name: /^Start with/ }).click();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText('Time left');
    const [{ id, agenda }] = (await saved()).reviews;
    await page.keyboard.press('w');
    await dialog.getByRole('textbox').fill('Only the server needs it');
    await pullUnderDialog({ type: 'change-reviews', changes: [{ id, agenda: agenda.toReversed() }] });
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
    expect((await saved()).requirements.get('R-1').waivers).toMatchObject([{ reason: 'Only the server needs it' }]);
  });

  await test.step('the question before ending a review counts what is open now', async () => {
    await page.getByRole('button', { name: /End the review/ }).click();
    const before = Number((await dialog.innerText()).match(/\d+/)[0]);
    const [{ id, agenda }] = onDisk().reviews;
    await pullUnderDialog({ type: 'change-reviews', changes: [{ id, agenda: agenda.slice(1) }] });
    await expect(dialog).toContainText(`${before - 1} item`);
  });
});
