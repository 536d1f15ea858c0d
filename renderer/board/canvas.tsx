import { MiniMap, type NodeChangeset, ReactFlow, useViewport, ViewportPortal } from '@xyflow/react';
import { Map as MapIcon, Maximize, Minus, Plus } from 'lucide-react';
import { type CSSProperties, type ReactNode, useMemo, useRef } from 'react';
import type { LayoutBox } from '../../schemas/project';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { runCommand } from '../commands/run-command';
import { useIsDark, usePreferences, useT } from '../store/preferences';
import { useProject } from '../store/project';
import { clearSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { colourOf } from '../ui/marks';
import styles from './board.module.css';
import { stopAutoFit, useFittedBoard, ZOOM } from './camera';
import { ClassBox, type ClassNode } from './class-box';
import { RoutedEdge, useClassEdges } from './class-edges';
import { endClassDrag, startClassDrag, useBoxes, useClassDrag, useLayout } from './use-layout';
import '@xyflow/react/base.css';

const NODE_TYPES = { class: ClassBox };
const EDGE_TYPES = { routed: RoutedEdge };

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
  const textScale = useFittedBoard(canvas);
  const classes = useProject((project) => project.classes);
  const hasMinimap = usePreferences(({ minimap }) => minimap);
  const boxes = useBoxes();
  const nodes = useMemo(
    () =>
      classes
        .filter(({ id }) => boxes.has(id))
        .flatMap((projectClass, index): ClassNode[] => {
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
        onNodesChange={applyNodeChanges}
        onNodeDragStart={(_, { id }) => startClassDrag(id)}
        onNodeDragStop={endClassDrag}
        onMove={(event) => event && stopAutoFit()}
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
            <Contributions of={features.boardOverlays} props={{}} />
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
            onPointerDown={stopAutoFit}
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

const boxStyle = ({ x, y, width, height }: LayoutBox): CSSProperties => ({ left: x, top: y, width, height });

function Lanes(): ReactNode {
  const t = useT();
  const { columns, lanes } = useLayout();
  return (
    <>
      {[...lanes].map(([lane, box]) => (
        <div key={lane} className={styles.lane} style={boxStyle(box)}>
          <span>{t(`board.lane.${lane}`)}</span>
        </div>
      ))}
      {[...columns].map(([column, box]) => (
        <div key={column} className={styles.column} style={boxStyle(box)}>
          {t(`existsOn.${column}`)}
        </div>
      ))}
    </>
  );
}

function BoardTools(): ReactNode {
  const t = useT();
  const hasMinimap = usePreferences(({ minimap }) => minimap);
  return (
    <div className={styles.tools}>
      <div>
        <Button small look="quiet" icon={Plus} title={t('class.add')} onClick={() => runCommand('class.add')}>
          {t('class.add.short')}
        </Button>
        <IconButton
          small
          icon={MapIcon}
          label={t('board.minimap')}
          aria-pressed={hasMinimap}
          onClick={() => runCommand('board.minimap')}
        />
      </div>
      <div>
        <IconButton small icon={Minus} label={t('board.zoom-out')} onClick={() => runCommand('board.zoom-out')} />
        <Zoom />
        <IconButton small icon={Plus} label={t('board.zoom-in')} onClick={() => runCommand('board.zoom-in')} />
        <IconButton small icon={Maximize} label={t('board.fit')} onClick={() => runCommand('board.fit')} />
      </div>
    </div>
  );
}

function Zoom(): ReactNode {
  return <span className={styles.zoom}>{Math.round(useViewport().zoom * 100)}%</span>;
}
