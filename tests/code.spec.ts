import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Needs } from '../schemas/needs';
import { expect, test } from './drivers/test';
import { blueprintAsset, LFS_POINTER } from './samples/assets';
import { BLUEPRINT_GAME, RECORD, writeFiles } from './samples/blueprint-game';
import { projectWith } from './samples/project-with';

const header = (name: string, parent: string, members: string): string =>
  `UCLASS()\nclass ${name} : public ${parent}\n{\n${members}\n};\n`;
const SHARED: Needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };

function gameIn(folder: string, files: Record<string, string>): string {
  const game = join(folder, 'Raid');
  mkdirSync(game);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(game, name), text);
  return game;
}

test('an Unreal project becomes cards, and its problems show with their source @both', async ({
  app,
  page,
  folder,
}) => {
  const game = gameIn(folder, { 'Rules.h': header('ARules', 'AGameMode', 'UPROPERTY(Replicated) int32 TargetScore;') });
  await app.pick(game, () => page.getByRole('button', { name: 'Start from an Unreal project' }).click());
  await expect(page.locator('[data-class="ARules"] [data-requirement="R-1"]')).toContainText('Target score');

  await page.getByRole('tab', { name: 'Code', exact: true }).click();
  await page.locator('[data-finding="replicated-but-never-sent"]').getByRole('button').click();
  await expect(page.locator('pre[aria-current="location"]')).toHaveText('UPROPERTY(Replicated) int32 TargetScore;');
  expect(await app.accessibilityViolations()).toEqual([]);
});

test('drift is matched, accepted from the keyboard, undone and marked as a Blueprint', async ({
  app,
  page,
  folder,
}) => {
  const classes = [
    { id: 'record', base: 'PlayerState', name: 'ARecord' },
    { id: 'hud', base: 'HUD', name: 'BP_Screen' },
  ] as const;
  await app.open(projectWith([{ text: 'Kill count', placedIn: 'record', needs: SHARED }], { classes: [...classes] }));
  await page.getByRole('tab', { name: 'Code', exact: true }).click();
  const game = gameIn(folder, { 'Record.h': header('ARecord', 'APlayerState', 'UPROPERTY() int32 NumKills;') });
  await app.pick(game, () => page.getByRole('button', { name: 'Check the code in a folder' }).click());

  await page.getByRole('button', { name: 'Accept 1 sure match' }).click();
  const undone = page.locator('[data-finding="code-duty-undone"]');
  const missing = page.locator('[data-finding="code-class-missing"]');
  await expect(undone).toContainText('ARecord::NumKills is not replicated');
  await undone.getByRole('button', { name: 'Only the server needs it' }).press('Enter');
  await expect(undone).toHaveCount(0);
  await expect(missing.getByRole('button').first()).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(undone).toHaveCount(1);

  await missing.getByRole('button').first().click();
  await page.getByRole('checkbox', { name: 'This class is a Blueprint' }).check();
  await expect(missing).toHaveCount(0);
  expect(await app.accessibilityViolations()).toEqual([]);
  expect(JSON.parse(readFileSync(await app.saveProject(), 'utf8'))).toMatchObject({
    classes: [{ id: 'record' }, { id: 'hud', blueprint: true }],
    requirements: [{ symbol: 'NumKills', needs: { seenBy: 'everyone' } }],
  });
});

test('a saved skeleton is a stub with no drift, and a line that it loses is offered again', async ({ app, page }) => {
  await app.open(projectWith([{ text: 'Kill count', symbol: 'Kills', placedIn: 'record', needs: SHARED }]));
  await page.getByRole('tab', { name: 'Code', exact: true }).click();
  await page.getByRole('button', { name: 'Write the C++ skeleton' }).click();
  await page.getByLabel('Unreal module').fill('Raid');
  await expect(page.getByRole('region', { name: 'ArenaGameMode.h' })).toContainText('class RAID_API AArenaGameMode');
  const saved = await app.saveFolder(() => page.getByRole('button', { name: 'Save in a folder' }).click());
  await expect.poll(() => readdirSync(saved).filter((name) => /\.(?:h|cpp)$/.test(name)).length).toBe(18);

  await app.pick(saved, () => page.getByRole('button', { name: 'Check the code in a folder' }).click());
  await expect(page.getByText('No drift, but 1 card is still a stub')).toBeVisible();
  const source = join(saved, 'ArenaPlayerState.cpp');
  writeFileSync(source, readFileSync(source, 'utf8').replace(/DOREPLIFETIME.*/, ''));
  await page.getByRole('button', { name: 'Scan again' }).click();
  await expect(page.locator('[data-finding]')).toHaveText([/AArenaPlayerState::Kills is not registered/]);

  await page.getByRole('tab', { name: 'Progress 0/1' }).click();
  await expect(page.locator('[data-progress="drifted"]')).toHaveText(/AArenaPlayerState.*1 drifted/);
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.getByRole('button', { name: 'Write the C++ skeleton' }).click();
  await expect(page.getByRole('region', { name: 'ArenaPlayerState.cpp' })).toHaveText(
    /^\/\/ In .*DOREPLIFETIME\(.*Kills\);$/,
  );
  await expect(page.getByRole('button', { name: 'Save in a folder' })).toBeDisabled();
});

test('scanning again sees a changed value, or says that its class was not checked @both', async ({
  app,
  page,
  folder,
}) => {
  const card = {
    text: 'Lives',
    symbol: 'Lives',
    value: '3',
    placedIn: 'record',
    needs: { ...SHARED, seenBy: 'server' },
  } as const;
  await app.open(projectWith([card], { classes: [{ id: 'record', base: 'PlayerState', name: 'ARecord' }] }));
  await page.getByRole('tab', { name: 'Code', exact: true }).click();
  const game = gameIn(folder, { 'Record.h': header('ARecord', 'APlayerState', 'int32 Lives = 3;') });
  await app.pick(game, () => page.getByRole('button', { name: 'Check the code in a folder' }).click());
  await expect(page.getByText('The code matches the contract')).toBeVisible();
  await expect(page.getByText('Not compared: what functions do')).toBeVisible();

  writeFileSync(join(game, 'Record.h'), header('ARecord', 'APlayerState', 'int32 Lives = 99;'));
  await page.getByRole('button', { name: 'Scan again' }).click();
  if (test.info().project.name !== 'electron') {
    await expect(page.getByText('Not checked, because files were skipped: ARecord.')).toBeVisible();
    await expect(page.getByText('No drift in what was checked')).toBeVisible();
    await app.pick(game, () => page.getByRole('button', { name: 'Choose the folder again' }).click());
  }
  await expect(page.locator('[data-finding]')).toHaveText([/ARecord::Lives starts at 99 in the code, and at 3/]);
  await page.getByRole('button', { name: 'Its value is 99' }).click();
  await expect(page.getByText('The code matches the contract')).toBeVisible();
});

test('a dropped game of Blueprints is drawn, and a change to an asset shows as drift @both', async ({
  app,
  page,
  folder,
}) => {
  const game = writeFiles(join(folder, 'Raid'), { ...BLUEPRINT_GAME, 'Content/BP_Boss.uasset': LFS_POINTER });
  await app.drop(game);
  await page.getByRole('checkbox', { name: 'StarterContent (1 class)' }).check();
  expect(await app.accessibilityViolations()).toEqual([]);
  await page.getByRole('button', { name: 'Make the project' }).click();
  await expect(page.locator('[data-class="BP_Record"]')).toContainText('Best streak');
  await expect(page.locator('[data-class="BP_Lamp"]')).toBeAttached();

  await page.getByRole('tab', { name: 'Graph', exact: true }).click();
  await page
    .getByRole('navigation', { name: 'Features' })
    .getByRole('button', { name: /fire.*BP_Hero/i })
    .click();
  await expect(page.locator('.react-flow__node:visible', { hasText: 'BP_Record' }).first()).toContainText('Kills');

  await page.getByRole('tab', { name: 'Code', exact: true }).click();
  await page.locator('[data-finding="dead-replication-flags"]').getByRole('button').click();
  await expect(page.locator('pre[aria-current="location"]')).toHaveText(/int32 Target = 0 · Replicated/);
  await page.getByRole('tab', { name: 'Skipped 1' }).click();
  await expect(page.getByText('It is a Git LFS pointer.')).toBeVisible();

  const variables = RECORD.variables?.map((each) => ({ ...each, replicated: each.name === 'Best Streak' }));
  writeFiles(game, { 'Content/Players/BP_Record.uasset': blueprintAsset({ ...RECORD, variables }) });
  await page.getByRole('button', { name: 'Scan again' }).click();
  await page.getByRole('tab', { name: 'Drift 1' }).click();
  await expect(page.locator('[data-finding]')).toHaveText([/BP_Record::Kills is not replicated.*BP_Record\.uasset/]);
});
