import { type ReactNode, useMemo } from 'react';
import { flushSync } from 'react-dom';
import { acceptancesOf } from '../../core/scan/drift/acceptances';
import type { Drift } from '../../core/scan/drift/drift';
import type { Pairing } from '../../core/scan/drift/pairing';
import type { Edit } from '../../schemas/edit';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Button } from '../ui/button';
import styles from './code.module.css';

/** Accepting a finding removes its row, so focus moves to the row that takes its place. */
function accept(button: HTMLElement, edits: readonly Edit[]): void {
  const row = button.closest<HTMLElement>('[data-index]');
  const list = row?.parentElement;
  const index = row?.dataset.index;
  flushSync(() => edit(edits));
  const next = list?.querySelector(`[data-index="${index}"]`) ?? list?.lastElementChild;
  next?.querySelector('button')?.focus();
}

/** Shows a button for each way to update the contract to match the code. */
export function AcceptButtons({ pairing, drift }: { pairing: Pairing; drift: Drift }): ReactNode {
  const t = useT();
  const fixes = useMemo(() => acceptancesOf(pairing, drift, t), [pairing, drift, t]);
  return (
    <fieldset className={styles.acceptances} aria-label={t('code.accept')}>
      <span aria-hidden>{t('code.accept')}</span>
      {fixes.map(({ label, edits }) => (
        <Button key={t(label)} small title={t(label)} onClick={({ currentTarget }) => accept(currentTarget, edits)}>
          <span>{t(label)}</span>
        </Button>
      ))}
    </fieldset>
  );
}
