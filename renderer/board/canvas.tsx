import { MiniMap, type NodeChangeset, ReactFlow, ViewportPortal } from '@xyflow/react';
import { type ReactNode, useMemo, useRef } from 'react';
import { memoize } from '../../core/memoize';
import { openContextMenu } from '../app/context-menu';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import type { CommandId } from '../commands/command-id';
import { runCommand } from '../commands/run-command';
import { useIsDark, usePreferences, useT } from '../store/preferences';
import { useProject } from '../store/project';
import { clearSelection } from '../store/selection';
import { Button } from '../ui/button';
import { NO_BUILT_IN_CONTROLS } from '../ui/canvas-props';
import { Empty } from '../ui/empty';
import { colourOf } from '../ui/marks';
import styles from './board.module.css';
import { stopAutoFit, useFittedBoard, ZOOM } from './camera';
import { ClassBox, type ClassNode } from './class-box';
import { RoutedEdge, useClassEdges } from './class-edges';
import { Lanes } from './lanes';
import type { ClassBoxLayout } from './layout';
import { endClassDrag, startClassDrag, useBoxes, useClassDrag } from './use-layout';
import '@xyflow/react/base.css';

const NODE_TYPES = { class: ClassBox };
const EDGE_TYPES = { routed: RoutedEdge };

const MENU: readonly (readonly CommandId[])[] = [
  ['class.add', 'card.new', 'map.add'],
  ['board.fit', 'board.tidy', 'board.fold-all', 'board.unfold-all'],
];

const nodeOf = memoize((box: ClassBoxLayout): ClassNode => {
  const { x, y, width, height, projectClass } = box;
  const size = { width, height };
  return { id: projectClass.id, type: 'class', position: { x, y }, ...size, measured: size, data: { box } };
});

function applyNodeChanges(changes: NodeChangeset<ClassNode>): void {
  let { id, box } = useClassDrag.getState();
  if (id === undefined || !box) return;
  for (const change of changes.getForElement(id)) {
    if (change.type === 'position') box = { ...box, ...change.position };
    if (change.type === 'dimensions' && change.resizing) box = { ...box, ...change.dimensions };
  }
  useClassDrag.setState({ box });
}

/** Classes are nodes and cards are virtualized rows inside them, so a frame costs the same at any project size. */
export function Canvas(): ReactNode {
  const t = useT();
  const canvas = useRef<HTMLElement>(null);
  useFittedBoard(canvas);
  const hasClasses = useProject(({ classes }) => classes.length > 0);
  const hasMinimap = usePreferences(({ minimap }) => minimap);
  const boxes = useBoxes();
  const pinned = useProject(({ layout }) => layout);
  const dragged = useClassDrag(({ id }) => id);
  const nodes = useMemo(() => {
    const isRaised = (id: string | undefined): boolean =>
      id !== undefined && (id === dragged || Object.hasOwn(pinned, id));
    return [...boxes].map(([id, box]) =>
      isRaised(id) || isRaised(box.dockedTo) ? { ...nodeOf(box), zIndex: id === dragged ? 2 : 1 } : nodeOf(box),
    );
  }, [boxes, pinned, dragged]);

  return (
    <section ref={canvas} aria-label={t('board.title')} className={styles.canvas}>
      <ReactFlow
        nodes={nodes}
        edges={useClassEdges(boxes)}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onNodesChange={applyNodeChanges}
        onNodeDragStart={(_, { id }) => startClassDrag(id)}
        onNodeDragStop={endClassDrag}
        onMove={(event) => event && stopAutoFit()}
        onPaneClick={clearSelection}
        onPaneContextMenu={(event) => openContextMenu(event, MENU)}
        minZoom={ZOOM.min}
        maxZoom={ZOOM.max}
        nodeDragThreshold={3}
        forceColorMode={useIsDark() ? 'dark' : 'light'}
        proOptions={{ hideAttribution: true }}
        zoomOnDoubleClick={false}
        nodesConnectable={false}
        {...NO_BUILT_IN_CONTROLS}
      >
        <ViewportPortal>
          <Lanes />
          <div className={styles.overlays}>
            <Contributions of={features.boardOverlays} props={{}} />
          </div>
        </ViewportPortal>
        {hasMinimap && (
          <MiniMap<ClassNode>
            pannable
            zoomable
            ariaLabel={t('board.minimap')}
            nodeColor={({ data }) => colourOf(data.box.projectClass.base)}
            className={styles.minimap}
            style={{ width: 150, height: 105 }}
            onPointerDown={stopAutoFit}
          />
        )}
      </ReactFlow>
      {!hasClasses && (
        <div className={styles.bare}>
          <Empty title={t('board.no-classes')} hint={t('board.no-classes.hint')}>
            <Button look="primary" onClick={() => runCommand('class.add')}>
              {t('class.add')}
            </Button>
          </Empty>
        </div>
      )}
    </section>
  );
}
