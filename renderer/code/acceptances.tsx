import { type ReactNode, useMemo } from 'react';
import { acceptancesOf } from '../../core/code/drift/acceptances';
import type { Drift } from '../../core/code/drift/drift';
import type { Pairing } from '../../core/code/drift/pairing';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Button } from '../ui/button';
import styles from './code.module.css';

/** A button for each way to take the code's version into the contract. */
export function Acceptances({ pairing, drift }: { pairing: Pairing; drift: Drift }): ReactNode {
  const t = useT();
  const fixes = useMemo(() => acceptancesOf(pairing, drift, t), [pairing, drift, t]);
  return (
    <fieldset className={styles.acceptances} aria-label={t('code.accept')}>
      <span aria-hidden>{t('code.accept')}</span>
      {fixes.map(({ label, edits }) => (
        <Button key={t(label)} small title={t(label)} onClick={() => edit(edits)}>
          <span>{t(label)}</span>
        </Button>
      ))}
    </fieldset>
  );
}
