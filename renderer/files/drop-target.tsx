import { FileDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { message } from '../../messages/translator';
import { namedBytesOf } from '../host/browser-host';
import { host } from '../host/host';
import { importDocuments } from '../import/import-documents';
import { isDialogOpen } from '../store/dialogs';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { isInView } from '../store/view';
import styles from './drop-target.module.css';
import { openProject } from './open-project';

/** A game's folder becomes a project. In the Code view it is checked against the open one instead. */
async function openDroppedFolder(item: DataTransferItem): Promise<void> {
  const folder = await host.folderOfDrop(item);
  const { checkFolder, startFromCode } = await import('../code/scan-actions');
  await (isInView('code') ? checkFolder : startFromCode)(folder);
}

/** Opens a dropped project, then imports any dropped documents. It must be called during the drop event. */
async function openDroppedFiles({ items, files }: DataTransfer): Promise<void> {
  const [only, ...more] = [...items].filter(({ kind }) => kind === 'file');
  if (only?.webkitGetAsEntry()?.isDirectory && more.length === 0) return openDroppedFolder(only);
  const isProject = (file: File | null): boolean => /\.json$/i.test(file?.name ?? '');
  const project = [...items].find((item) => isProject(item.getAsFile()));
  const documents = [...files].filter((file) => !isProject(file));
  const [, ...unopened] = [...files].filter(isProject).map(({ name }) => name);
  if (project && !(await openProject(await host.projects.ofDrop(project)))) return;
  if (unopened.length > 0) notify(message('files.one-project', { names: unopened }), { tone: 'warning' });
  await importDocuments(await Promise.all(documents.map(namedBytesOf)));
}

/** Accepts files dropped anywhere on the window. By default a browser would navigate away to show them. */
export function DropTarget(): ReactNode {
  const t = useT();
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const mayDrop = !isDialogOpen();
      dataTransfer.dropEffect = mayDrop ? 'copy' : 'none';
      setIsOver(mayDrop && (type === 'dragover' || (type === 'dragleave' && relatedTarget !== null)));
      if (mayDrop && type === 'drop') void attempt(() => openDroppedFiles(dataTransfer));
    };
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, stop);
    return () => stop.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className={styles.target}>
      <p>
        <FileDown aria-hidden />
        {t('files.drop')}
      </p>
    </div>
  );
}
