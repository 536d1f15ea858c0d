import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { replayJournal } from '../../formats/project/journal-entries';
import { message } from '../../messages/translator';
import type { OrphanedJournal } from '../../schemas/bridge';
import { runCommand } from '../commands/run-command';
import { host } from '../host/host';
import { attempt, notify } from '../store/notices';
import { currentT, useT } from '../store/preferences';
import { ask } from '../ui/ask';
import { Button } from '../ui/button';
import { ToneIcon, toneClass } from '../ui/marks';
import styles from './banners.module.css';
import { updateJournal } from './keep-journal';
import { changeOnDisk, checkDisk, inFileQueue, setOpenFile, useFileStore } from './open-file';
import { confirmClose } from './save-project';

export function Banner({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className={clsx(styles.banner, toneClass('warning'))} role="alert">
      <ToneIcon tone="warning" />
      <p>{text}</p>
      {children}
    </div>
  );
}

async function takeTheirs(): Promise<void> {
  const confirmed = await ask(message('files.take-theirs.question'), message('files.take-theirs.hint'), [
    { answer: true, label: 'files.take-theirs', look: 'danger' },
  ]);
  const change = changeOnDisk();
  if (confirmed && change) change.resolve(change.theirs);
}

/** Shown when the file on disk differs from what this window last read or wrote. */
export function DiskBanner(): ReactNode {
  const t = useT();
  const { file, onDisk } = useFileStore();
  if (!file || !onDisk) return null;
  const { name } = file;
  const saveAs = (
    <Button small onClick={() => runCommand('file.save-as')}>
      {t('files.save-as')}
    </Button>
  );
  if (onDisk.is === 'missing') return <Banner text={t('files.missing', { name })}>{saveAs}</Banner>;
  if (onDisk.is === 'unreadable') {
    return <Banner text={t('files.unreadable', { name, reason: t(onDisk.reason) })}>{saveAs}</Banner>;
  }
  return (
    <Banner text={t('files.changed.editing', { name })}>
      <Button small onClick={takeTheirs}>
        {t('files.take-theirs')}
      </Button>
      {saveAs}
      <Button small look="primary" onClick={() => runCommand('file.merge')}>
        {t('files.merge')}
      </Button>
    </Banner>
  );
}

const MAX_RECOVERY_BANNERS = 3;

async function restore({ id, title, isDamaged }: OrphanedJournal): Promise<void> {
  const { entries, file } = await host.recovery.read(id);
  const project = replayJournal(entries, title);
  const saved = replayJournal(entries.slice(0, 1), title);
  if (!(await confirmClose())) return;
  await setOpenFile({ file, saved }, project);
  await inFileQueue(checkDisk);
  if (isDamaged) return notify(message('files.restored.in-part', { name: title }), { tone: 'warning' });
  // The old journal is deleted only after this window's journal holds the work.
  if (await updateJournal()) await host.recovery.discard(id);
}

async function discard({ id, title }: OrphanedJournal): Promise<void> {
  const confirmed = await ask(message('files.discard.question', { name: title }), message('files.discard.hint'), [
    { answer: true, label: 'files.discard', look: 'danger' },
  ]);
  if (confirmed) await host.recovery.discard(id);
}

const useRecoverableJournals = create<readonly OrphanedJournal[]>(() => []);

async function loadRecoverableJournals(): Promise<void> {
  const left = (await attempt(host.recovery.left)) ?? [];
  useRecoverableJournals.setState(
    left.map((each) => ({ ...each, title: each.title || currentT()('files.untitled') })),
    true,
  );
}

/** Offers to restore the unsaved work of windows that closed unexpectedly. */
export function RecoveryBanner(): ReactNode {
  const t = useT();
  const left = useRecoverableJournals();
  useEffect(() => void loadRecoverableJournals(), []);
  return left.slice(0, MAX_RECOVERY_BANNERS).map((journal) => {
    const perform = (action: typeof restore) => (): Promise<void> =>
      attempt(() => action(journal)).then(loadRecoverableJournals);
    const time = new Date(journal.changedAt).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
    const name = journal.title;
    const text = journal.isDamaged ? t('files.recoverable.in-part', { name }) : t('files.recoverable', { name, time });
    return (
      <Banner key={journal.id} text={text}>
        <Button small onClick={perform(discard)}>
          {t('files.discard')}
        </Button>
        <Button small look="primary" onClick={perform(restore)}>
          {t('files.restore')}
        </Button>
      </Banner>
    );
  });
}
