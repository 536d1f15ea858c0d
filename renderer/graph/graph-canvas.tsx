import { type NodeChangeset, type OnConnectEnd, ReactFlow, useReactFlowStoreApi, useViewport } from '@xyflow/react';
import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { verdictOn } from '../../core/analysis/verdict';
import { nodeKeyOf } from '../../core/flow/flow';
import { classById } from '../../core/project/classes';
import type { LayoutPoint } from '../../schemas/project';
import { openContextMenu } from '../app/context-menu';
import { runCommand } from '../commands/run-command';
import { attempt } from '../store/notices';
import { useIsDark, useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { NO_BUILT_IN_CONTROLS } from '../ui/canvas-props';
import { Empty } from '../ui/empty';
import { ToneIcon } from '../ui/marks';
import { useCamera, ZOOM } from './camera';
import styles from './canvas.module.css';
import { connect, searchForCard } from './card-search';
import { GraphEdge, openWireMenu, type WireEdge } from './graph-edge';
import { ARROWS, focusTowards, useArrowsFromNowhere } from './graph-keys';
import { type BoxNode, GraphNode } from './graph-node';
import { selectWire, useGraphStore } from './graph-store';
import { type GraphLayout, keptInLane, NODE, portsOf } from './layout';
import { targetAt, usePinDrag } from './pin-drag';
import { routesOf } from './routes';
import { type ShownGraph, wireIn } from './shown-graph';
import { moveNode, useLayout } from './use-layout';
import '@xyflow/react/base.css';

const NODE_TYPES = { box: GraphNode };
const EDGE_TYPES = { wire: GraphEdge };
const KEY_STEP = 20;

/** A wire ends anywhere on a pin's row. On a node or on empty space it asks for a card. */
const dropWire: OnConnectEnd = (event, { fromHandle, toHandle }) => {
  const point = 'changedTouches' in event ? event.changedTouches[0] : event;
  if (!fromHandle?.id || !point) return;
  const loose = { id: fromHandle.id, side: fromHandle.type };
  const { pinId = toHandle?.id, classId, isEmpty } = targetAt(point.clientX, point.clientY);
  if (pinId) connect(loose, pinId);
  else if (isEmpty || classId !== undefined) void attempt(() => searchForCard(loose, classId));
};

export function GraphCanvas({ graph }: { graph: ShownGraph }): ReactNode {
  const t = useT();
  const canvas = useRef<HTMLElement>(null);
  const layout = useLayout(graph);
  const camera = useCamera(canvas, layout);
  const [dragged, setDragged] = useState<{ key: string; point: LayoutPoint }>();
  const keyMove = useRef({});
  useArrowsFromNowhere(canvas);
  const { optionsStore } = useReactFlowStoreApi();
  const gesture = useCancellableGesture(() => {
    setDragged(undefined);
    optionsStore.getState().cancelConnection();
  });

  const { nodes, edges } = useMemo(() => {
    const boxes = layout.nodes.map((box) =>
      box.key === dragged?.key ? { ...box, ...keptInLane(layout, box, dragged.point) } : box,
    );
    const wires = [...graph.wires, ...graph.offers];
    const routes = routesOf(boxes, wires);
    return {
      nodes: boxes.map((box): BoxNode => {
        const size = { width: box.width, height: box.height };
        return {
          id: box.key,
          type: 'box',
          position: { x: box.x, y: box.y },
          ...size,
          measured: size,
          data: { box, graph },
        };
      }),
      edges: wires.flatMap((wire): WireEdge[] => {
        const route = routes.get(wire.key);
        const { key: id, source, target } = wire;
        const marks = graph.wires.includes(wire) ? { 'data-hop': wire.hop } : { 'data-offer': '' };
        const domAttributes = { 'aria-hidden': true, ...marks, 'data-from': wire.link.from, 'data-to': wire.link.to };
        const ends = { source: nodeKeyOf(source), target: nodeKeyOf(target) };
        return route ? [{ id, type: 'wire', ...ends, domAttributes, data: { wire, route, graph } }] : [];
      }),
    };
  }, [graph, layout, dragged]);

  const wireKey = useGraphStore((state) => state.wireKey);
  const pinId = useSelection(({ current }) => current);
  const reveal = useEffectEvent((key: string | undefined, id: string | undefined) => {
    const wire = wireIn(graph, key);
    const ports = portsOf(layout.nodes);
    for (const each of wire ? [wire.source.id, wire.target.id] : [id]) {
      const port = ports.get(each ?? '');
      if (port) camera.reveal({ ...port.node, y: port.node.y + port.offset - NODE.header / 2, height: NODE.header });
    }
  });
  useEffect(() => reveal(wireKey, pinId), [wireKey, pinId]);

  const nodeAt = ({ target }: FocusEvent | KeyboardEvent) =>
    layout.nodes.find(({ key }) => target instanceof HTMLElement && key === target.dataset.node);
  const onFocus = (event: FocusEvent): void => {
    const node = nodeAt(event);
    keyMove.current = {};
    if (node && event.target.matches(':focus-visible')) camera.reveal({ ...node, height: NODE.header });
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const [direction, node] = [ARROWS[event.key], nodeAt(event)];
    if (!direction || !(event.target instanceof Element)) return;
    event.preventDefault();
    if (node && event.shiftKey) {
      const to = { x: node.x + direction.x * KEY_STEP, y: node.y + direction.y * KEY_STEP };
      moveNode(graph, layout, node, to, keyMove.current);
    } else focusTowards(event.currentTarget, event.target, direction);
  };
  const followDrag = (changes: NodeChangeset<BoxNode>): void => {
    for (const { key } of layout.nodes) {
      for (const change of changes.getForElement(key)) {
        if (change.type === 'position' && change.dragging && change.position && gesture.isLive())
          setDragged({ key, point: change.position });
      }
    }
  };
  const endDrag = (): void => {
    const node = layout.nodes.find(({ key }) => key === dragged?.key);
    if (gesture.end() && node && dragged) moveNode(graph, layout, node, dragged.point);
    setDragged(undefined);
  };

  return (
    <section
      ref={canvas}
      aria-label={t('graph.title')}
      className={styles.canvas}
      onKeyDown={onKeyDown}
      onFocus={onFocus}
    >
      <Lanes layout={layout} isOnline={graph.isOnline} />
      <svg className={styles.markers} aria-hidden>
        <marker id="wire-arrow" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="4" markerHeight="4" orient="auto">
          <path d="M0,0 L8,4 L0,8 Z" fill="context-stroke" />
        </marker>
      </svg>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onNodesChange={followDrag}
        onNodeDragStart={() => {
          gesture.start();
          camera.stopFitting();
        }}
        onNodeDragStop={endDrag}
        onConnectStart={gesture.start}
        onConnectEnd={(event, connection) => gesture.end() && dropWire(event, connection)}
        onEdgeClick={(_, { data }) => selectWire(data?.wire.link)}
        onEdgeContextMenu={(event, { data }) => openWireMenu(event, data?.wire)}
        onPaneClick={() => selectWire(undefined)}
        onPaneContextMenu={(event) =>
          openContextMenu(event, [
            ['graph.add-card', 'graph.accept-all'],
            ['graph.tidy', 'graph.copy'],
          ])
        }
        onMove={(event) => event && camera.stopFitting()}
        minZoom={ZOOM.min}
        maxZoom={ZOOM.max}
        panOnScroll
        nodeDragThreshold={3}
        connectionDragThreshold={4}
        connectionRadius={12}
        connectOnClick={false}
        zoomOnDoubleClick={false}
        forceColorMode={useIsDark() ? 'dark' : 'light'}
        proOptions={{ hideAttribution: true }}
        {...NO_BUILT_IN_CONTROLS}
      />
      {graph.pins.length === 0 && (
        <div className={styles.bare}>
          <Empty title={t('graph.empty')} hint={t('graph.empty.hint')}>
            <Button look="primary" onClick={() => runCommand('graph.add-card')}>
              {t('graph.empty.start')}
            </Button>
          </Empty>
        </div>
      )}
      <div className={styles.tools}>
        <IconButton small icon={Minus} label={t('board.zoom-out')} onClick={() => camera.zoomBy(1 / ZOOM.step)} />
        <IconButton small icon={Plus} label={t('board.zoom-in')} onClick={() => camera.zoomBy(ZOOM.step)} />
        <IconButton small icon={Maximize} label={t('graph.fit')} onClick={camera.fitAll} />
      </div>
      <DraggedPin />
    </section>
  );
}

interface Gesture {
  start(): void;
  isLive(): boolean;
  /** Returns false if it was cancelled. */
  end(): boolean;
}

/** React Flow follows the pointer until it is released, so after Escape the rest of its drag is ignored. */
function useCancellableGesture(onCancel: () => void): Gesture {
  const isLive = useRef(false);
  const cancel = useEffectEvent((event: globalThis.KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isLive.current) return;
    event.preventDefault();
    isLive.current = false;
    onCancel();
  });
  useEffect(() => {
    addEventListener('keydown', cancel, { capture: true });
    return () => removeEventListener('keydown', cancel, { capture: true });
  }, []);
  return {
    start() {
      isLive.current = true;
    },
    isLive: () => isLive.current,
    end() {
      const wasLive = isLive.current;
      isLive.current = false;
      return wasLive;
    },
  };
}

/** The lanes follow the graph sideways only, so that their titles stay in sight. */
function Lanes({ layout, isOnline }: { layout: GraphLayout; isOnline: boolean }): ReactNode {
  const t = useT();
  const { x, zoom } = useViewport();
  return layout.lanes.map((each, index) => {
    const left = index === 0 ? 0 : x + each.x * zoom;
    const right = index === layout.lanes.length - 1 ? 0 : `calc(100% - ${x + (each.x + each.width) * zoom}px)`;
    return (
      <div key={each.lane} className={styles.lane} style={{ left, right }} data-lane={each.lane}>
        <h2>{t(isOnline ? `flow.lane.${each.lane}` : `flow.offline-lane.${each.lane}`)}</h2>
      </div>
    );
  });
}

/** Follows the pointer, and says how the card would fare in the class under it. */
function DraggedPin(): ReactNode {
  const t = useT();
  const project = useProject();
  const drag = usePinDrag();
  if (!drag) return null;
  const over = classById(project, drag.classId);
  const verdict = over && verdictOn(project, drag.pin.card, over);
  return (
    <div className={styles.draggedPin} style={{ left: drag.x, top: drag.y }}>
      <strong>{drag.pin.title}</strong>
      <small>
        {verdict && <ToneIcon tone={verdict.tone} />} {verdict ? t(verdict.headline) : t('graph.drop-hint')}
      </small>
    </div>
  );
}
