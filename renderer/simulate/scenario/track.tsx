import { clsx } from 'clsx';
import { Copy, type LucideIcon, Plus, RotateCcw, Unlink, X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Lifeline } from '../../../core/simulate/lifeline';
import type { LifecycleChange } from '../../../core/unreal/engine-steps';
import styles from './track.module.css';

export const CHANGE_ICONS: Readonly<Record<LifecycleChange, LucideIcon>> = {
  reset: RotateCcw,
  leave: Unlink,
  destroy: X,
  spawn: Plus,
  copy: Copy,
};
const CHANGES = ['reset', 'leave', 'destroy', 'spawn', 'copy'] as const;

interface Props {
  readonly lifeline: Lifeline;
  readonly step: number;
  readonly steps: number;
  /** A value's line is thinner than its object's. */
  readonly thin?: boolean;
  /** The value is lost when it is still needed, or survives when it should not. */
  readonly isBad?: boolean;
}

/** Draws a lifeline up to the current step. It is hidden from screen readers, since its row has the same in text. */
export function Track({ lifeline, step, steps, thin, isBad }: Props): ReactNode {
  const at = (changeStep: number): string => `${((changeStep + 0.5) / (steps + 1)) * 100}%`;
  const { existed, spawn, copy, destroy, leave } = lifeline;
  const [ends, begins] = [destroy ?? leave, spawn ?? copy];
  // When the old and new objects exist at the same time, each gets its own lane.
  const overlaps = existed && begins !== undefined && begins <= (ends ?? Infinity);
  const lane = (isNew: boolean): CSSProperties => ({ top: overlaps ? (isNew ? '72%' : '28%') : '50%' });

  return (
    <div
      className={clsx(styles.track, thin && styles.thin, isBad && styles.bad)}
      style={{ '--now': at(step) }}
      aria-hidden
    >
      <div className={styles.past}>
        {existed && <i style={{ ...lane(false), left: 0, right: ends ? `calc(100% - ${at(ends)})` : 0 }} />}
        {leave && <i className={styles.left} style={{ ...lane(false), left: at(leave), right: 0 }} />}
        {begins && <i className={styles.new} style={{ ...lane(true), left: at(begins), right: 0 }} />}
        {CHANGES.map((change) => {
          const [changeStep, Icon] = [lifeline[change], CHANGE_ICONS[change]];
          const isNew = change === 'spawn' || change === 'copy';
          return (
            changeStep && (
              <b key={change} className={clsx(!isNew && styles.end)} style={{ ...lane(isNew), left: at(changeStep) }}>
                <Icon />
              </b>
            )
          );
        })}
      </div>
    </div>
  );
}
