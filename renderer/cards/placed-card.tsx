import { clsx } from 'clsx';
import { ShieldCheck } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { markOf } from '../problems/tallies';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { ToneIcon, toned } from '../ui/marks';
import styles from './card.module.css';
import { CardFrame } from './card-frame';
import type { CardProps } from './card-list';

export const PlacedCard = memo(function PlacedCard({ id, elementId }: CardProps): ReactNode {
  const t = useT();
  const card = useAssessment(id);
  if (!card) return null;
  const mark = markOf(card);
  const isWaived = card.findings.some(({ waiver }) => waiver);
  return (
    <CardFrame
      requirement={card.requirement}
      elementId={elementId}
      className={clsx(styles.placed, mark && [toned(mark), styles[mark]])}
    >
      <p className={styles.text}>
        <span className={styles.id}>
          {mark && <ToneIcon tone={mark} label={mark === 'unknown' ? t('cards.unchecked') : undefined} />}
          {isWaived && <ShieldCheck role="img" aria-label={t('cards.waived')} />}
          {id}
        </span>{' '}
        {card.requirement.text}
      </p>
    </CardFrame>
  );
});
