import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { intactEntries } from '../../formats/project/journal-entries';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Recovery, StoredProject } from './host-interface';

interface JournalSchema extends DBSchema {
  headers: { key: string; value: { id: string; title: string; changedAt: number; file?: FileSystemFileHandle } };
  entries: { key: [journal: string, index: number]; value: string };
}

const STORES = ['headers', 'entries'] as const;
const entriesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);

let opened: Promise<IDBPDatabase<JournalSchema>> | undefined;

function database(): Promise<IDBPDatabase<JournalSchema>> {
  opened ??= openDB<JournalSchema>('journals', 1, {
    upgrade(created) {
      created.createObjectStore('headers', { keyPath: 'id' });
      created.createObjectStore('entries');
    },
  });
  return opened;
}

async function discard(id: string): Promise<void> {
  const change = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([
    change.objectStore('headers').delete(id),
    change.objectStore('entries').delete(entriesOf(id)),
    change.done,
  ]);
}

/** The link between a journal and the file that it belongs to, where the browser saves in place. */
interface JournalFiles {
  held(): FileSystemFileHandle | undefined;
  reopen(handle: FileSystemFileHandle): Promise<StoredProject | undefined>;
}

/** Keeps this tab's journal in IndexedDB. */
export function browserRecovery(files: JournalFiles): Recovery {
  const ownId = crypto.randomUUID();
  let lock: Promise<void> | undefined;
  return {
    async start(title, entries) {
      // The browser releases a tab's lock when the tab ends in any way, so a journal with no lock is left from a crash.
      lock ??= new Promise((granted) => void navigator.locks.request(ownId, () => new Promise(() => granted())));
      await lock;
      const change = (await database()).transaction(STORES, 'readwrite');
      const store = change.objectStore('entries');
      await Promise.all([
        change.objectStore('headers').put({ id: ownId, title, changedAt: Date.now(), file: files.held() }),
        store.delete(entriesOf(ownId)),
        ...entries.map((entry, index) => store.put(entry, [ownId, index])),
        change.done,
      ]);
    },
    async extend(entry) {
      const change = (await database()).transaction(STORES, 'readwrite');
      const [headers, store] = [change.objectStore('headers'), change.objectStore('entries')];
      const [header, count] = await Promise.all([headers.get(ownId), store.count(entriesOf(ownId))]);
      // Later entries depend on the first, so a journal that was cleared with the site's data must be started again.
      if (!header) throw new UserError(message('files.journal-missing'));
      await Promise.all([
        headers.put({ ...header, changedAt: Date.now() }),
        store.put(entry, [ownId, count]),
        change.done,
      ]);
    },
    clear: () => discard(ownId),
    async left() {
      const journals = await database();
      const headers = await journals.getAll('headers');
      const { held = [] } = await navigator.locks.query();
      const orphans = headers.filter(({ id }) => !held.some(({ name }) => name === id));
      return Promise.all(
        orphans
          .sort((a, b) => b.changedAt - a.changedAt)
          .map(async ({ id, title, changedAt }) => {
            const entries = await journals.getAll('entries', entriesOf(id));
            return { id, title, changedAt, isDamaged: intactEntries(entries).length < entries.length };
          }),
      );
    },
    async read(id) {
      const journals = await database();
      const [header, entries] = await Promise.all([
        journals.get('headers', id),
        journals.getAll('entries', entriesOf(id)),
      ]);
      if (!header) throw new UserError(message('files.journal-missing'));
      return { entries, file: header.file && (await files.reopen(header.file)) };
    },
    discard,
  };
}
