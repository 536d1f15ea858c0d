import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../store/preferences';
import { ClassName, ToneIcon } from '../ui/marks';
import styles from './grid.module.css';
import type { GroupRow } from './rows';
import { toggleGroup } from './table-state';

export function GroupHeading({ group: { key, title, holder, cards, folded } }: { group: GroupRow }): ReactNode {
  const t = useT();
  const Chevron = folded ? ChevronRight : ChevronDown;
  const errors = cards
    .flatMap(({ findings }) => findings)
    .filter(({ severity, waiver }) => severity === 'error' && !waiver);
  const facts = [holder?.base, holder?.owner, t('table.count', { count: cards.length })];
  return (
    <span className={styles.heading}>
      <Chevron aria-hidden onClick={() => toggleGroup(key)} onDoubleClick={(event) => event.stopPropagation()} />
      {holder ? <ClassName base={holder.base}>{title}</ClassName> : <strong>{title}</strong>}
      <span className={styles.faint}>{facts.filter(Boolean).join(' · ')}</span>
      {errors.length > 0 && (
        <span>
          <ToneIcon tone="error" /> {errors.length}
        </span>
      )}
    </span>
  );
}
