import { readFileSync } from 'node:fs';
import { box, problem } from './drivers/board';
import { expect, test } from './drivers/test';
import { card, linked } from './rules/staged';

test('a weapon gets a subclass and an owner, the player abilities, and a removed parent keeps its cards', async ({
  app,
  page,
}) => {
  await app.open(
    linked({ text: 'Press R to reload', ...card('input world local match', 'Actor') }, 'calls', {
      text: 'Refill the magazine',
      ...card('rule world server match', 'Actor'),
    }),
  );
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const select = (id: string) => box(page, id).getByRole('button').first().click();

  await select('Actor');
  await page.getByText('Folder, subclasses and more').click();
  await press('Make a subclass…');
  await dialog.getByLabel('Name').fill('ARifle');
  await press('Add the class');
  const inherited = page.locator('[data-inherited-from="Actor"]');
  await expect(inherited).toContainText('Refill the magazine');

  await inherited.getByRole('button', { name: 'AMyActor' }).click();
  await expect(problem(page, 'rpc-without-owner').first()).toBeVisible();
  await page.getByLabel('Owned by').selectOption({ label: 'AMyCharacter' });
  await expect(problem(page, 'rpc-without-owner')).toHaveCount(0);

  await select('PlayerState');
  await page.getByText('Folder, subclasses and more').click();
  await press('Set up the ability system…');
  await press('On PlayerState');
  await page.getByRole('radio', { name: 'On the body' }).click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('radio', { name: 'On PlayerState' })).toBeChecked();

  await select('Actor');
  await press('Remove the class');
  await expect(dialog).toContainText('Its 2 cards will move to ARifle.');
  await dialog.getByRole('button', { name: 'Remove the class' }).click();
  await expect(box(page, 'Actor')).toHaveCount(0);
  await expect(problem(page, 'rpc-without-owner')).toHaveCount(0);

  const { classes, requirements } = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  const [rifle, system, ...parts] = classes.slice(6);
  expect(rifle).toMatchObject({ name: 'ARifle', ownedBy: 'Character' });
  expect(requirements).toMatchObject([{ placedIn: rifle.id }, { placedIn: rifle.id }]);
  expect(system).toMatchObject({ base: 'AbilitySystemComponent', attachedTo: 'PlayerState' });
  expect(parts).toMatchObject([{ attachedTo: system.id }, { attachedTo: system.id }]);
});
