import { Handle, type Node, type NodeProps, NodeResizeControl, Position } from '@xyflow/react';
import { clsx } from 'clsx';
import { type MouseEvent, memo, type ReactNode, useMemo } from 'react';
import { purposeOf } from '../../core/project/classes';
import { openContextMenu } from '../app/context-menu';
import { CardList } from '../cards/card-list';
import { useDrag } from '../cards/drag';
import { useLists } from '../cards/lists';
import { PlacedCard } from '../cards/placed-card';
import type { CommandId } from '../commands/command-id';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { selectClass, useSelection } from '../store/selection';
import { hueOf, ToneIcon, toneClass } from '../ui/marks';
import { heightOfCards } from './card-heights';
import { rowsMoved } from './card-rects';
import styles from './class-box.module.css';
import { ClassTitle } from './class-title';
import { openClass } from './folds';
import { type ClassBoxLayout, ROW, titleHeightOf } from './layout';
import { useSuggestedClass } from './suggested-class';
import { endClassDrag, MIN_BOX_SIZE, startClassDrag } from './use-layout';

export type ClassNode = Node<{ box: ClassBoxLayout }, 'class'>;

const MENU: readonly (readonly CommandId[])[] = [
  ['class.open', 'class.fold'],
  ['class.subclass', 'class.share'],
  ['class.unpin', 'class.remove'],
];

/** The position is left out, so that dragging a class redraws nothing inside it. */
export function ClassBox({ data: { box } }: NodeProps<ClassNode>): ReactNode {
  const { x: _x, y: _y, ...rest } = box;
  return <ClassBoxContent {...rest} />;
}

type Props = Omit<ClassBoxLayout, 'x' | 'y'>;

const ClassBoxContent = memo(function Box(props: Props): ReactNode {
  const t = useT();
  const { projectClass, role, depth, isUnfolded, dockedTo } = props;
  const { id, base } = projectClass;
  const verdict = useDrag(({ verdicts }) => verdicts.get(id));
  const isDropTarget = useDrag(({ over }) => over?.classId === id);
  const isSelected = useSelection(({ classId }) => classId === id);
  const isSuggested = useSuggestedClass((suggested) => suggested === id);
  const onContextMenu = (event: MouseEvent): void => {
    selectClass(id);
    openContextMenu(event, MENU);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its title takes the keys that do the same
    <div
      data-class={id}
      data-base={base}
      data-verdict={verdict?.tone}
      style={hueOf(base)}
      className={clsx(
        styles.box,
        role === 'framework' ? styles.large : dockedTo ? styles.docked : styles.compact,
        role === 'own' && depth > 0 && styles.nested,
        verdict && (verdict.isUnrelated || verdict.tone === 'error' || verdict.tone === 'warning') && styles.receded,
        isDropTarget && styles.dropTarget,
        isSelected && styles.selected,
        isSuggested && !verdict && styles.suggested,
      )}
      onContextMenu={onContextMenu}
      onDoubleClick={({ target }) =>
        target instanceof Element && !target.closest('[data-requirement], button') && openClass(id)
      }
    >
      <ClassBoxInside {...props} />
      {verdict && (isUnfolded || !verdict.isUnrelated) && (
        <p className={clsx(isUnfolded ? styles.verdict : styles.badge, toneClass(verdict.tone))}>
          <ToneIcon tone={verdict.tone} label={isUnfolded ? undefined : t(verdict.headline)} />
          {isUnfolded && t(verdict.headline)}
        </p>
      )}
    </div>
  );
});

/** A drag changes nothing in here. */
const ClassBoxInside = memo(function Inside(props: Props): ReactNode {
  const { projectClass, role, depth, isUnfolded } = props;
  const onResizeStart = useMemo(() => () => startClassDrag(projectClass.id), [projectClass.id]);
  return (
    <>
      <ClassTitle projectClass={projectClass} role={role} depth={depth} isUnfolded={isUnfolded} />
      {isUnfolded && (
        <div className={clsx(styles.body, 'nodrag nopan')}>
          <PlacedCards {...props} />
        </div>
      )}
      <NodeResizeControl
        className={styles.corner}
        minWidth={MIN_BOX_SIZE.width}
        minHeight={MIN_BOX_SIZE.height}
        onResizeStart={onResizeStart}
        onResizeEnd={endClassDrag}
      />
      <Handle type="source" position={Position.Top} className={styles.handle} isConnectable={false} />
      <Handle type="target" position={Position.Top} className={styles.handle} isConnectable={false} />
    </>
  );
});

const LIST_MARGIN = 2;

const PlacedCards = memo(function Cards({ projectClass, role, width, height }: Props): ReactNode {
  const t = useT();
  const { id, name } = projectClass;
  const cards = useLists(({ byClass }) => byClass.get(id));
  const holdsAny = useLists(({ totals }) => totals.has(id));
  const room = height - titleHeightOf(role);
  const hasRoom = useProject((project) => heightOfCards(project, cards ?? [], width) <= room);
  if (!cards) return <p className={styles.summary}>{holdsAny ? t('cards.none-match') : purposeOf(projectClass, t)}</p>;
  return (
    <CardList
      className={clsx(styles.cards, 'nowheel')}
      style={{ '--lines': hasRoom ? 3 : 2 }}
      label={name}
      rows={cards}
      rowHeight={ROW}
      Card={PlacedCard}
      onRowsMove={rowsMoved}
      more={{
        room: room - LIST_MARGIN,
        render: (count) => (
          <button type="button" className={styles.more} title={t('class.open')} onClick={() => openClass(id)}>
            {t('board.more', { count })}
          </button>
        ),
      }}
    />
  );
});
