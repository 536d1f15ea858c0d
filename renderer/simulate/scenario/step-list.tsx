import type { ReactNode } from 'react';
import type { Party } from '../../../core/engine/engine-step';
import { classInRole } from '../../../core/engine/roles';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { ClassName } from '../../ui/marks';
import { goTo, type Steps, useStep } from './player';
import styles from './scenario.module.css';

/** Lists every step with its engine function and the project class that it acts on. */
export function StepList({ steps }: { steps: Steps }): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const now = useStep(steps);
  const nameOf = (party: Party): ReactNode => {
    const found = party !== 'player' && party !== 'engine' && classInRole({ classes }, party);
    return found && <ClassName base={found.base}>{found.name}</ClassName>;
  };
  return (
    <ol className={styles.list} aria-label={t('simulate.steps')}>
      {steps.map(({ id, call, on }, index) => (
        <li key={id}>
          <button
            type="button"
            title={t(`engine.${id}`)}
            aria-current={index + 1 === now && 'step'}
            onClick={() => goTo(index + 1)}
          >
            <span>{index + 1}</span>
            <code>{call}</code>
            <small>{nameOf(on)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
