import type { ReactNode } from 'react';
import type { Assessment } from '../../../core/judge/analysis';
import { conditionAt, lifelineOf, type Start } from '../../../core/simulate/lifeline';
import { useT } from '../../store/preferences';
import { ClassRows, type Group } from '../class-rows';
import { Player, StepButtons, type Steps, useStep } from './player';
import styles from './scenario.module.css';
import { StepList } from './step-list';
import { CHANGE_ICONS, Track } from './track';

interface Props {
  readonly groups: readonly Group[];
  readonly steps: Steps;
  readonly start: Start;
  cardCells?(card: Assessment, group: Group, isSelected: boolean): ReactNode;
}

/** Draws the lifetime of each class's objects as a line, with the steps running from left to right. */
export function Timeline({ groups, steps, start, cardCells = () => null }: Props): ReactNode {
  const t = useT();
  const step = useStep(steps);
  const classCells = ({ facts }: Group): ReactNode => {
    const lifeline = lifelineOf(facts, steps, start);
    const condition = conditionAt(lifeline, step);
    const Icon = condition !== 'untouched' && condition !== 'absent' && CHANGE_ICONS[condition];
    return (
      <>
        <Track lifeline={lifeline} step={step} steps={steps.length} />
        <span className={styles.condition}>
          {Icon && <Icon aria-hidden />}
          {t(
            start === 'joining' && condition === 'spawn'
              ? 'simulate.condition.arrived'
              : `simulate.condition.${condition}`,
          )}
        </span>
      </>
    );
  };
  return (
    <div className={styles.timeline}>
      <div className={styles.stage}>
        <Player steps={steps} />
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
          cardCells={cardCells}
        />
      </div>
      <StepList steps={steps} />
    </div>
  );
}
