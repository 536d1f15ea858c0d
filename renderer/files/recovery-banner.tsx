import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { replayJournal } from '../../formats/project/journal-entries';
import { message } from '../../messages/translator';
import type { LeftJournal } from '../../schemas/bridge';
import { host } from '../host/host';
import type { Recovery } from '../host/host-interface';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { ask } from './ask';
import { Banner } from './banner';
import { checkDisk, inTurn } from './follow-disk';
import { updateJournal } from './keep-journal';
import { mayLeave } from './may-leave';
import { adopt } from './open-file';

const MOST_SHOWN = 3;

async function restore(recovery: Recovery, { id, title }: LeftJournal): Promise<void> {
  const { entries, file } = await recovery.read(id);
  const project = replayJournal(entries, title);
  const saved = replayJournal(entries.slice(0, 1), title);
  if (!(await mayLeave())) return;
  await adopt({ file, saved }, project);
  await inTurn(checkDisk);
  // The old journal is deleted only after this window's journal holds the work.
  if (await updateJournal()) await recovery.discard(id);
}

async function discard(recovery: Recovery, { id, title }: LeftJournal): Promise<void> {
  const confirmed = await ask(message('files.discard.question', { name: title }), message('files.discard.hint'), [
    { answer: true, label: 'files.discard', look: 'danger' },
  ]);
  if (confirmed) await recovery.discard(id);
}

const useLeft = create<readonly LeftJournal[]>(() => []);

async function findLeft(): Promise<void> {
  useLeft.setState((await host.recovery?.left()) ?? [], true);
}

/** Offers to restore the unsaved work of windows that closed unexpectedly. */
export function RecoveryBanner(): ReactNode {
  const t = useT();
  const left = useLeft();
  useEffect(() => void findLeft(), []);
  const { recovery } = host;
  if (!recovery) return null;
  return left.slice(0, MOST_SHOWN).map((journal) => {
    const perform = (action: typeof restore) => (): Promise<void> =>
      attempt(() => action(recovery, journal)).then(findLeft);
    const time = new Date(journal.changedAt).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
    return (
      <Banner key={journal.id} text={t('files.recoverable', { name: journal.title, time })}>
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
