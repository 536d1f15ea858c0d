import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { LoginStep } from '../../../core/engine/login-steps';
import type { ScenarioStep } from '../../../core/simulate/scenario-steps';
import { useT } from '../../store/preferences';
import { Button, IconButton } from '../../ui/button';
import { simulate, useSimulation } from '../simulation';
import styles from './scenario.module.css';

export type Steps = readonly (ScenarioStep | LoginStep)[];

/** Long enough to read a step's sentence. */
const STEP_MS = 2200;
const LEAD_IN_MS = 700;

/** More steps than this leave no room for their names. */
const MOST_NAMED = 3;

export const goTo = (step: number): void => simulate({ step, playing: false });

export const useStep = (steps: Steps): number => useSimulation(({ step }) => Math.min(step, steps.length));

/** The play and step buttons, with a description of the current step. */
export function Player({ steps }: { steps: Steps }): ReactNode {
  const t = useT();
  const step = useStep(steps);
  const isOver = step === steps.length;
  const playing = useSimulation((state) => state.playing) && !isOver;
  const current = steps[step - 1];

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => simulate({ step: step + 1 }), step === 0 ? LEAD_IN_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);

  return (
    <div className={styles.player}>
      <Button
        look="primary"
        className={styles.play}
        icon={playing ? Pause : isOver ? RotateCcw : Play}
        onClick={() => simulate({ step: isOver ? 0 : step, playing: !playing })}
      >
        {t(playing ? 'simulate.pause' : isOver ? 'simulate.replay' : 'simulate.play')}
      </Button>
      {/* These stay enabled at both ends, because a disabled button would lose keyboard focus. */}
      <IconButton
        look="plain"
        icon={ChevronLeft}
        label={t('simulate.back')}
        onClick={() => goTo(step === 0 ? steps.length : step - 1)}
      />
      <IconButton
        look="plain"
        icon={ChevronRight}
        label={t('simulate.next')}
        onClick={() => goTo(isOver ? 0 : step + 1)}
      />
      <p aria-live="polite">
        <strong>{current ? t('simulate.step', { step, call: current.call }) : t('simulate.before')}</strong>
        {t(current ? `engine.${current.id}` : 'simulate.before.hint')}
      </p>
    </div>
  );
}

/** A button for each step, aligned with that step's position on the tracks. */
export function StepButtons({ steps }: { steps: Steps }): ReactNode {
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
            onClick={() => goTo(step)}
          >
            {step}
            {steps.length <= MOST_NAMED && ` ${call}`}
          </button>
        );
      })}
    </fieldset>
  );
}
