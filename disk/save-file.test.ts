import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../tests/drivers/test-in-folder';
import { saveFile } from './save-file';

const onPosix = test.skipIf(process.platform === 'win32');

onPosix('a save keeps the file’s permissions, and a link stays a link', async ({ folder }) => {
  const [path, link] = [join(folder, 'a'), join(folder, 'link')];
  fs.writeFileSync(path, 'old', { mode: 0o640 });
  fs.symlinkSync(path, link);
  await saveFile(link, '新');
  expect(fs.readFileSync(path, 'utf8')).toBe('新');
  expect(fs.statSync(path).mode & 0o777).toBe(0o640);
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
});

test('a read-only file, a missing folder and a folder in the way are refused by name', async ({ folder }) => {
  fs.writeFileSync(join(folder, 'a'), 'old', { mode: 0o444 });
  await expect(saveFile(join(folder, 'a'), 'new')).rejects.toThrow('read-only');
  await expect(saveFile(join(folder, 'gone', 'a'), 'new')).rejects.toThrow('its folder is not there');
  await expect(saveFile(folder, 'new')).rejects.toThrow('is a folder');
  expect(fs.readFileSync(join(folder, 'a'), 'utf8')).toBe('old');
  expect(fs.readdirSync(folder)).toEqual(['a']);
});

onPosix('a disk that fills half-way through leaves the old file and no draft', ({ folder }) => {
  const path = join(folder, 'a');
  fs.writeFileSync(path, 'old');
  // A limit on file size cuts a write short as a full disk does, but it also sends a signal.
  const script = `
    await import('atomically');
    const endProcess = process.listeners('SIGXFSZ');
    process.on('SIGXFSZ', () => {});
    for (const listener of endProcess) process.off('SIGXFSZ', listener);
    await (await import('./disk/save-file.ts')).saveFile(process.argv[1], 'x'.repeat(2 ** 23));`;
  const limited = [
    '-c',
    'ulimit -f 2048; exec "$@"',
    'sh',
    process.execPath,
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
    path,
  ];
  expect(spawnSync('sh', limited, { encoding: 'utf8' }).stderr).toContain('the disk is full');
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
  expect(fs.readdirSync(folder)).toEqual(['a']);
});

test('a save removes a killed save’s temporary file, but not one that may be in use', async ({ folder }) => {
  for (const name of ['.septet-1-0.tmp', '.septet-2-0.tmp', 'notes.tmp']) fs.writeFileSync(join(folder, name), '');
  for (const name of ['.septet-1-0.tmp', 'notes.tmp']) fs.utimesSync(join(folder, name), 0, 0);
  await saveFile(join(folder, 'a'), 'new');
  expect(fs.readdirSync(folder).sort()).toEqual(['.septet-2-0.tmp', 'a', 'notes.tmp']);
});
