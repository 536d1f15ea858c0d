import { Handle, type Node, type NodeProps, NodeResizeControl, Position } from '@xyflow/react';
import { clsx } from 'clsx';
import { type KeyboardEvent, memo, type ReactNode, useMemo, useRef } from 'react';
import { suggestionFor } from '../../core/analysis/suggest';
import { classById, hasTwin, purposeOf } from '../../core/project/classes';
import { inheritedCardCount } from '../../core/project/inheritance';
import type { ProjectClass } from '../../schemas/project-class';
import { PlacedCard } from '../cards/card';
import { CardList } from '../cards/card-list';
import { useDrag } from '../cards/drag';
import { useLists } from '../cards/lists';
import { useProblemCounts } from '../problems/problem-counts';
import { useAssessment } from '../store/analysis';
import { useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { selectClass, useSelection } from '../store/selection';
import { hueOf, ToneIcon, toneClass } from '../ui/marks';
import { Key } from '../ui/section';
import { rowsMoved } from './card-rects';
import styles from './class-box.module.css';
import { currentLayout, endClassDrag, MIN_BOX_SIZE, pinClass, startClassDrag } from './use-layout';

export type ClassNode = Node<{ projectClass: ProjectClass; index: number }, 'class'>;

export function ClassBox({ data }: NodeProps<ClassNode>): ReactNode {
  return <ClassBoxContent {...data} />;
}

const ClassBoxContent = memo(function Box({ projectClass, index }: ClassNode['data']): ReactNode {
  const t = useT();
  const { id, base } = projectClass;
  const verdict = useDrag(({ verdicts }) => verdicts.get(id));
  const isDropTarget = useDrag(({ over }) => over?.classId === id);
  const isSelected = useSelection(({ classId }) => classId === id);
  const isSuggested = useIsSuggested(id);
  const onResizeStart = useMemo(() => () => startClassDrag(id), [id]);
  return (
    <div
      data-class={id}
      data-base={base}
      data-verdict={verdict?.tone}
      style={hueOf(base)}
      className={clsx(
        styles.box,
        verdict && toneClass(verdict.tone),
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
        <PlacedCards projectClass={projectClass} />
      </div>
      <NodeResizeControl
        className={styles.corner}
        minWidth={MIN_BOX_SIZE.width}
        minHeight={MIN_BOX_SIZE.height}
        onResizeStart={onResizeStart}
        onResizeEnd={endClassDrag}
      />
      <Handle type="source" position={Position.Top} className={styles.handle} isConnectable={false} />
      <Handle type="target" position={Position.Top} className={styles.handle} isConnectable={false} />
    </div>
  );
});

/** Whether Enter would put the selected card here. */
function useIsSuggested(id: string): boolean {
  const card = useAssessment(useSelection(({ cards, current }) => (cards.size === 1 ? current : undefined)));
  const map = useChosenMap();
  const isToPlace = card !== undefined && card.requirement.placedIn === undefined && !card.requirement.skip;
  return useProject((project) => isToPlace && suggestionFor(project, card, map)?.target === classById(project, id));
}

const PlacedCards = memo(function Cards({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const { id, name } = projectClass;
  const cards = useLists(({ byClass }) => byClass.get(id));
  const holdsAny = useLists(({ totals }) => totals.has(id));
  if (!cards) return <p className={styles.summary}>{holdsAny ? t('cards.none-match') : purposeOf(projectClass, t)}</p>;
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

const STEP = 10;
const ARROWS = new Map([
  ['ArrowLeft', { x: -STEP, y: 0 }],
  ['ArrowRight', { x: STEP, y: 0 }],
  ['ArrowUp', { x: 0, y: -STEP }],
  ['ArrowDown', { x: 0, y: STEP }],
]);

/** The title selects the class and is its drag handle. Arrow keys move the class, or resize it with Shift. */
function ClassTitle({ projectClass, index }: { projectClass: ProjectClass; index: number }): ReactNode {
  const t = useT();
  const { id, base, name, owner } = projectClass;
  const count = useLists(({ totals }) => totals.get(id));
  const problemCounts = useProblemCounts(id);
  const isTwin = useProject((project) => hasTwin(project, projectClass));
  const nudgeGesture = useRef({});

  const nudge = (event: KeyboardEvent): void => {
    const step = ARROWS.get(event.key);
    const box = currentLayout().boxes.get(id);
    if (!step || !box) return;
    event.preventDefault();
    const moved = event.shiftKey
      ? { width: box.width + step.x, height: box.height + step.y }
      : { x: box.x + step.x, y: box.y + step.y };
    pinClass(id, { ...box, ...moved }, nudgeGesture.current);
  };

  return (
    <button
      type="button"
      className={styles.title}
      title={[name, owner, purposeOf(projectClass, t)].filter(Boolean).join('\n')}
      onClick={() => selectClass(id)}
      aria-keyshortcuts={[...ARROWS.keys()].join(' ')}
      onKeyDown={nudge}
      onFocus={() => {
        nudgeGesture.current = {};
      }}
    >
      <span className={styles.line}>
        {index < 9 && <Key>{index + 1}</Key>}
        <strong>{isTwin ? name : base}</strong>
        {count === undefined ? (
          !isTwin && <span className={styles.role}>{t(`base.${base}.role`)}</span>
        ) : (
          <span className={styles.tally} title={t('cards.count', { count })}>
            {count}
          </span>
        )}
      </span>
      <span className={styles.line}>
        {projectClass.parent === undefined ? (
          <code>{isTwin ? base : name}</code>
        ) : (
          <ParentLine projectClass={projectClass} />
        )}
        {problemCounts.map(([tone, total]) => (
          <span key={tone} className={styles.tally}>
            <ToneIcon tone={tone} />
            {total}
          </span>
        ))}
      </span>
    </button>
  );
}

function ParentLine({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const name = useProject((project) => classById(project, projectClass.parent)?.name ?? '');
  const count = useProject((project) => inheritedCardCount(project, projectClass));
  const title = t('class.inherits.cards', { count, name });
  return (
    <>
      <code title={title}>: {name}</code>
      {count > 0 && (
        <span className={styles.tally} title={title} data-inherited={count}>
          +{count}
        </span>
      )}
    </>
  );
}
