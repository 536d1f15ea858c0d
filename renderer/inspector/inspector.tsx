import type { ReactNode } from 'react';
import { classById } from '../../core/project/classes';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { Panel } from '../ui/panel';
import { CardInspector } from './card-inspector';
import { ClassInspector } from './class-inspector';
import { FirstSteps } from './first-steps';
import styles from './inspector.module.css';
import { ManyInspector } from './many-inspector';

/** The right-hand panel, which shows the current selection. */
export function Inspector(): ReactNode {
  const t = useT();
  const subject = useSelection(({ cards, current, classId }) => JSON.stringify([cards.size === 1 && current, classId]));
  return (
    <Panel name="inspector" label={t('inspector.title')} side="right" size="clamp(296px, 19vw, 380px)">
      <div key={subject} className={styles.inspector}>
        <Subject />
      </div>
    </Panel>
  );
}

function Subject(): ReactNode {
  const { cards, current, classId } = useSelection();
  const card = useAssessment(current);
  const projectClass = useProject((project) => classById(project, classId));
  if (cards.size > 1) return <ManyInspector ids={[...cards]} />;
  if (card) return <CardInspector card={card} />;
  return projectClass ? <ClassInspector projectClass={projectClass} /> : <FirstSteps />;
}
