import type { ReactNode } from 'react';
import { isUnderGameModeBase } from '../../core/engine/match-states';
import { factsOf } from '../../core/project/classes';
import { fateOf, startOf } from '../../core/simulate/lifeline';
import { firstToGoWrong, outcomeOf } from '../../core/simulate/outcome-of';
import { stepsOf } from '../../core/simulate/scenario-steps';
import { SCENARIOS } from '../../core/simulate/scenarios';
import type { Needs } from '../../schemas/needs';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { ToneIcon } from '../ui/marks';
import styles from './slide.module.css';

const STEPS_SHOWN = 4;

/** Shows the first scenario in which a card fails, with the engine calls around the one that causes the failure. */
export function Trouble({ needs, holder }: { needs: Needs; holder: ProjectClass }): ReactNode {
  const t = useT();
  const project = useProject();
  const scenario = firstToGoWrong(project, holder, needs, SCENARIOS);
  const outcome = scenario && outcomeOf(project, holder, needs, scenario);
  if (!scenario || !outcome) return null;
  const steps = stepsOf(scenario, { underGameModeBase: isUnderGameModeBase(project), controller: 'other' });
  const { settledAt } = fateOf(outcome, { needs, facts: factsOf(project, holder) }, steps, startOf(scenario));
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
