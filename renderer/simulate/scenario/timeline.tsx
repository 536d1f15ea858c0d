import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { isOnMap } from '../../../core/project/maps';
import type { Assessment } from '../../../core/rules/finding';
import {
  conditionAt,
  isResetByHand,
  lifelineOf,
  lifelineOnSides,
  type Sides,
  type TimelineStart,
} from '../../../core/simulate/lifeline';
import type { ScenarioStep } from '../../../core/simulate/scenarios';
import { classInRoleOn, type Situation } from '../../../core/simulate/situation';
import type { EngineStep, LoginStep } from '../../../core/unreal/engine-steps';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Button, IconButton } from '../../ui/button';
import { ClassName } from '../../ui/marks';
import { ClassRows, type SimulatedClass } from '../class-rows';
import { setSimulation, useSimulation } from '../simulation';
import styles from './scenario.module.css';
import { CHANGE_ICONS, Track } from './track';

/** The map that a timeline starts on, and the one that it ends on if that is another. */
type Route = Pick<Situation, 'map' | 'to'>;

export function sidesOf(project: Project, holder: ProjectClass, { map, to }: Route): Sides {
  return { before: !map || isOnMap(project, holder, map), after: !to || isOnMap(project, holder, to) };
}

interface TimelineProps<Item> {
  readonly groups: readonly Item[];
  readonly steps: TimelineSteps;
  readonly start: TimelineStart;
  readonly route: Route;
  /** Whether some of a class's values are reset or lost by the end. */
  hasResets?(group: Item): boolean;
  cardCells?(card: Assessment, group: Item, isSelected: boolean): ReactNode;
}

/** Draws the lifetime of each class's objects as a line, with the steps running from left to right. */
export function Timeline<Item extends SimulatedClass>({
  groups,
  steps,
  start,
  route,
  hasResets,
  cardCells,
}: TimelineProps<Item>): ReactNode {
  const t = useT();
  const project = useProject();
  const step = useStep(steps);
  const classCells = (group: Item): ReactNode => {
    const { holder, facts } = group;
    const lifeline = lifelineOnSides(lifelineOf(facts, steps, start), sidesOf(project, holder, route));
    const condition = conditionAt(lifeline, step);
    const isReset = condition === 'untouched' && step === steps.length && hasResets?.(group);
    const resetLabel = isResetByHand(facts, steps) ? 'by-hand' : 'unreliable';
    const label = isReset ? resetLabel : start === 'joining' && condition === 'spawn' ? 'arrived' : condition;
    const Icon = condition !== 'untouched' && condition !== 'absent' && CHANGE_ICONS[condition];
    return (
      <>
        <Track lifeline={lifeline} step={step} steps={steps.length} />
        <span className={styles.condition}>
          {Icon && <Icon aria-hidden />}
          {t(`simulate.condition.${label}`)}
        </span>
      </>
    );
  };
  return (
    <div className={styles.timeline}>
      <div className={styles.stage}>
        <PlaybackControls steps={steps} />
        <ClassRows
          groups={groups}
          columns="minmax(0, 1fr) 124px"
          heading={
            <>
              <span />
              <StepButtons steps={steps} />
            </>
          }
          classCells={classCells}
          foldsEmpty={cardCells !== undefined}
          cardCells={cardCells ?? (() => null)}
        />
      </div>
      <StepList steps={steps} route={route} />
    </div>
  );
}

type TimelineSteps = readonly (ScenarioStep | LoginStep)[];

/** Long enough to read a step's sentence. */
const STEP_MS = 2200;
const LEAD_IN_MS = 700;

/** More steps than this leave no room for their names. */
const MAX_NAMED_STEPS = 3;

const goToStep = (step: number): void => setSimulation({ step, playing: false });

export const useStep = (steps: TimelineSteps): number => useSimulation(({ step }) => Math.min(step, steps.length));

/** The play and step buttons, with a description of the current step. */
function PlaybackControls({ steps }: { steps: TimelineSteps }): ReactNode {
  const t = useT();
  const step = useStep(steps);
  const isOver = step === steps.length;
  const playing = useSimulation((state) => state.playing) && !isOver;
  const current = steps[step - 1];

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setSimulation({ step: step + 1 }), step === 0 ? LEAD_IN_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);

  return (
    <div className={styles.player}>
      <Button
        look="primary"
        className={styles.play}
        icon={playing ? Pause : isOver ? RotateCcw : Play}
        onClick={() => setSimulation({ step: isOver ? 0 : step, playing: !playing })}
      >
        {t(playing ? 'simulate.pause' : isOver ? 'simulate.replay' : 'simulate.play')}
      </Button>
      {/* These stay enabled at both ends, because a disabled button would lose keyboard focus. */}
      <IconButton
        look="plain"
        icon={ChevronLeft}
        label={t('simulate.back')}
        onClick={() => goToStep(step === 0 ? steps.length : step - 1)}
      />
      <IconButton
        look="plain"
        icon={ChevronRight}
        label={t('simulate.next')}
        onClick={() => goToStep(isOver ? 0 : step + 1)}
      />
      <p aria-live="polite">
        <strong>{current ? t('simulate.step', { step, call: current.call }) : t('simulate.before')}</strong>
        {t(current ? `engine.${current.id}` : 'simulate.before.hint')}
      </p>
    </div>
  );
}

/** A button for each step, aligned with that step's position on the tracks. */
function StepButtons({ steps }: { steps: TimelineSteps }): ReactNode {
  const t = useT();
  const now = useStep(steps);
  const names = [t('simulate.before'), ...steps.map(({ call }) => call)];
  return (
    <fieldset className={styles.steps} aria-label={t('simulate.steps')}>
      {names.map((call, step) => {
        const label = t('simulate.step', { step, call });
        return (
          <button
            key={label}
            type="button"
            title={label}
            aria-label={label}
            aria-current={step === now && 'step'}
            onClick={() => goToStep(step)}
          >
            {step}
            {steps.length <= MAX_NAMED_STEPS && ` ${call}`}
          </button>
        );
      })}
    </fieldset>
  );
}

/** Lists every step with its engine function and the project class that it acts on. */
function StepList({ steps, route: { map, to } }: { steps: TimelineSteps; route: Route }): ReactNode {
  const t = useT();
  const project = useProject();
  const now = useStep(steps);
  const nameOf = ({ on: party, change }: EngineStep): ReactNode => {
    const isOfOldMap = change === 'destroy' || change === 'reset';
    const found =
      party !== 'player' && party !== 'engine' && classInRoleOn(project, isOfOldMap ? map : (to ?? map), party);
    return found && <ClassName base={found.base}>{found.name}</ClassName>;
  };
  return (
    <ol className={styles.list} aria-label={t('simulate.steps')}>
      {steps.map((step, index) => (
        <li key={step.id}>
          <button
            type="button"
            title={t(`engine.${step.id}`)}
            aria-current={index + 1 === now && 'step'}
            onClick={() => goToStep(index + 1)}
          >
            <span>{index + 1}</span>
            <code>{step.call}</code>
            <small>{nameOf(step)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
