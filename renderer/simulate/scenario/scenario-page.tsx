import { clsx } from 'clsx';
import { Check, CircleX, Copy, EyeOff, History, type LucideIcon, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { sortedBy } from '../../../core/collections';
import { isUnderGameModeBase } from '../../../core/project/roster';
import type { Assessment } from '../../../core/rules/finding';
import { outcomesIn } from '../../../core/simulate/cards-by-class';
import { cardLifelineOf, timelineStartOf } from '../../../core/simulate/lifeline';
import { isBadOutcome, OUTCOMES, type ScenarioOutcome } from '../../../core/simulate/outcome-of';
import { canHappen, isWhatIf, type Scenario, stepsOf } from '../../../core/simulate/scenarios';
import { CONTROLLER_CASES } from '../../../core/unreal/engine-steps';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Empty } from '../../ui/empty';
import { type Tone, toneClass } from '../../ui/marks';
import { Segmented } from '../../ui/segmented';
import { type SimulatedClass, useCardsByClass } from '../class-rows';
import { PageFrame } from '../page-frame';
import { AT_END, setSimulation, useSimulation } from '../simulation';
import styles from './scenario.module.css';
import { Timeline, useStep } from './timeline';
import { Track } from './track';

/** Keeps the cards that have an outcome, and sorts the failing cards and their classes to the top. */
function groupsOf(
  classCards: readonly SimulatedClass[],
  outcomes: ReadonlyMap<string, ScenarioOutcome>,
): SimulatedClass[] {
  const rankOf = (card: Assessment | undefined): number => {
    const outcome = card && outcomes.get(card.requirement.id);
    return outcome ? OUTCOMES.indexOf(outcome) : OUTCOMES.length;
  };
  const groups = classCards.map((each) => {
    const concerned = each.cards.filter(({ requirement }) => outcomes.has(requirement.id));
    return { ...each, cards: sortedBy(concerned, rankOf) };
  });
  return sortedBy(groups, ({ cards }) => Math.min(rankOf(cards[0]), OUTCOMES.indexOf('kept')));
}

export function ScenarioPage({ scenario }: { scenario: Scenario }): ReactNode {
  const t = useT();
  const project = useProject();
  const classCards = useCardsByClass();
  const controller = useSimulation((state) => state.controller);
  const underGameModeBase = isUnderGameModeBase(project);
  const steps = stepsOf(scenario, { underGameModeBase, controller });
  const step = useStep(steps);
  const start = timelineStartOf(scenario);
  const outcomes = useMemo(() => outcomesIn(project, classCards, scenario), [project, classCards, scenario]);
  const groups = useMemo(() => groupsOf(classCards, outcomes), [classCards, outcomes]);
  const title = t(`simulate.scenario.${scenario}`);

  if (!canHappen(scenario, project.game)) {
    return (
      <PageFrame page={scenario} title={title}>
        <Empty title={t('simulate.not-alone')} hint={t('simulate.not-alone.hint')} />
      </PageFrame>
    );
  }

  const cardCells = (
    { requirement, needs, sure }: Assessment,
    { facts }: SimulatedClass,
    isSelected: boolean,
  ): ReactNode => {
    const outcome = outcomes.get(requirement.id) ?? 'kept';
    const { settledAt, lifeline } = cardLifelineOf(outcome, { needs, facts }, steps, start);
    const isSettled = step >= settledAt;
    return (
      <>
        <Track thin lifeline={lifeline} step={step} steps={steps.length} isBad={isSettled && isBadOutcome(outcome)} />
        {isSettled && <OutcomeBadge outcome={outcome} guessed={!sure} />}
        {isSettled && isSelected && <p className={styles.why}>{t(`simulate.outcome.${outcome}.why`)}</p>}
      </>
    );
  };
  const all = [...outcomes.values()];
  const tallies = OUTCOMES.map((outcome) => {
    const count = all.filter((each) => each === outcome).length;
    return count > 0 && <OutcomeBadge key={outcome} outcome={outcome} count={count} />;
  });
  const isSeamless = scenario === 'seamless-travel';
  const remarks = [
    isWhatIf(scenario, project.game) && t('simulate.what-if'),
    isSeamless && t('travel.seamless.conditions'),
    isSeamless && underGameModeBase && t('simulate.controller.base'),
    outcomes.size === 0 && t('simulate.no-outcomes'),
  ];

  return (
    <PageFrame page={scenario} title={title} controls={tallies} remark={remarks.filter(Boolean).join(' ')}>
      {isSeamless && !underGameModeBase && (
        <div className={styles.cases}>
          {t('simulate.controller')}
          <Segmented
            label={t('simulate.controller')}
            value={controller}
            options={CONTROLLER_CASES.map((value) => ({ value, label: t(`engine.controller.${value}`) }))}
            onChange={(next) => setSimulation({ controller: next, ...AT_END })}
          />
        </div>
      )}
      <Timeline groups={groups} steps={steps} start={start} cardCells={cardCells} />
    </PageFrame>
  );
}

const OUTCOME_STYLES: Readonly<Record<ScenarioOutcome, [Tone, LucideIcon]>> = {
  lost: ['error', CircleX],
  unseen: ['error', EyeOff],
  stale: ['warning', History],
  copied: ['info', Copy],
  reset: ['unknown', RotateCcw],
  kept: ['fine', Check],
};

interface OutcomeBadgeProps {
  readonly outcome: ScenarioOutcome;
  /** How many cards have this outcome. */
  readonly count?: number;
  /** A guessed outcome is drawn dashed, like every other guess. */
  readonly guessed?: boolean;
}

function OutcomeBadge({ outcome, count, guessed }: OutcomeBadgeProps): ReactNode {
  const t = useT();
  const [tone, Icon] = OUTCOME_STYLES[outcome];
  const label = t(`simulate.outcome.${outcome}`);
  const why = t(`simulate.outcome.${outcome}.why`);
  return (
    <span
      className={clsx(styles.outcome, toneClass(tone), guessed && styles.guessed)}
      title={guessed ? `${why}\n${t('simulate.guessed')}` : why}
    >
      <Icon aria-hidden />
      {count === undefined ? label : t('simulate.tally', { outcome: label, count })}
    </span>
  );
}
