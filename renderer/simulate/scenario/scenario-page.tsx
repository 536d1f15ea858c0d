import { clsx } from 'clsx';
import { Check, CircleX, Copy, EyeOff, History, type LucideIcon, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { sortedBy } from '../../../core/collections';
import { classOf } from '../../../core/project/classes';
import type { Assessment } from '../../../core/rules/finding';
import { onMaps, outcomesIn } from '../../../core/simulate/cards-by-class';
import { cardLifelineOf, lifelineOnSides, timelineStartOf } from '../../../core/simulate/lifeline';
import { isBadOutcome, OUTCOMES, type ScenarioOutcome } from '../../../core/simulate/outcome-of';
import { isTravel, type Scenario } from '../../../core/simulate/scenarios';
import { controllerCaseOf, type Situation, stepsIn } from '../../../core/simulate/situation';
import { CONTROLLER_CASES } from '../../../core/unreal/engine-steps';
import type { Project } from '../../../schemas/project';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Empty } from '../../ui/empty';
import { type Tone, toneClass } from '../../ui/marks';
import { Segmented } from '../../ui/segmented';
import { useChosenSituation, useSituations } from '../chosen-situation';
import { type SimulatedClass, useAllCardsByClass } from '../class-rows';
import { PageFrame } from '../page-frame';
import { AT_END, setSimulation, useSimulation } from '../simulation';
import { ArrowChooser } from './arrow-chooser';
import styles from './scenario.module.css';
import { sidesOf, Timeline, useStep } from './timeline';
import { Track } from './track';

interface PlayedClass extends SimulatedClass {
  /** The outcomes of its own and its inherited cards. An inherited card can fare differently here than in its parent. */
  readonly outcomes: ReadonlyMap<string, ScenarioOutcome>;
}

/** Keeps the cards that have an outcome, and sorts the failing cards and their classes to the top. */
function groupsOf(project: Project, classCards: readonly SimulatedClass[], situation: Situation): PlayedClass[] {
  const rankOf = (outcomes: PlayedClass['outcomes'], card: Assessment | undefined): number => {
    const outcome = card && outcomes.get(card.requirement.id);
    return outcome ? OUTCOMES.indexOf(outcome) : OUTCOMES.length;
  };
  const groups = onMaps(project, classCards, situation.map, situation.to ?? situation.map).map((each) => {
    const outcomes = outcomesIn(project, [{ ...each, cards: [...each.cards, ...each.inherited] }], [situation]);
    const concerned = (cards: readonly Assessment[]): Assessment[] =>
      sortedBy(
        cards.filter(({ requirement }) => outcomes.has(requirement.id)),
        (card) => rankOf(outcomes, card),
      );
    return { ...each, outcomes, cards: concerned(each.cards), inherited: concerned(each.inherited) };
  });
  return sortedBy(groups, ({ outcomes, cards }) => Math.min(rankOf(outcomes, cards[0]), OUTCOMES.indexOf('kept')));
}

export function ScenarioPage({ scenario }: { scenario: Scenario }): ReactNode {
  const t = useT();
  const situations = useSituations(scenario);
  const situation = useChosenSituation(situations);
  const hasMaps = useProject(({ maps }) => Boolean(maps?.length));
  if (situation) return <SituationPage situation={situation} situations={situations} />;
  const reason = isTravel(scenario) ? 'no-arrow' : hasMaps ? 'offline-map' : 'not-alone';
  return (
    <PageFrame page={scenario} title={t(`simulate.scenario.${scenario}`)}>
      <Empty title={t(`simulate.${reason}`)} hint={t(`simulate.${reason}.hint`)} />
    </PageFrame>
  );
}

function SituationPage({
  situation,
  situations,
}: {
  situation: Situation;
  situations: readonly Situation[];
}): ReactNode {
  const t = useT();
  const project = useProject();
  const classCards = useAllCardsByClass();
  const controller = useSimulation((state) => state.controller);
  const { scenario, underGameModeBase, uncounted } = situation;
  const steps = stepsIn(project, situation, controller);
  const step = useStep(steps);
  const start = timelineStartOf(scenario);
  const groups = useMemo(() => groupsOf(project, classCards, situation), [project, classCards, situation]);
  const title = t(`simulate.scenario.${scenario}`);

  const cardCells = (
    { requirement, needs, sure }: Assessment,
    { holder, facts, outcomes }: PlayedClass,
    isSelected: boolean,
  ): ReactNode => {
    const outcome = outcomes.get(requirement.id) ?? 'kept';
    const { settledAt, lifeline: whole } = cardLifelineOf(outcome, { needs, facts }, steps, start);
    const declaredIn = classOf(project, requirement) ?? holder;
    const sides = sidesOf(project, declaredIn, situation);
    const lifeline = lifelineOnSides(whole, sides);
    const isLeftBehind =
      outcome === 'lost' && scenario === 'seamless-travel' && facts.family === 'PlayerState' && !sides.after;
    const why = isLeftBehind
      ? t('simulate.left-behind', { map: situation.to?.name ?? '', name: declaredIn.name })
      : t(`simulate.outcome.${outcome}.why`);
    const isSettled = step >= settledAt;
    return (
      <>
        <Track thin lifeline={lifeline} step={step} steps={steps.length} isBad={isSettled && isBadOutcome(outcome)} />
        {isSettled && <OutcomeBadge outcome={outcome} guessed={!sure} />}
        {isSettled && isSelected && <p className={styles.why}>{why}</p>}
      </>
    );
  };
  const all = groups.flatMap(({ cards, outcomes }) => cards.map(({ requirement }) => outcomes.get(requirement.id)));
  const tallies = OUTCOMES.map((outcome) => {
    const count = all.filter((each) => each === outcome).length;
    return count > 0 && <OutcomeBadge key={outcome} outcome={outcome} count={count} />;
  });
  const isSeamless = scenario === 'seamless-travel';
  const remarks = [
    uncounted && t(`simulate.${uncounted}`),
    isSeamless && t('travel.seamless.conditions'),
    isSeamless && underGameModeBase && t('simulate.controller.base'),
    all.length === 0 && t('simulate.no-outcomes'),
  ];

  return (
    <PageFrame
      page={scenario}
      title={title}
      chooser={situation.to && <ArrowChooser arrows={situations} chosen={situation} />}
      controls={tallies}
      remark={remarks.filter(Boolean).join(' ')}
    >
      {isSeamless && !underGameModeBase && !controllerCaseOf(project, situation) && (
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
      <Timeline
        groups={groups}
        steps={steps}
        start={start}
        route={situation}
        hasResets={({ outcomes }) => [...outcomes.values()].some((each) => each === 'reset' || each === 'lost')}
        cardCells={cardCells}
      />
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
