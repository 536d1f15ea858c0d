import { memo, type ReactNode } from 'react';
import type { Assessment } from '../../core/judge/analysis';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { Chip } from '../ui/marks';
import styles from './card.module.css';
import { CardFrame } from './card-frame';
import type { CardProps } from './card-list';

export const ListedCard = memo(function ListedCard({ id, elementId }: CardProps): ReactNode {
  const card = useAssessment(id);
  if (!card) return null;
  return (
    <CardFrame requirement={card.requirement} elementId={elementId} className={styles.listed ?? ''}>
      <p className={styles.text}>{card.requirement.text}</p>
      <div className={styles.foot}>
        <span className={styles.id}>{id}</span>
        {!card.requirement.skip && <Suggestion card={card} />}
      </div>
    </CardFrame>
  );
});

/** The chip is solid when the suggestion is sure. Otherwise it is dashed and has a question mark. */
function Suggestion({ card: { answer, sure, guess } }: { card: Assessment }): ReactNode {
  const t = useT();
  if (answer.best === null)
    return (
      <Chip dashed>
        {t(`suggestion.${guess.nature === 'vague' || guess.nature === 'other' ? guess.nature : 'none'}`)}
      </Chip>
    );
  if (answer.best === 'split') return <Chip dashed>{t('suggestion.split')}</Chip>;
  return (
    <Chip base={answer.best} dashed={!sure} title={t(sure ? 'suggestion.sure' : 'suggestion.unsure')}>
      {answer.best}
      {!sure && '?'}
    </Chip>
  );
}
