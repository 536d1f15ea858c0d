import { readFileSync } from 'node:fs';
import { box, card, problem } from './drivers/board';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

const needs = { kind: 'data', about: 'player', seenBy: 'owner', lasts: 'match' } as const;

test('sentences become a member, its details and a convention', async ({ app, page }) => {
  await app.open(
    projectWith([
      { text: 'Each player has a purse of gold that only they can see.', needs, placedIn: 'record' },
      { text: 'Gold never drops below zero.' },
      { text: 'The gold that a player saved is shown in the shop.', needs },
    ]),
  );
  const inspector = page.getByRole('region', { name: 'Inspector', exact: true });

  await test.step('a card that is dropped on the target of another becomes its detail', async () => {
    await app.drag(card(page, 'R-2'), card(page, 'R-1'), async () => {
      await card(page, 'R-1').hover();
      await page.locator('[data-detail-target]').hover();
      await expect(page.getByText('Make it a detail of R-1')).toBeVisible();
    });
    await expect(card(card(page, 'R-1'), 'R-2')).toBeVisible();
  });

  await test.step('a card that is dropped on the rest of it is placed in its class', async () => {
    await app.drag(card(page, 'R-3'), card(page, 'R-1'));
    await expect(box(page, 'record').getByRole('option')).toHaveCount(2);
  });

  await test.step('two cards share the member that a person names', async () => {
    for (const id of ['R-1', 'R-3']) {
      await card(page, id).click({ position: { x: 40, y: 8 } });
      await expect(inspector).toContainText('This value needs a name');
      await inspector.getByLabel('Member').fill('Gold');
      await page.keyboard.press('Enter');
    }
    await expect(inspector).toContainText('which R-1 declares');
  });

  await test.step('a convention warns about the cards that are elsewhere', async () => {
    await app.drag(card(page, 'R-3'), box(page, 'controller'));
    await card(page, 'R-3').click();
    await inspector.getByRole('button', { name: 'Always put cards like this here…' }).last().click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('2 cards now. 1 in another class');
    await page.keyboard.press('Enter');
    await expect(problem(page, 'against-convention')).toContainText('R-1');
  });

  const { requirements, conventions } = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(requirements[1]).toEqual({ id: 'R-2', text: 'Gold never drops below zero.', partOf: 'R-1' });
  expect(conventions).toEqual([{ needs, class: 'controller' }]);
});
