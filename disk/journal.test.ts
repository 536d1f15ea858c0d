import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { journalEntry } from '../formats/project/journal-entries';
import { test } from '../tests/drivers/test-in-folder';
import { projectWith } from '../tests/samples/project-with';
import { Journal, listJournals, readJournal } from './journal';

test('entries are kept in the order given, and one that a crash cut short is left out', async ({ folder }) => {
  const journal = new Journal(folder);
  await Promise.all([
    journal.start({ title: 'A\nB', path: 'p' }, ['1', '2']),
    journal.extend('3'),
    journal.extend('4'),
  ]);
  appendFileSync(join(folder, `${journal.id}.jsonl`), '{"cut');
  expect(await readJournal(folder, journal.id)).toEqual({ title: 'A\nB', path: 'p', entries: ['1', '2', '3', '4'] });
});

test('a damaged journal does not hide the others, and a cleared one is gone', async ({ folder }) => {
  const journals = ['kept', 'damaged', 'cleared'].map((title) => ({ title, journal: new Journal(folder) }));
  for (const { title, journal } of journals) await journal.start({ title }, ['1']);
  writeFileSync(join(folder, `${journals[1].journal.id}.jsonl`), '\0\0\n');
  await journals[2].journal.clear();
  expect((await listJournals(folder)).map(({ title }) => title)).toEqual(['kept']);
});

test('a damaged entry is reported, and a damaged header loses only the name', async ({ folder }) => {
  const entry = journalEntry(undefined, projectWith([]));
  const path = join(folder, `${crypto.randomUUID()}.jsonl`);
  writeFileSync(path, `{"title":"Arena"}\n${entry}\n{"set":[\n${entry}\n`);
  expect(await listJournals(folder)).toMatchObject([{ title: 'Arena', isDamaged: true }]);
  writeFileSync(path, `\0\0\n${entry}\n`);
  expect(await listJournals(folder)).toMatchObject([{ title: '', isDamaged: false }]);
});

test('a journal whose folder vanished refuses more entries, and can be started again', async ({ folder }) => {
  const journal = new Journal(folder);
  await journal.start({ title: 'Arena' }, ['1']);
  rmSync(folder, { recursive: true });
  await expect(journal.extend('2')).rejects.toThrow('its folder is not there');
  await journal.start({ title: 'Arena' }, ['1', '2']);
  expect((await readJournal(folder, journal.id)).entries).toEqual(['1', '2']);
});
