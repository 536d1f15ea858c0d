import { readFileSync } from 'node:fs';
import { expect, test } from './drivers/test';
import { projectWith } from './samples/project-with';

test('opening a project and saving it changes no byte @both', async ({ app }) => {
  const opened = readFileSync(await app.open(projectWith([{ text: 'Kill count' }])), 'utf8');
  expect(readFileSync(await app.saveProject(), 'utf8')).toBe(opened);
});
