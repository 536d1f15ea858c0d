import { queue } from '../../core/queue';
import { journalEntry } from '../../formats/project/journal-entries';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { host } from '../host/host';
import { notify, withdrawNotice } from '../store/notices';
import { currentProject, useProjectStore } from '../store/project';
import { displayName, isDirty, onFileChange, useFileStore } from './open-file';

/** A crash may lose at most two seconds of work, and this delay is well under that. */
const DELAY_MS = 500;
/** After this many appended characters the journal is rewritten, which keeps it small and quick to replay. */
const MAX_APPENDED = 16_000_000;

const FAILED = message('files.journal-failed');

const inJournalQueue = queue();
let written: { readonly base: Project; readonly project: Project; readonly appended: number } | undefined;
let exists = false;
/** The opening of the project whose journal could not be written. Each project gets its own warning. */
let failingIn: number | undefined;

/** The journal starts with the saved project, which a merge needs if the file changes before the work is restored. */
async function write(): Promise<void> {
  const { recovery } = host;
  const { saved: base } = useFileStore.getState();
  const project = currentProject();
  const last = written;
  written = undefined;
  if (!base || !isDirty()) {
    if (exists) await recovery.clear();
    exists = false;
  } else if (last?.base !== base || last.appended > MAX_APPENDED) {
    exists = true;
    await recovery.start(displayName(), [journalEntry(undefined, base), journalEntry(base, project)]);
    written = { base, project, appended: 0 };
  } else if (last.project === project) {
    written = last;
  } else {
    const entry = journalEntry(last.project, project);
    await recovery.extend(entry);
    written = { base, project, appended: last.appended + entry.length };
  }
}

/** Returns whether the journal now holds the unsaved work. Only the first of several failures in a row is shown. */
export function updateJournal(): Promise<boolean> {
  return inJournalQueue(async () => {
    try {
      await write();
      withdrawNotice(FAILED);
      failingIn = undefined;
    } catch {
      const { opening } = useProjectStore.getState();
      if (failingIn !== opening) notify(FAILED, { tone: 'warning' });
      failingIn = opening;
    }
    return failingIn === undefined;
  });
}

/** After a kill just as a save lands, a journal that is older than the file would seem to conflict with it. */
export async function updateJournalBeforeSave(): Promise<void> {
  if (exists) await updateJournal();
}

/** Clears the journal when the window closes and its unsaved work is discarded. */
export function endJournal(): Promise<boolean> {
  useFileStore.setState({ saved: currentProject(), onDisk: undefined });
  return updateJournal();
}

export function keepJournal(): void {
  let isScheduled = false;
  onFileChange(() => {
    if (isScheduled) return;
    isScheduled = true;
    setTimeout(() => {
      isScheduled = false;
      void updateJournal();
    }, DELAY_MS);
  });
}
