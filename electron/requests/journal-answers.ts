import { discardJournal, listJournals, readJournal } from '../../disk/journal';
import { EditorWindow } from '../editor-window';
import { journalFolder } from '../user-data';
import type { Answers } from './answers';

export const journalAnswers = {
  startJournal: ({ journal, held }, { title, entries }) => journal.start({ title, path: held?.path }, entries),
  extendJournal: ({ journal }, entry) => journal.extend(entry),
  clearJournal: ({ journal }) => journal.clear(),
  /** Only one instance of the app runs, so a journal that none of its windows owns is left from a crash. */
  async leftJournals() {
    const journals = await listJournals(journalFolder());
    return journals.filter(({ id }) => ![...EditorWindow.all].some(({ journal }) => journal.id === id));
  },
  async readJournal({ grants }, id) {
    const { path, entries } = await readJournal(journalFolder(), id);
    return { entries, file: grants.grantIfAny(path) };
  },
  discardJournal: (_editor, id) => discardJournal(journalFolder(), id),
} satisfies Partial<Answers>;
