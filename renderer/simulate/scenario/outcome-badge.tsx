import { clsx } from 'clsx';
import { Check, CircleX, Copy, EyeOff, History, type LucideIcon, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../../core/simulate/outcome-of';
import { useT } from '../../store/preferences';
import { type Tone, toned } from '../../ui/marks';
import styles from './scenario.module.css';

const LOOKS: Readonly<Record<Outcome, [Tone, LucideIcon]>> = {
  lost: ['error', CircleX],
  unseen: ['error', EyeOff],
  stale: ['warning', History],
  copied: ['info', Copy],
  reset: ['unknown', RotateCcw],
  kept: ['fine', Check],
};

interface Props {
  readonly outcome: Outcome;
  /** How many cards have this outcome. */
  readonly count?: number;
  /** A guessed outcome is drawn dashed, like every other guess. */
  readonly guessed?: boolean;
}

export function OutcomeBadge({ outcome, count, guessed }: Props): ReactNode {
  const t = useT();
  const [tone, Icon] = LOOKS[outcome];
  const label = t(`simulate.outcome.${outcome}`);
  const why = t(`simulate.outcome.${outcome}.why`);
  return (
    <span
      className={clsx(styles.outcome, toned(tone), guessed && styles.guessed)}
      title={guessed ? `${why}\n${t('simulate.guessed')}` : why}
    >
      <Icon aria-hidden />
      {count === undefined ? label : t('simulate.tally', { outcome: label, count })}
    </span>
  );
}
