import { ArrowRight } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { type ContractChange, type ContractEdits, contractEdits } from '../../formats/sheet/contract-edits';
import { describeContractChange, summaryOfEdits } from '../../formats/sheet/describe-contract-edits';
import type { ContractSheet } from '../../formats/sheet/find-contract';
import { type Message, message } from '../../messages/translator';
import type { Encoding } from '../../schemas/encoding';
import { EncodingField } from '../import/encoding-field';
import type { ImportFile } from '../import/import-work';
import { planInWorker } from '../import/plan-in-worker';
import { openDialog } from '../store/dialogs';
import { attempt, notify } from '../store/notices';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint } from '../ui/section';
import { WindowedList } from '../ui/windowed-list';
import styles from './preview-contract-edits.module.css';

const ROW_HEIGHT = 52;

function ChangeRow({ result, change }: { result: ContractEdits; change: ContractChange }): ReactNode {
  const t = useT();
  const { id, field, before, after } = describeContractChange(result, change, t);
  return (
    <div className={styles.change}>
      <span>
        <strong>{id}</strong> {change.field !== 'text' && change.after.text}
      </span>
      <span className={styles.field}>{field}</span>
      <del>{before}</del>
      <ArrowRight aria-hidden />
      <ins>{after}</ins>
      {change.remark && (
        <span>
          <ToneIcon tone="warning" /> {t(`contract.back.${change.remark}`)}
        </span>
      )}
    </div>
  );
}

interface ContractPreviewProps {
  readonly file: ImportFile;
  readonly sheet: ContractSheet;
  close(accepted?: ContractEdits): void;
}

/** The file may be reloaded while this is open, so the sheet is always read against the current project. */
function ContractPreview({ file, sheet: first, close }: ContractPreviewProps): ReactNode {
  const t = useT();
  const project = useProject();
  const [sheet, setSheet] = useState(first);
  const [isForced, setForced] = useState(false);
  const result = useMemo(() => contractEdits(project, sheet, isForced), [project, sheet, isForced]);
  const { name } = sheet;
  const readAgain = async (encoding: Encoding): Promise<void> => {
    const read = await attempt(() => planInWorker({ project, files: [{ ...file, encoding }], outlines: [] }));
    if (read?.contracts[0]) setSheet(read.contracts[0].sheet);
    else if (read) notify(message('import.wrong-encoding', { name, encoding }), { tone: 'error' });
  };
  const hasChanges = result.changes.length > 0;
  const items = [...result.notices, ...result.changes].map((item: Message | ContractChange, key) => ({ item, key }));
  return (
    <Dialog
      title={t('export.back.title', { name })}
      size="medium"
      onSubmit={() => close(result)}
      actions={
        <>
          <Button onClick={() => close()}>{t(hasChanges ? 'app.cancel' : 'app.close')}</Button>
          {hasChanges && (
            <Button autoFocus look="primary" type="submit">
              {t('export.back.apply')}
            </Button>
          )}
        </>
      }
    >
      {sheet.encoding && <EncodingField value={sheet.encoding} onChange={readAgain} />}
      <p>{summaryOfEdits(result, t)}</p>
      {items.length > 0 && (
        <div className={styles.list} style={{ height: `min(45vh, ${(items.length + 1) * ROW_HEIGHT}px)` }}>
          <WindowedList items={items} rowHeight={ROW_HEIGHT} keyOf={({ key }) => String(key)} tabIndex={0}>
            {({ item }) =>
              'field' in item ? (
                <ChangeRow result={result} change={item} />
              ) : (
                <p className={styles.notice}>
                  <ToneIcon tone="warning" /> {t(item)}
                </p>
              )
            }
          </WindowedList>
        </div>
      )}
      {result.doubted && (
        <Checkbox checked={isForced} onChange={setForced}>
          {t(`export.back.force.${result.doubted}`)}
        </Checkbox>
      )}
      <Hint>{t('export.back.hint')}</Hint>
    </Dialog>
  );
}

/** Shows what an edited contract would change, and applies it as one undo step if the user agrees. */
export async function previewContractEdits(file: ImportFile, sheet: ContractSheet): Promise<void> {
  const result = await openDialog<ContractEdits>((close) => (
    <ContractPreview file={file} sheet={sheet} close={close} />
  ));
  if (!result || !edit(result.edits)) return;
  notify(message('export.back.applied', { count: result.changes.length }));
}
