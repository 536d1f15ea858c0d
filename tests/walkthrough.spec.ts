import { readFileSync } from 'node:fs';
import { expect, test } from './drivers/test';

const numbered = (count, line) => Array.from({ length: count }, (_, at) => `- ${line(at + 2)}`).join('\n');

const DESIGN = `# Grave Shift

Grave Shift is a single-player game.

## Controls

${numbered(8, (at) => `Press ${at} to equip the tool in slot ${at}.`)}

## Enemies

### The Zombie

- Walk speed: 2 m/s
${numbered(7, (at) => `The zombie chases any player within ${at} metres in wave ${at}.`)}

## Winning

${numbered(9, (at) => `The player wins night ${at} when ${at * 3} graves are sealed.`)}
`;

test('a long document is taken to its own classes by keys, and each step can be undone', async ({
  app,
  page,
  write,
}) => {
  await app.drop(write('gdd-final.md', DESIGN));
  await page.getByRole('button', { name: /^Add \d+ cards/ }).click();
  const steps = page.getByRole('dialog', { name: 'From the document to classes' });
  const heading = (name) => steps.locator('h3').filter({ hasText: name });

  await expect(steps.getByLabel('Name')).toHaveValue('Grave Shift');
  await expect(steps.getByRole('radio', { name: 'Single player' })).toBeChecked();
  await steps.getByLabel('Name').fill('Night Shift');
  await page.keyboard.press('Enter');
  await expect(steps.getByLabel(/^C\+\+ name of .*Zombie/)).toHaveValue('AZombie');
  await page.keyboard.press('ArrowLeft');
  await expect(steps.getByLabel('Name')).toHaveValue('Night Shift');
  await page.keyboard.press('ArrowRight');
  await steps.getByLabel(/^C\+\+ name of .*Zombie/).fill('AGhoul');
  await page.keyboard.press('Enter');
  await expect(heading('Controls')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(steps.getByLabel(/^C\+\+ name of .*Zombie/)).toHaveValue('AGhoul');
  await page.keyboard.press('Enter');

  await expect(heading('Controls')).toBeVisible();
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.keyboard.press('x');
  await expect(heading('The Zombie')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(heading('Controls')).toBeVisible();
  await page.keyboard.press('6');
  await expect(steps.locator('[data-planned]').first()).toContainText('AGhoul');
  await page.keyboard.press('Enter');
  await expect(heading('Winning')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(steps).toBeHidden();

  const { name, game, classes, requirements } = JSON.parse(readFileSync(await app.saveProject(), 'utf8'));
  const homesUnder = (title) => [
    ...new Set(
      requirements
        .filter(({ section }) => section === title)
        .map(({ placedIn }) => classes.find(({ id }) => id === placedIn)?.name),
    ),
  ];
  expect([name, game.net]).toEqual(['Night Shift', 'standalone']);
  expect(['Controls', 'The Zombie', 'Winning'].map(homesUnder)).toEqual([
    ['ANightShiftCharacter'],
    ['AGhoul'],
    [undefined],
  ]);

  await page.keyboard.press('s');
  await expect(heading('Winning')).toBeVisible();
});
