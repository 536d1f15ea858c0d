import { type ReactNode, useMemo } from 'react';
import { isUnderGameModeBase } from '../../../core/engine/match-states';
import { CONTROLLER_CASES } from '../../../core/engine/travel-steps';
import type { Assessment } from '../../../core/judge/analysis';
import { outcomesIn } from '../../../core/simulate/by-card';
import { fateOf, startOf } from '../../../core/simulate/lifeline';
import { isBadOutcome, OUTCOMES, type Outcome } from '../../../core/simulate/outcome-of';
import { stepsOf } from '../../../core/simulate/scenario-steps';
import { canHappen, isWhatIf, type Scenario } from '../../../core/simulate/scenarios';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Empty } from '../../ui/empty';
import { Segmented } from '../../ui/segmented';
import type { Group } from '../class-rows';
import { PageFrame } from '../page-frame';
import { ranked } from '../ranked';
import { AT_END, simulate, useSimulation } from '../simulation';
import { useHoldings } from '../use-holdings';
import { OutcomeBadge } from './outcome-badge';
import { useStep } from './player';
import styles from './scenario.module.css';
import { Timeline } from './timeline';
import { Track } from './track';

/** Keeps the cards that have an outcome, and sorts the failing cards and their classes to the top. */
function groupsOf(classCards: readonly Group[], outcomes: ReadonlyMap<string, Outcome>): Group[] {
  const rankOf = (card: Assessment | undefined): number => {
    const outcome = card && outcomes.get(card.requirement.id);
    return outcome ? OUTCOMES.indexOf(outcome) : OUTCOMES.length;
  };
  const groups = classCards.map((each) => {
    const concerned = each.cards.filter(({ requirement }) => outcomes.has(requirement.id));
    return { ...each, cards: ranked(concerned, rankOf) };
  });
  return ranked(groups, ({ cards }) => Math.min(rankOf(cards[0]), OUTCOMES.indexOf('kept')));
}

export function ScenarioPage({ scenario }: { scenario: Scenario }): ReactNode {
  const t = useT();
  const project = useProject();
  const classCards = useHoldings();
  const controller = useSimulation((state) => state.controller);
  const underGameModeBase = isUnderGameModeBase(project);
  const steps = stepsOf(scenario, { underGameModeBase, controller });
  const step = useStep(steps);
  const start = startOf(scenario);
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

  const cardCells = ({ requirement, needs, sure }: Assessment, { facts }: Group, isSelected: boolean): ReactNode => {
    const outcome = outcomes.get(requirement.id) ?? 'kept';
    const { settledAt, lifeline } = fateOf(outcome, { needs, facts }, steps, start);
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
            onChange={(next) => simulate({ controller: next, ...AT_END })}
          />
        </div>
      )}
      <Timeline groups={groups} steps={steps} start={start} cardCells={cardCells} />
    </PageFrame>
  );
}
