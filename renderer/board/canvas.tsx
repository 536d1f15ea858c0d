import '@xyflow/react/base.css';
import { MiniMap, type NodeChangeset, ReactFlow, ViewportPortal } from '@xyflow/react';
import { type ReactNode, useMemo, useRef } from 'react';
import { features } from '../app/features';
import { Parts } from '../app/parts';
import { runCommand } from '../commands/run-command';
import { useIsDark, usePreferences, useT } from '../store/preferences';
import { useProject } from '../store/project';
import { clearSelection } from '../store/selection';
import { Button } from '../ui/button';
import { Empty } from '../ui/empty';
import { colourOf } from '../ui/hue';
import styles from './board.module.css';
import { BoardTools } from './board-tools';
import { freeCamera, useFittedBoard, ZOOM } from './camera';
import { ClassBox, type ClassNode } from './class-box';
import { RoutedEdge, useClassEdges } from './class-edges';
import { Lanes } from './lanes';
import { pickUpClass, putDownClass, useBoxes, useMoving } from './use-layout';

const NODE_TYPES = { class: ClassBox };
const EDGE_TYPES = { routed: RoutedEdge };

function followMove(changes: NodeChangeset<ClassNode>): void {
  let { id, box } = useMoving.getState();
  if (id === undefined || !box) return;
  for (const change of changes.getForElement(id)) {
    if (change.type === 'position') box = { ...box, ...change.position };
    if (change.type === 'dimensions' && change.resizing) box = { ...box, ...change.dimensions };
  }
  useMoving.setState({ box });
}

/** Classes are nodes and cards are virtualized rows inside them, so a frame costs the same at any project size. */
export function Canvas(): ReactNode {
  const t = useT();
  const canvas = useRef<HTMLElement>(null);
  const textScale = useFittedBoard(canvas);
  const classes = useProject((project) => project.classes);
  const hasMinimap = usePreferences(({ minimap }) => minimap);
  const boxes = useBoxes();
  const nodes = useMemo(
    () =>
      classes.flatMap((projectClass, index): ClassNode[] => {
        const box = boxes.get(projectClass.id);
        if (!box) return [];
        const { x, y, width, height } = box;
        const size = { width, height };
        return [
          {
            id: projectClass.id,
            type: 'class',
            position: { x, y },
            ...size,
            measured: size,
            data: { projectClass, index },
          },
        ];
      }),
    [classes, boxes],
  );

  return (
    <section ref={canvas} aria-label={t('board.title')} className={styles.canvas} style={{ '--text-scale': textScale }}>
      <ReactFlow
        nodes={nodes}
        edges={useClassEdges(boxes)}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onNodesChange={followMove}
        onNodeDragStart={(_, { id }) => pickUpClass(id)}
        onNodeDragStop={putDownClass}
        onMove={(event) => event && freeCamera()}
        onPaneClick={clearSelection}
        minZoom={ZOOM.min}
        maxZoom={ZOOM.max}
        nodeDragThreshold={3}
        forceColorMode={useIsDark() ? 'dark' : 'light'}
        proOptions={{ hideAttribution: true }}
        zoomOnDoubleClick={false}
        nodesConnectable={false}
        // Septet handles selection and keys itself, because the cards and the other views share them.
        elementsSelectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        selectionKeyCode={null}
        multiSelectionKeyCode={null}
        panActivationKeyCode={null}
      >
        <ViewportPortal>
          <Lanes />
          <div className={styles.overlays}>
            <Parts of={features.boardOverlays} props={{}} />
          </div>
        </ViewportPortal>
        {hasMinimap && (
          <MiniMap<ClassNode>
            pannable
            zoomable
            ariaLabel={t('board.minimap')}
            nodeColor={({ data }) => colourOf(data.projectClass.base)}
            className={styles.minimap}
            style={{ width: 150, height: 105 }}
            onPointerDown={freeCamera}
          />
        )}
      </ReactFlow>
      {classes.length === 0 && (
        <div className={styles.bare}>
          <Empty title={t('board.no-classes')} hint={t('board.no-classes.hint')}>
            <Button look="primary" onClick={() => runCommand('class.add')}>
              {t('class.add')}
            </Button>
          </Empty>
        </div>
      )}
      <BoardTools />
    </section>
  );
}
