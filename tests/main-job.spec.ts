import { readFileSync } from 'node:fs';
import { svgOf } from '../formats/write/diagrams/svg-of';
import { box, card, problem } from './drivers/board';
import { expect, test } from './drivers/test';

const DESIGN = `# Skirmish

## Scoring

- Kill count

## Moving

- Press Space to jump.
- Stamina
`;

test('a design is imported, misplaced, fixed, saved, reopened and exported @both', async ({ app, page, write }) => {
  await app.drop(write('skirmish.md', DESIGN));
  await page.getByRole('button', { name: 'Add 3 cards' }).click();

  await app.drag(card(page, 'R-1'), box(page, 'character'));
  const lost = problem(page, 'lost-on-respawn');
  await expect(lost).toContainText('Kill count');
  await lost.getByRole('button', { name: 'Move to PlayerState' }).click();
  await expect(card(box(page, 'record'), 'R-1')).toBeVisible();
  await expect(lost).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(lost).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(lost).toBeHidden();
  await page.getByRole('button', { name: 'Place the 2 sure ones' }).click();

  const saved = await app.saveProject();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: /^Close/ }).click();
  await app.pick(saved, () => page.getByRole('button', { name: /^Open a project/ }).click());
  await expect(box(page, 'character').getByRole('option')).toHaveText([/jump/, /Stamina/]);

  await page.getByRole('button', { name: 'Export…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const exported = async (subject, format) => {
    await dialog.getByRole('radio', { name: subject }).check();
    await dialog.getByRole('radio', { name: format, exact: true }).click();
    return readFileSync(await app.save(() => dialog.getByRole('button', { name: 'Save…' }).click()), 'utf8');
  };
  expect(await exported(/^Placement table/, 'Markdown')).toMatch(/^\|.*ASkirmishPlayerState.*Kill count/m);
  const diagram = await svgOf(await exported(/^Diagram/, 'Mermaid'));
  expect(diagram.replace(/<[^>]*>/g, '')).toContain('Kill count');
});

test('a view that fails leaves the project and the other views working', async ({ app, page, pageErrors }) => {
  await app.open('examples/arena.septet.json');
  await page.evaluate(() => {
    const { toSorted } = Array.prototype;
    Object.assign(Array.prototype, { toSorted: undefined });
    Object.assign(globalThis, { mend: () => Object.assign(Array.prototype, { toSorted }) });
  });
  await page.getByRole('tab', { name: 'Review' }).click();
  await expect(page.getByRole('alert')).toContainText('This part of the window has failed');
  await page.evaluate('void mend()');
  await page.getByRole('tab', { name: 'Board' }).click();
  await problem(page, 'not-on-clients').getByRole('button', { name: 'Move to GameState' }).click();
  const { requirements } = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  expect(requirements.find(({ text }) => text === 'Team score').placedIn).toBe('state');
  expect(pageErrors.splice(0).join()).toContain('toSorted');
});
