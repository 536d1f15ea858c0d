import { randomUUID } from 'node:crypto';
import { appendFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { queue } from '../core/queue';
import { intactEntries } from '../formats/project/journal-entries';
import type { OrphanedJournal } from '../schemas/bridge';
import { diskError } from './disk-error';
import { saveFile } from './save-file';

const EXTENSION = '.jsonl';
const headerSchema = z.object({ title: z.string(), path: z.string().optional() });
type JournalHeader = z.infer<typeof headerSchema>;

function pathOf(folder: string, id: string): string {
  return join(folder, id + EXTENSION);
}

/** Records one window's unsaved work: a header line that names the project, then one line per entry. */
export class Journal {
  readonly id = randomUUID();
  readonly #path: string;
  readonly #queue = queue();

  constructor(private readonly folder: string) {
    this.#path = pathOf(folder, this.id);
  }

  /** Replaces the journal's contents atomically. */
  start(header: JournalHeader, entries: readonly string[]): Promise<void> {
    return this.#enqueue(async () => {
      await mkdir(this.folder, { recursive: true });
      await saveFile(this.#path, [JSON.stringify(header), ...entries, ''].join('\n'));
    });
  }

  extend(entry: string): Promise<void> {
    return this.#enqueue(async () => {
      // Later entries depend on the first, so this fails if the file has vanished and must be started again.
      await stat(this.#path);
      await appendFile(this.#path, `${entry}\n`, { flush: true });
    });
  }

  clear(): Promise<void> {
    return this.#enqueue(() => discardJournal(this.folder, this.id));
  }

  #enqueue(write: () => Promise<void>): Promise<void> {
    return this.#queue(write).catch((error: unknown) => {
      throw diskError(error, this.#path, 'save');
    });
  }
}

/** The entries are the work, so with a damaged header they still come back, as an untitled project. */
function parseHeader(line: string): JournalHeader {
  try {
    return headerSchema.parse(JSON.parse(line));
  } catch {
    return { title: '' };
  }
}

export async function readJournal(folder: string, id: string): Promise<JournalHeader & { entries: string[] }> {
  const path = pathOf(folder, id);
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    throw diskError(error, path, 'read');
  });
  // What follows the last line end is an entry that a crash cut short.
  const [header = '', ...entries] = text.split('\n').slice(0, -1);
  return { ...parseHeader(header), entries };
}

/** The journals that hold any entries, newest first. */
export async function listJournals(folder: string): Promise<OrphanedJournal[]> {
  const names = await readdir(folder).catch(() => []);
  const described = await Promise.allSettled(
    names
      .filter((name) => name.endsWith(EXTENSION))
      .map(async (name) => {
        const id = z.uuid().parse(basename(name, EXTENSION));
        const { title, entries } = await readJournal(folder, id);
        const { mtimeMs: changedAt } = await stat(pathOf(folder, id));
        const isDamaged = intactEntries(entries).length < entries.length;
        return entries.length > 0 ? [{ id, title, changedAt, isDamaged }] : [];
      }),
  );
  return described
    .flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
    .sort((a, b) => b.changedAt - a.changedAt);
}

export function discardJournal(folder: string, id: string): Promise<void> {
  return rm(pathOf(folder, id), { force: true });
}
