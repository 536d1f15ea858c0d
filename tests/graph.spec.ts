import { readFileSync } from 'node:fs';
import { expect, septet, test } from './drivers/test';
import { card, staged } from './rules/staged';

const SHOP = staged([
  { text: 'Click Buy', ...card('input player local match', 'UserWidget') },
  { text: 'Check a purchase', ...card('rule match server match', 'GameMode') },
  { text: 'Gold', ...card('data player owner match', 'PlayerState') },
  { text: 'Stock left', ...card('data match everyone match', 'GameMode') },
  { text: 'Shelf', ...card('display match local match', 'UserWidget') },
]);

test('a purchase is built by mouse, its broken wires are fixed, and its diagram is exported', async ({ app, page }) => {
  await app.open(SHOP);
  const pin = (title: string) => page.locator('[data-requirement]', { hasText: new RegExp(`^${title}`) });
  const port = (title: string) => pin(title).locator('.source');
  const hops = () => page.locator('[data-hop]').evaluateAll((all) => all.map(({ dataset }) => dataset.hop).sort());
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const status = page.getByRole('region', { name: 'Play' }).getByRole('status');
  const choose = async (typed: string, option: string | RegExp) => {
    await page.getByRole('dialog').getByRole('combobox').fill(typed);
    await page.getByRole('option', { name: option }).first().click();
  };
  const wireTo = async (from: string, typed: string, option: string | RegExp = /^\w+ R-\d/) => {
    await port(from).hover();
    await page.mouse.down();
    await page.mouse.move(900, 740, { steps: 4 });
    await page.mouse.up();
    await choose(typed, option);
  };

  await page.getByRole('tab', { name: 'Graph' }).click();
  await button('New feature').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Buy');
  await button('Create').click();
  await button('Add the first card').click();
  await choose('click', /R-1/);

  await wireTo('Click Buy', 'check');
  await expect.poll(hops).toEqual(['broken']);
  await expect(page.locator('[data-finding="rpc-without-owner"]')).toBeVisible();
  expect(await app.accessibilityViolations()).toEqual([]);
  await button('Add a request on PlayerController').click();
  await expect.poll(hops).toEqual(['local', 'server-rpc']);
  await expect(status).toContainText('asks the server to run “Check a purchase”');

  await wireTo('Check a purchase', 'gold');
  await wireTo('Gold', 'Show my gold', /New display card/);
  await expect(page.locator('[data-base="HUD"]')).toContainText('Show my gold');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(pin('Show my gold')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+y');
  await wireTo('Check a purchase', 'stock');
  await button('Add a card…').click();
  await choose('shelf', /R-5/);
  await app.drag(port('Stock left'), pin('Shelf'));
  await expect.poll(hops).toEqual(['broken', 'local', 'local', 'local', 'replicated', 'server-rpc']);
  await button('Move R-4 to GameState').click();
  await expect(page.locator('[data-base="GameState"]')).toContainText('Stock left');
  await expect.poll(hops).toEqual(['local', 'local', 'local', 'replicated', 'replicated', 'server-rpc']);

  // A dragged card is judged at once.
  await app.drag(pin('Stock left'), page.locator('[data-base="GameMode"]'));
  await expect.poll(hops).toContain('broken');
  await page.keyboard.press('ControlOrMeta+z');

  // By keyboard: from a pin to its wire, delete it, and draw it again.
  await pin('Stock left').getByRole('button').focus();
  await page.keyboard.press('ArrowRight');
  await expect(status).toContainText('“Stock left” replicates');
  await page.keyboard.press('Delete');
  await expect.poll(hops).toHaveLength(5);
  await expect(pin('Stock left').getByRole('button')).toBeFocused();
  await page.keyboard.press('l');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('shelf');
  await page.keyboard.press('Enter');
  await expect.poll(hops).toHaveLength(6);

  await page.keyboard.press('Escape');
  await button('Play').click();
  await expect(status).toContainText('Step 1 of 6. On the player’s own machine, “Click Buy” calls');
  await page.keyboard.press('PageDown');
  await expect(status).toContainText('Step 2 of 6.');

  const node = page.locator('[data-base="PlayerController"] [data-node]');
  await node.hover();
  const from = (await node.boundingBox()) ?? { x: 0, y: 0 };
  await page.mouse.down();
  await page.mouse.move(from.x + 100, from.y + 220, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await node.boundingBox())?.y).toBeGreaterThan(from.y + 100);

  // Escape abandons a node's drag and a wire's.
  const rested = await node.boundingBox();
  await app.drag(node, pin('Click Buy'), () => page.keyboard.press('Escape'));
  await app.drag(port('Gold'), pin('Shelf'), () => page.keyboard.press('Escape'));
  await expect(page.locator('.react-flow__connection')).toHaveCount(0);
  expect(await node.boundingBox()).toEqual(rested);
  expect(await hops()).toHaveLength(6);

  const path = await app.saveProject();
  expect(JSON.parse(readFileSync(path, 'utf8')).graphLayout).toHaveProperty(['PlayerController', 'request tag:Buy']);

  await button('Export…').click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await dialog.getByRole('radio', { name: /^Diagram/ }).check();
  await dialog.getByRole('combobox', { name: 'Diagram' }).selectOption('Feature flow');
  const saved = readFileSync(await app.save(() => dialog.getByRole('button', { name: 'Save…' }).click()), 'utf8');
  expect(saved).toMatch(/^sequenceDiagram[\s\S]*Run on Server[\s\S]*Owner only/);
  expect(septet(['export', path, '--format', 'mermaid', '--diagram', 'flow', '--feature', 'Buy']).stdout).toBe(saved);
});

test('the presenter shows a card’s feature, whose suggested links are accepted by keyboard', async ({ app, page }) => {
  await app.open('examples/arena.septet.json');
  await page.keyboard.press('ControlOrMeta+5');
  await page.getByRole('button', { name: /^Start/ }).click();
  const id = await page.locator('h2[data-requirement]').getAttribute('data-requirement');
  await page.keyboard.press('g');
  await expect(page.locator(`[data-class] [data-requirement="${id}"]`)).toBeInViewport();

  await page.getByRole('button', { name: /^scoring/ }).click();
  const [offers, wires] = [page.locator('[data-offer]'), page.locator('[data-from]:not([data-offer])')];
  await expect(page.getByRole('checkbox', { name: /suggested link/ })).toBeChecked();
  await offers.first().waitFor({ state: 'attached' });
  const [offered, drawn] = [await offers.count(), await wires.count()];
  await page
    .getByRole('button', { name: /^Accept the link/ })
    .first()
    .focus();
  await page.keyboard.press('Enter');
  await expect(offers).toHaveCount(offered - 1);
  await expect(wires).toHaveCount(drawn + 1);
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.keyboard.press('F5');
  await expect(page.locator(`h2[data-requirement="${id}"]`)).toBeVisible();
});
