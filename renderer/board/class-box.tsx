import { Handle, type Node, type NodeProps, NodeResizeControl, Position } from '@xyflow/react';
import { clsx } from 'clsx';
import { memo, type ReactNode, useMemo } from 'react';
import { isOneClass } from '../../core/framework/tree';
import { classForAnswer } from '../../core/project/roster';
import type { ProjectClass } from '../../schemas/project-class';
import { CardList } from '../cards/card-list';
import { useDrag } from '../cards/drag';
import { useLists } from '../cards/lists';
import { PlacedCard } from '../cards/placed-card';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { hueOf } from '../ui/hue';
import { ToneIcon, toned } from '../ui/marks';
import { rowsMoved } from './card-rects';
import styles from './class-box.module.css';
import { ClassTitle } from './class-title';
import { LEAST_BOX, pickUpClass, putDownClass } from './use-layout';

export type ClassNode = Node<{ projectClass: ProjectClass; index: number }, 'class'>;

export function ClassBox({ data }: NodeProps<ClassNode>): ReactNode {
  return <Box {...data} />;
}

const Box = memo(function Box({ projectClass, index }: ClassNode['data']): ReactNode {
  const t = useT();
  const { id, base } = projectClass;
  const verdict = useDrag(({ verdicts }) => verdicts.get(id));
  const isDropTarget = useDrag(({ over }) => over?.classId === id);
  const isSelected = useSelection(({ classId }) => classId === id);
  const isSuggested = useIsSuggested(id);
  const onResizeStart = useMemo(() => () => pickUpClass(id), [id]);
  return (
    <div
      data-class={id}
      data-base={base}
      data-verdict={verdict?.tone}
      style={hueOf(base)}
      className={clsx(
        styles.box,
        verdict && toned(verdict.tone),
        isDropTarget && styles.dropTarget,
        isSelected && styles.selected,
        isSuggested && !verdict && styles.suggested,
      )}
    >
      <ClassTitle projectClass={projectClass} index={index} />
      <div className={clsx(styles.body, 'nodrag nopan')}>
        {verdict && (
          <p className={styles.verdict}>
            <ToneIcon tone={verdict.tone} />
            {t(verdict.headline)}
          </p>
        )}
        <Cards projectClass={projectClass} />
      </div>
      <NodeResizeControl
        className={styles.corner}
        minWidth={LEAST_BOX.width}
        minHeight={LEAST_BOX.height}
        onResizeStart={onResizeStart}
        onResizeEnd={putDownClass}
      />
      <Handle type="source" position={Position.Top} className={styles.handle} isConnectable={false} />
      <Handle type="target" position={Position.Top} className={styles.handle} isConnectable={false} />
    </div>
  );
});

/** Whether Enter would put the selected card here. */
function useIsSuggested(id: string): boolean {
  const card = useAssessment(useSelection(({ cards, current }) => (cards.size === 1 ? current : undefined)));
  const best = card?.requirement.placedIn === undefined && !card?.requirement.skip ? card?.answer.best : undefined;
  return useProject((project) => isOneClass(best) && classForAnswer(project, best)?.id === id);
}

const Cards = memo(function Cards({ projectClass: { id, base, name } }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const cards = useLists(({ byClass }) => byClass.get(id));
  const holdsAny = useLists(({ totals }) => totals.has(id));
  if (!cards) return <p className={styles.summary}>{t(holdsAny ? 'cards.none-match' : `base.${base}.summary`)}</p>;
  return (
    <CardList
      className={clsx(styles.cards, 'nowheel')}
      label={name}
      rows={cards}
      rowHeight={44}
      Card={PlacedCard}
      onRowsMove={rowsMoved}
    />
  );
});
