import { expect, type Page } from '@playwright/test';

/** An edit that is quick to make and easy to see. */
export async function renameProject(page: Page, name: string): Promise<void> {
  await page.getByTitle('Project settings').click();
  const field = page.getByRole('textbox', { name: 'Name', exact: true });
  await field.fill(name);
  await field.press('Enter');
  await page.keyboard.press('Escape');
  await expect(field).toBeHidden();
  await expectProject(page, name);
}

export function expectProject(page: Page, name: string): Promise<void> {
  return expect(page.locator('header h1')).toHaveText(name);
}
