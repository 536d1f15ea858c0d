import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Rate } from '../../../core/engine/bandwidth';
import { useT } from '../../store/preferences';
import styles from './bandwidth.module.css';

interface Scale {
  /** The bytes per second at the chart's right edge. */
  readonly full: number;
  readonly budget: number;
}

/** Renders three cells: bars for the estimate and the ceiling with the budget line, then each as a number. */
export function Bars({ rate, scale }: { rate: Rate | undefined; scale: Scale }): ReactNode {
  const t = useT();
  const width = (bytes: number): string => `${(bytes / scale.full) * 100}%`;
  const figure = (bytes: number | undefined): ReactNode => (
    <span className={clsx(styles.figure, bytes !== undefined && bytes > scale.budget && styles.over)}>
      {bytes !== undefined && t('simulate.bandwidth.rate', { bytes })}
    </span>
  );
  return (
    <>
      <div className={styles.bars} aria-hidden>
        {scale.budget <= scale.full && <b style={{ left: width(scale.budget) }} />}
        {rate && rate.ceiling > 0 && <i className={styles.estimate} style={{ width: width(rate.estimate) }} />}
        {rate && rate.ceiling > 0 && <i className={styles.ceiling} style={{ width: width(rate.ceiling) }} />}
      </div>
      {figure(rate?.estimate)}
      {figure(rate?.ceiling)}
    </>
  );
}

/** Compares the total bandwidth with the budget. */
export function Gauge({ total, budget }: { total: Rate; budget: number }): ReactNode {
  const t = useT();
  return (
    <div className={styles.gauge}>
      <p>
        <strong>{t('simulate.bandwidth.total', { percent: (total.estimate / budget) * 100 })}</strong>
        {t('simulate.bandwidth.line', { bytes: budget })}
      </p>
      <Bars rate={total} scale={{ budget, full: Math.max(budget, total.ceiling) }} />
    </div>
  );
}
