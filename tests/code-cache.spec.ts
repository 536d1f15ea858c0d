import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SEPTET } from './drivers/septet';

test('the command answers the same with its code caches, with caches that V8 refuses, and with none', () => {
  const folder = test.info().outputPath('cli');
  cpSync(dirname(SEPTET), folder, { recursive: true });
  const argv = [join(folder, 'septet.js'), 'check', 'examples/arena.septet.json', '--lang', 'zh'];
  const check = () => spawnSync(process.execPath, argv, { encoding: 'utf8' }).output.join('');
  const caches = readdirSync(folder).filter((name) => name.endsWith('.cache'));
  expect(caches).not.toEqual([]);

  const cached = check();
  expect(cached).toContain('条需求');
  for (const name of caches) writeFileSync(join(folder, name), 'This is not bytecode. '.repeat(9));
  expect(check()).toBe(cached);
  for (const name of caches) rmSync(join(folder, name));
  expect(check()).toBe(cached);
});
