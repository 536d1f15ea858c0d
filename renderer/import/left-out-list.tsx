import { type ReactNode, useMemo } from 'react';
import { LEFT_OUT_REASONS } from '../../core/cards/draft';
import type { ImportPlan } from '../../core/cards/planning/import-plan';
import { restored } from '../../core/cards/planning/revise-plan';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Empty } from '../ui/empty';
import { WindowedList } from '../ui/windowed-list';
import styles from './import-preview.module.css';

interface Props {
  readonly plan: ImportPlan;
  onRevise(plan: ImportPlan): void;
}

/** Lists the text that did not become a card, grouped by reason. */
export function LeftOutList({ plan, onRevise }: Props): ReactNode {
  const t = useT();
  const rows = useMemo(
    () =>
      LEFT_OUT_REASONS.flatMap((reason) =>
        plan.leftOut.filter((each) => each.reason === reason).map((leftOut, index) => ({ leftOut, index })),
      ),
    [plan.leftOut],
  );
  if (rows.length === 0) return <Empty title={t('import.nothing-left-out')} />;
  return (
    <WindowedList items={rows} rowHeight={34} keyOf={({ leftOut, index }) => `${leftOut.reason} ${index}`} tabIndex={0}>
      {({ leftOut, index }) => (
        <>
          {index === 0 && <h3 className={styles.title}>{t(`import.reason.${leftOut.reason}`)}</h3>}
          <div className={styles.entry}>
            <span className={styles.excerpt}>{leftOut.text}</span>
            {leftOut.block !== undefined && (
              <Button small look="quiet" onClick={() => onRevise(restored(plan, leftOut))}>
                {t('document.make-card')}
              </Button>
            )}
          </div>
        </>
      )}
    </WindowedList>
  );
}
