import { type ReactNode, useMemo } from 'react';
import { isEngineState, isUnderGameModeBase, matchFlowOf, transitionKey } from '../../../core/engine/match-states';
import { diagramOf } from '../../../formats/write/diagrams/diagram-of';
import { DiagramPreview } from '../../diagrams/diagram-preview';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis } from '../../store/analysis';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Section } from '../../ui/section';
import { PageFrame } from '../page-frame';
import styles from './match.module.css';
import { NewTransition } from './new-transition';
import { OwnStates } from './own-states';
import { TransitionEditor } from './transition-editor';

export function MatchPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const { findings } = useAnalysis();
  const source = useMemo(() => diagramOf(project, 'match', t), [project, t]);
  const { states, transitions } = matchFlowOf(project);
  return (
    <PageFrame
      page="match"
      title={t('simulate.page.match')}
      remark={isUnderGameModeBase(project) && t('engine.no-match-states')}
    >
      <div className={styles.page}>
        <div className={styles.editor}>
          <ProblemNotes findings={findings.filter(({ rule }) => rule === 'match-flow-needs-game-mode')} />
          <OwnStates states={states.filter((state) => !isEngineState(state))} transitions={transitions} />
          <Section title={t('simulate.match.transitions')}>
            {transitions.map((transition) => (
              <TransitionEditor key={transitionKey(transition)} transition={transition} />
            ))}
            <NewTransition states={states} transitions={transitions} />
          </Section>
        </div>
        <DiagramPreview source={source} label={t('diagrams.match')} />
      </div>
    </PageFrame>
  );
}
