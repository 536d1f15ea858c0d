import type { ReactNode } from 'react';
import { decisionsOn, describeDecision } from '../../core/review/reviews';
import type { Assessment } from '../../core/rules/finding';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Section } from '../ui/section';
import styles from './decisions.module.css';

/** Lists the review decisions on a card, newest first. */
export function Decisions({ id }: { id: string }): ReactNode {
  const t = useT();
  const decisions = decisionsOn({ reviews: useProject((project) => project.reviews) }, id);
  if (decisions.length === 0) return null;
  return (
    <ol className={styles.decisions} aria-label={t('review.history')}>
      {decisions.toReversed().map((each) => (
        <li key={each.id}>
          <time>{each.date}</time> {describeDecision(each, t)}
          {each.reason && <p>{each.reason}</p>}
        </li>
      ))}
    </ol>
  );
}

export function DecisionsSection({ card: { requirement } }: { card: Assessment }): ReactNode {
  const t = useT();
  const hasAny = useProject((project) => decisionsOn(project, requirement.id).length > 0);
  return (
    hasAny && (
      <Section title={t('review.history')}>
        <Decisions id={requirement.id} />
      </Section>
    )
  );
}
