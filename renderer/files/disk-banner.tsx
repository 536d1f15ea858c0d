import type { ReactNode } from 'react';
import { message } from '../../messages/translator';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { ask } from './ask';
import { Banner } from './banner';
import { changeOnDisk } from './follow-disk';
import { useFileStore } from './open-file';

async function takeTheirs(): Promise<void> {
  const confirmed = await ask(message('files.take-theirs.question'), message('files.take-theirs.hint'), [
    { answer: true, label: 'files.take-theirs', look: 'danger' },
  ]);
  const change = changeOnDisk();
  if (confirmed && change) change.settle(change.theirs);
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
