import { Copy, Download, FileCode2, Table2 } from 'lucide-react';
import { type ReactNode, useId, useMemo, useRef } from 'react';
import { contractOf } from '../../core/contract/contract';
import { nameOfPart, partsOf } from '../../core/contract/part';
import { DIAGRAMS, showsFeature } from '../../formats/write/diagrams/diagram-of';
import { EXPORTERS } from '../../formats/write/exporters';
import { fileStem } from '../../formats/write/file-names';
import { clipboardTable } from '../../formats/write/tables/clipboard-table';
import { mainSheetOf, pastable } from '../../formats/write/tables/contract-reports';
import { message, type Translator, translators } from '../../messages/translator';
import type { OutputFile } from '../../schemas/files';
import { LANGUAGES } from '../../schemas/language';
import { useCodeStore } from '../code/code-store';
import { runCommand } from '../commands/run-command';
import { FeatureSelect } from '../diagrams/feature-select';
import { host } from '../host/host';
import { openDialog } from '../store/dialogs';
import { attempt, notify } from '../store/notices';
import { currentT, useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { Button } from '../ui/button';
import { copyText } from '../ui/copy-text';
import { Dialog } from '../ui/dialog';
import { Checkbox, Field, Select } from '../ui/fields';
import { Hint } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { runWork } from '../work/run-work';
import {
  EXPORT_SUBJECTS,
  type ExportChoices,
  FORMATS_OF,
  hasSource,
  resolveChoices,
  takesProgress,
  useExportChoices,
} from './export-choices';
import styles from './export-dialog.module.css';
import { ExportPreview } from './export-preview';
import type { ExportRequest } from './export-work';

const currentChoices = (): ReturnType<typeof resolveChoices> => resolveChoices(useExportChoices.getState());
const exportTranslator = (): Translator => translators[useExportChoices.getState().language ?? currentT().language];

/** Returns `undefined` if the user cancels. */
function exportInWorker(): Promise<OutputFile[] | undefined> {
  const worker = new Worker(new URL('./export-work.ts', import.meta.url), { type: 'module' });
  const request = { project: currentProject(), ...currentChoices(), language: exportTranslator().language };
  return runWork<ExportRequest, OutputFile[]>(worker, request, message('export.working'));
}

async function save(): Promise<void> {
  const isFolder = EXPORTERS[currentChoices().format].subject === 'folder';
  const files = await exportInWorker();
  if (!files?.[0]) return;
  const name = await (isFolder ? host.saveFolder(fileStem(currentProject().name), files) : host.saveFile(files[0]));
  if (name)
    notify(isFolder ? message('export.saved-files', { count: files.length, name }) : message('export.saved', { name }));
}

async function copy(): Promise<void> {
  const contents = (await exportInWorker())?.[0]?.contents;
  // The byte order mark is there for Excel, and must not reach the clipboard.
  if (typeof contents === 'string') await copyText(contents.replace(/^\ufeff/, ''));
}

async function copyAsTable(): Promise<void> {
  const { table, part } = currentChoices().choice;
  const { text, html } = clipboardTable(
    pastable(mainSheetOf(contractOf(currentProject(), part), table, exportTranslator())),
  );
  await copyText(text, html);
}

function ExportDialog(): ReactNode {
  const t = useT();
  const format = useExportChoices((choices) => resolveChoices(choices).format);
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
  useExportChoices.setState({ part: undefined, feature: undefined, ...choices });
  await openDialog(() => <ExportDialog />);
}

const { setState } = useExportChoices;

function PartField(): ReactNode {
  const t = useT();
  const project = useProject();
  const choices = useExportChoices();
  const { part } = resolveChoices(choices).choice;
  const all = useMemo(() => partsOf(project), [project]);
  const parts = all.filter(({ by }) => by === 'class' || choices.subject !== 'diagram');
  const options = parts.map((each, index) => ({
    value: String(index),
    label: t('contract.label', { label: t(`export.part.${each.by}`) }) + nameOfPart(project, each),
  }));
  return (
    <Field label={t('export.part')}>
      <Select
        value={String(parts.findIndex(({ by, key }) => by === part?.by && key === part.key))}
        options={[{ value: '-1', label: t('export.part.all') }, ...options]}
        onChange={(index) => setState({ part: parts[Number(index)] })}
      />
    </Field>
  );
}

function ExportOptions(): ReactNode {
  const t = useT();
  const group = useId();
  const scanned = useCodeStore((state) => state.scanned);
  const choices = useExportChoices();
  const { subject, diagram, language = t.language, showsSource } = choices;
  const { format, choice } = resolveChoices(choices);
  const isFlow = subject === 'diagram' && diagram === 'flow';
  const formats = FORMATS_OF[subject];
  const canBeReimported = subject === 'contract' && (format === 'xlsx' || format === 'csv');
  return (
    <div className={styles.options}>
      <fieldset className={styles.subjects} aria-label={t('export.what')}>
        {EXPORT_SUBJECTS.map((each) => (
          <label key={each}>
            <input type="radio" name={group} checked={each === subject} onChange={() => setState({ subject: each })} />
            <strong>{t(`export.subject.${each}`)}</strong>
            <span>{t(`export.subject.${each}.hint`)}</span>
          </label>
        ))}
      </fieldset>
      {subject === 'diagram' && (
        <Field label={t('export.subject.diagram')}>
          <Select
            value={diagram}
            options={DIAGRAMS.map((value) => ({ value, label: t(`diagrams.${value}`) }))}
            onChange={(value) => setState({ diagram: value })}
          />
        </Field>
      )}
      {subject === 'tickets' && (
        <Field label={t('export.tickets.per')}>
          <Select
            value={choices.tickets}
            options={[
              { value: 'tickets', label: t('export.part.class') },
              { value: 'feature-tickets', label: t('export.part.feature') },
            ]}
            onChange={(tickets) => setState({ tickets })}
          />
        </Field>
      )}
      {formats.length > 1 && (
        <Segmented
          label={t('export.format')}
          value={format}
          options={formats.map((value) => ({ value, label: t(`export.format.${value}`) }))}
          onChange={(value) => setState({ format: value })}
        />
      )}
      <Hint>
        {t(`export.format.${format}.hint`)} {canBeReimported && t('export.comes-back')}
        {subject === 'tickets' && format === 'csv' && t('export.tickets.jira')}
      </Hint>
      {subject === 'diagram' && showsFeature(diagram) && (
        <Field label={t('diagrams.feature')}>
          <FeatureSelect diagram={diagram} value={choice.feature} onChange={(feature) => setState({ feature })} />
        </Field>
      )}
      {formats.length > 1 && !isFlow && <PartField />}
      <Field label={t('export.language')}>
        <Select
          value={language}
          options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
          onChange={(value) => setState({ language: value })}
        />
      </Field>
      {scanned && takesProgress(subject) && (
        <Checkbox checked={choices.showsProgress} onChange={(showsProgress) => setState({ showsProgress })}>
          {t('export.with-progress', scanned.folder)}
        </Checkbox>
      )}
      {hasSource(format) && (
        <Checkbox checked={showsSource} onChange={(checked) => setState({ showsSource: checked })}>
          {t('export.source')}
        </Checkbox>
      )}
    </div>
  );
}
