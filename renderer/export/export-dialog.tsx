import { Copy, Download, FileCode2, Table2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { contractOf } from '../../core/contract/contract';
import { EXPORTERS } from '../../formats/write/exporters';
import { fileStem } from '../../formats/write/file-names';
import { clipboardTable } from '../../formats/write/tables/clipboard-table';
import { pastable, sheetOf } from '../../formats/write/tables/tables';
import { message, type Translator, translators } from '../../messages/translator';
import type { OutputFile } from '../../schemas/named-bytes';
import { runCommand } from '../commands/run-command';
import { host } from '../host/host';
import { openDialog } from '../store/dialogs';
import { attempt, notify } from '../store/notices';
import { currentT, useT } from '../store/preferences';
import { currentProject } from '../store/project';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Dialog } from '../ui/dialog';
import { runWork } from '../work/run-work';
import { type ExportChoices, settled, useExportChoices } from './export-choices';
import styles from './export-dialog.module.css';
import { ExportOptions } from './export-options';
import { ExportPreview } from './export-preview';
import type { ExportRequest } from './export-work';

const chosen = (): ReturnType<typeof settled> => settled(useExportChoices.getState());
const chosenT = (): Translator => translators[useExportChoices.getState().language ?? currentT().language];

/** Returns `undefined` if the user cancels. */
function chosenFiles(): Promise<OutputFile[] | undefined> {
  const worker = new Worker(new URL('./export-work.ts', import.meta.url), { type: 'module' });
  const request = { project: currentProject(), ...chosen(), language: chosenT().language };
  return runWork<ExportRequest, OutputFile[]>(worker, request, message('export.working'));
}

async function save(): Promise<void> {
  const isFolder = EXPORTERS[chosen().format].subject === 'folder';
  const files = await chosenFiles();
  if (!files?.[0]) return;
  const name = await (isFolder ? host.saveFolder(fileStem(currentProject().name), files) : host.saveFile(files[0]));
  if (name)
    notify(isFolder ? message('export.saved-files', { count: files.length, name }) : message('export.saved', { name }));
}

async function copy(): Promise<void> {
  const contents = (await chosenFiles())?.[0]?.contents;
  // The byte order mark is there for Excel, and must not reach the clipboard.
  if (typeof contents === 'string') await copyText(contents.replace(/^\ufeff/, ''));
}

async function copyAsTable(): Promise<void> {
  const { table, part } = chosen().choice;
  const { text, html } = clipboardTable(pastable(sheetOf(contractOf(currentProject(), part), table, chosenT())));
  await copyText(text, html);
}

function ExportDialog(): ReactNode {
  const t = useT();
  const format = useExportChoices((choices) => settled(choices).format);
  const { subject } = EXPORTERS[format];
  const isBusy = useRef(false);
  const exclusively = (work: () => Promise<void>) => async (): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    await attempt(work);
    isBusy.current = false;
  };
  return (
    <Dialog
      title={t('export.title')}
      size="large"
      onSubmit={exclusively(save)}
      actions={
        <>
          <Button className={styles.aside} look="quiet" icon={FileCode2} onClick={() => runCommand('code.skeleton')}>
            {t('code.skeleton')}…
          </Button>
          {subject === 'table' && (
            <Button icon={Table2} onClick={exclusively(copyAsTable)}>
              {t('export.copy-table')}
            </Button>
          )}
          {subject !== 'folder' && format !== 'xlsx' && (
            <Button icon={Copy} onClick={exclusively(copy)}>
              {t('app.copy')}
            </Button>
          )}
          <Button icon={Download} look="primary" type="submit">
            {t('export.save')}
          </Button>
        </>
      }
    >
      <div className={styles.layout}>
        <ExportOptions />
        <ExportPreview />
      </div>
    </Dialog>
  );
}

/** Keeps the previous choices except the part, so that nobody exports one part while expecting the whole project. */
export async function openExport(choices: Partial<ExportChoices> = {}): Promise<void> {
  useExportChoices.setState({ part: undefined, ...choices });
  await openDialog(() => <ExportDialog />);
}
