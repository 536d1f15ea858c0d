import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { host } from '../host/host';
import type { StoredProject } from '../host/host-interface';
import { openDialog } from '../store/dialogs';
import { attempt } from '../store/notices';
import { currentT, useT } from '../store/preferences';
import { IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { openProject } from './open-project';
import styles from './recent-projects.module.css';

/** Renders `empty` if there are no recent projects, or if the host does not keep a list of them. */
export function RecentProjects({ empty, onOpen }: { empty?: ReactNode; onOpen?(): void }): ReactNode {
  const t = useT();
  const [files, setFiles] = useState<readonly StoredProject[]>([]);
  useEffect(() => void host.recent?.list().then(setFiles), []);

  const open = (file: StoredProject): void => {
    onOpen?.();
    void attempt(() => openProject(file));
  };
  const forget = (file: StoredProject): void => {
    setFiles(files.filter((other) => other !== file));
    void host.recent?.forget(file);
  };

  if (files.length === 0) return empty;
  return (
    <ul className={styles.list} aria-label={t('files.recent')}>
      {files.map((file) => (
        <li key={file.location}>
          <button type="button" className={styles.open} title={file.location} onClick={() => open(file)}>
            <strong>{file.name}</strong>
            <span>{file.location?.slice(0, -file.name.length - 1)}</span>
          </button>
          <IconButton small icon={X} label={t('files.forget', { name: file.name })} onClick={() => forget(file)} />
        </li>
      ))}
    </ul>
  );
}

export function showRecent(): Promise<unknown> {
  const t = currentT();
  return openDialog((close) => (
    <Dialog title={t('files.recent')} size="medium">
      <RecentProjects empty={<p>{t('files.recent.none')}</p>} onOpen={close} />
    </Dialog>
  ));
}
