import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { factsOf } from '../../core/project/class-facts';
import { classOf } from '../../core/project/classes';
import { commentsOn, isClassKey, quotationOf, standingComments, subjectText } from '../../core/project/comments';
import { findingOf, problemsOf } from '../../core/review/agenda';
import { type DatedDecision, lastReviewed, openQuestions } from '../../core/review/reviews';
import type { Finding } from '../../core/rules/finding';
import { cardLifelineOf, timelineStartOf } from '../../core/simulate/lifeline';
import { firstFailure } from '../../core/simulate/outcome-of';
import { SCENARIOS } from '../../core/simulate/scenarios';
import { stepsIn } from '../../core/simulate/situation';
import type { Needs } from '../../schemas/needs';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import type { AgendaItem } from '../../schemas/review';
import { MarkNote } from '../assistant/marks';
import { CommentList } from '../comments/comment-list';
import { Passage } from '../inspector/passage';
import { ShowMe } from '../simulate/show-me';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Chip, ClassName, ToneIcon, toneClass } from '../ui/marks';
import { Decisions } from './decisions';
import { LikelyClasses } from './likely-classes';
import styles from './slide.module.css';

/** Shows one agenda item, large enough to read on a projector. */
export function Slide({ item }: { item: AgendaItem }): ReactNode {
  const t = useT();
  const project = useProject();
  const card = useAssessment(item.rule === undefined ? item.id : undefined);
  const holder = card && classOf(project, card.requirement);
  const finding = findingOf(project, item) ?? card?.findings.find(({ rule, waiver }) => rule !== 'unplaced' && !waiver);
  const [worst, ...others] = problemsOf(project, item);
  const [question] = openQuestions(project, item.id);
  // Decisions may have resolved the problem that put this item on the agenda, or raised another.
  const listedFor = item.topic === 'error' || item.topic === 'warning' ? 'walk' : item.topic;
  const topic = worst && worst.severity !== 'info' ? worst.severity : listedFor;
  const text =
    card?.requirement.text ?? subjectText(project, item.id) ?? (finding ? t(finding.message) : t('review.gone'));
  const [commented] = commentsOn(project, item.id);
  const comments = standingComments(project, item.id);
  const otherKind = item.rule !== undefined ? t('review.project') : isClassKey(item.id) && t('comment.a-class');
  return (
    <article className={styles.slide}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long slide scrolls, by keyboard too */}
      <div className={styles.story} tabIndex={0}>
        <p className={styles.kicker}>
          <strong>{otherKind || item.id}</strong>
          <Chip>{t(`topic.${topic}`)}</Chip>
          {card?.requirement.status && card.requirement.status !== item.topic && (
            <Chip>{t(`status.${card.requirement.status}`)}</Chip>
          )}
          {holder && <ClassName base={holder.base}>{t('review.where', holder)}</ClassName>}
          {card?.requirement.skip && t('inspector.is-aside')}
          {commented && !quotationOf(project, commented) && <Chip>{t('comment.since.gone')}</Chip>}
        </p>
        <h2 data-requirement={card?.requirement.id} className={clsx(text.length > 110 && styles.long)}>
          {text}
        </h2>
        {card && <Passage requirement={card.requirement} withNeighbours />}
        {card && <SinceLastReview requirement={card.requirement} />}
        {card?.requirement.assistant && <MarkNote mark={card.requirement.assistant} />}
        {finding && <Problem finding={finding} isTitled={card !== undefined} />}
        {others.length > 0 && <p className={styles.quiet}>{t('review.more-problems', { count: others.length })}</p>}
        {question && <Question question={question} />}
        {comments.length > 0 && (
          <section className={styles.comments} aria-label={t('comment.title')}>
            <CommentList comments={comments} />
          </section>
        )}
        {card && holder && <FailingScenario needs={card.needs} holder={holder} />}
        <Decisions id={item.id} />
      </div>
      {card && <LikelyClasses card={card} />}
    </article>
  );
}

function Problem({ finding, isTitled }: { finding: Finding; isTitled: boolean }): ReactNode {
  const t = useT();
  return (
    <div className={clsx(styles.problem, toneClass(finding.severity))}>
      <ToneIcon tone={finding.severity} />
      <div>
        {isTitled && <strong>{t(finding.message)}</strong>}
        <p>{t(finding.reason)}</p>
      </div>
      <ShowMe finding={finding} />
    </div>
  );
}

function Question({ question: { reason, date } }: { question: DatedDecision }): ReactNode {
  const t = useT();
  return (
    <div className={clsx(styles.problem, toneClass('info'))}>
      <ToneIcon tone="unknown" label="" />
      <div>
        <strong>{reason}</strong>
        <p>{t('review.unanswered', { date })}</p>
      </div>
    </div>
  );
}

function SinceLastReview({ requirement }: { requirement: Requirement }): ReactNode {
  const t = useT();
  const project = useProject();
  const before = useMemo(() => lastReviewed(project), [project]);
  const was = before?.requirements.get(requirement.id);
  const previousClass = before && was && was.placedIn !== requirement.placedIn && classOf(before, was);
  const changes = [
    before && !was && t('review.is-new'),
    was && was.text !== requirement.text && t('review.was', was),
    previousClass && t('review.was-in', previousClass),
  ].filter(Boolean);
  return changes.length > 0 && <p className={styles.quiet}>{changes.join(' ')}</p>;
}

const STEPS_SHOWN = 4;

/** Shows the first scenario in which a card fails, with the engine calls around the one that causes the failure. */
function FailingScenario({ needs, holder }: { needs: Needs; holder: ProjectClass }): ReactNode {
  const t = useT();
  const project = useProject();
  const failure = firstFailure(project, holder, needs, SCENARIOS);
  if (!failure) return null;
  const { situation, outcome } = failure;
  const { scenario } = situation;
  const steps = stepsIn(project, situation);
  const { settledAt } = cardLifelineOf(
    outcome,
    { needs, facts: factsOf(project, holder) },
    steps,
    timelineStartOf(scenario),
  );
  const first = Math.max(0, settledAt - STEPS_SHOWN);
  return (
    <div className={styles.failure}>
      <p>
        <strong>{t(`simulate.scenario.${scenario}`)}</strong>{' '}
        <span className={styles.quiet}>{t(`simulate.about.${scenario}`)}</span>
      </p>
      <ol>
        {steps.slice(first, first + STEPS_SHOWN).map((step, index) => (
          <li key={step.id}>
            <code>{step.call}</code>
            {first + index + 1 === settledAt && (
              <strong>
                <ToneIcon tone="error" label="" /> {t(`simulate.outcome.${outcome}`)}
              </strong>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
