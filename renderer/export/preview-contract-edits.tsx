import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ContractChange, type ContractEdits, contractEdits } from '../../formats/sheet/contract-edits';
import { describeContractChange, summaryOfEdits } from '../../formats/sheet/describe-contract-edits';
import { type Message, message } from '../../messages/translator';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { openLiveDialog } from '../ui/live-dialog';
import { ToneIcon } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './preview-contract-edits.module.css';

const ROW_HEIGHT = 52;

function ChangeRow({ result, change }: { result: ContractEdits; change: ContractChange }): ReactNode {
  const t = useT();
  const { id, field, before, after } = describeContractChange(result.project, change, t);
  return (
    <div className={styles.change}>
      <span>
        <strong>{id}</strong> {change.field !== 'text' && change.after.text}
      </span>
      <span className={styles.field}>{field}</span>
      <del>{before}</del>
      <ArrowRight aria-hidden />
      <ins>{after}</ins>
      {change.overrides && (
        <span>
          <ToneIcon tone="warning" /> {t('contract.back.overrides')}
        </span>
      )}
    </div>
  );
}

function ContractPreview({
  name,
  result,
  close,
}: {
  name: string;
  result: ContractEdits;
  close(accepted?: ContractEdits): void;
}): ReactNode {
  const t = useT();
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
      <p>{summaryOfEdits(result, t)}</p>
      {items.length > 0 && (
        <div className={styles.list} style={{ height: `min(55vh, ${(items.length + 1) * ROW_HEIGHT}px)` }}>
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
    </Dialog>
  );
}

/** Shows what an edited contract would change, and applies it as one undo step if the user agrees. */
export async function previewContractEdits(name: string, { rows }: ContractEdits): Promise<void> {
  const result = await openLiveDialog<ContractEdits, ContractEdits>(
    { find: (project) => contractEdits(project, rows) },
    (shown, close) => <ContractPreview name={name} result={shown} close={close} />,
  );
  if (!result || !edit(result.edits)) return;
  notify(message('export.back.applied', { count: result.changes.length }));
}
