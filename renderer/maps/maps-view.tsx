import {
  BaseEdge,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
  ReactFlowProvider,
  useConnection,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import { clsx } from 'clsx';
import { ArrowRight, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { travelLosses } from '../../core/analysis/travel-losses';
import { classById } from '../../core/project/classes';
import { arrowsOf, gameOn, mapsOf, rosterClassOn, type TravelArrow } from '../../core/project/maps';
import type { Finding } from '../../core/rules/finding';
import { type GameMap, travelKey } from '../../schemas/maps';
import { ROSTER_SLOTS } from '../../schemas/project-class';
import { runCommand } from '../commands/run-command';
import { useChosenMap } from '../store/map';
import { useIsDark, useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { NO_BUILT_IN_CONTROLS } from '../ui/canvas-props';
import { ClassName, ToneIcon } from '../ui/marks';
import { Panel } from '../ui/panel';
import { Hint } from '../ui/section';
import { arrowBetween, drawTravel, endsOf, pickArrow, pickMap, showOnBoard, usePickedEnds } from './map-actions';
import { MapDetails } from './map-details';
import styles from './maps.module.css';
import { type ArrowRoute, centreOf, NODE, routeBetween } from './ring';
import { TravelDetails } from './travel-details';
import '@xyflow/react/base.css';

type MapNode = Node<{ map: GameMap; isPicked: boolean }, 'map'>;
type TravelEdge = Edge<{ arrow: TravelArrow; route: ArrowRoute; losses: Finding[]; isPicked: boolean }, 'travel'>;

const NODE_TYPES = { map: MapBox };
const EDGE_TYPES = { travel: TravelLine };
/** The margin leaves room for loops and for the toolbar. */
const FIT = { padding: { x: '32px', y: '104px' }, maxZoom: 1.25 } as const;

export function MapsView(): ReactNode {
  const t = useT();
  const map = useChosenMap();
  const arrow = arrowBetween(useProject(), usePickedEnds().ends);
  return (
    <div className={styles.view}>
      <ReactFlowProvider>
        <MapsCanvas picked={arrow ? travelKey(endsOf(arrow)) : map?.id} />
      </ReactFlowProvider>
      <Panel name="map" label={t('maps.details')} side="right" size="clamp(300px, 22vw, 400px)">
        <div className={styles.details}>
          {arrow ? <TravelDetails arrow={arrow} /> : map && <MapDetails key={map.id} map={map} />}
        </div>
      </Panel>
    </div>
  );
}

function MapsCanvas({ picked }: { picked: string | undefined }): ReactNode {
  const t = useT();
  const project = useProject();
  const count = mapsOf(project).length;
  const { nodes, edges } = useMemo(() => {
    const maps = mapsOf(project);
    const centre = (map: GameMap) => centreOf(maps.indexOf(map), maps.length);
    return {
      nodes: maps.map((map): MapNode => {
        const { x, y } = centre(map);
        const position = { x: x - NODE.width / 2, y: y - NODE.height / 2 };
        return {
          id: map.id,
          type: 'map',
          position,
          ...NODE,
          measured: NODE,
          data: { map, isPicked: picked === map.id },
        };
      }),
      edges: arrowsOf(project).map((arrow): TravelEdge => {
        const id = travelKey(endsOf(arrow));
        const route = routeBetween(centre(arrow.from), centre(arrow.to));
        const color = picked === id ? 'var(--accent-text)' : 'var(--muted)';
        return {
          id,
          type: 'travel',
          source: arrow.from.id,
          target: arrow.to.id,
          data: { arrow, route, losses: travelLosses(project, arrow), isPicked: picked === id },
          style: { stroke: color, strokeWidth: 1.5, strokeDasharray: arrow.kind === 'hard' ? '6 4' : undefined },
          markerEnd: { type: MarkerType.ArrowClosed, color, width: 18, height: 18 },
          domAttributes: { 'aria-hidden': true },
        };
      }),
    };
  }, [project, picked]);

  const flow = useReactFlow();
  const size = useViewportStore(({ width, height }) => `${width} ${height}`);
  // The maps are fitted again whenever their number or the size of the canvas changes.
  useEffect(() => void flow.fitView(FIT), [flow, count, size]);

  return (
    <section aria-label={t('maps.view')} className={styles.canvas}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onConnect={({ source, target }) => drawTravel({ from: source, to: target })}
        onEdgeClick={(_, { source, target }) => pickArrow({ from: source, to: target })}
        fitView
        fitViewOptions={FIT}
        minZoom={0.2}
        forceColorMode={useIsDark() ? 'dark' : 'light'}
        proOptions={{ hideAttribution: true }}
        connectOnClick={false}
        zoomOnDoubleClick={false}
        nodesDraggable={false}
        {...NO_BUILT_IN_CONTROLS}
      />
      <div className={styles.tools}>
        <Button icon={Plus} onClick={() => runCommand('map.add')}>
          {t('maps.add')}
        </Button>
        <Hint>{t('maps.draw')}</Hint>
      </div>
    </section>
  );
}

function MapBox({ data: { map, isPicked } }: NodeProps<MapNode>): ReactNode {
  const t = useT();
  const project = useProject();
  const isDrawing = useConnection(({ inProgress }) => inProgress);
  const classes = [classById(project, map.mode), ...ROSTER_SLOTS.map((slot) => rosterClassOn(project, map, slot))];
  return (
    <div data-map={map.id} className={clsx(styles.map, isPicked && styles.picked)}>
      <button
        type="button"
        aria-pressed={isPicked}
        onClick={() => pickMap(map.id)}
        onDoubleClick={() => showOnBoard(map.id)}
      >
        <span className={styles.title}>
          <strong title={map.name}>{map.name}</strong>
          <small>{t(`net.${gameOn(project, map).net}`)}</small>
        </span>
        {!classes[0] && <small>{t('maps.no-mode')}</small>}
        {[...new Set(classes)].map(
          (each) =>
            each && (
              <ClassName key={each.id} base={each.base}>
                {each.name}
              </ClassName>
            ),
        )}
      </button>
      <Handle
        type="target"
        position={Position.Left}
        isConnectableStart={false}
        className={clsx(styles.target, isDrawing && styles.open)}
      />
      <Handle
        type="source"
        position={Position.Right}
        className={styles.source}
        title={t('maps.draw')}
        data-travel-handle
      >
        <ArrowRight aria-hidden />
      </Handle>
    </div>
  );
}

function TravelLine({ data, style, markerEnd }: EdgeProps<TravelEdge>): ReactNode {
  const t = useT();
  if (!data) return null;
  const { arrow, route, losses, isPicked } = data;
  const [worst] = losses;
  const isGuessed = losses.every(({ assumed }) => assumed);
  return (
    <>
      <BaseEdge path={route.path} style={style} markerEnd={markerEnd} />
      <EdgeLabelRenderer>
        <button
          type="button"
          data-travel={arrow.kind}
          aria-pressed={isPicked}
          title={t('maps.travel.title', { from: arrow.from.name, to: arrow.to.name })}
          className={clsx(styles.label, isPicked && styles.picked, 'nopan')}
          style={{ left: route.label.x, top: route.label.y }}
          onClick={() => pickArrow(endsOf(arrow))}
        >
          {t(`travel.${arrow.kind}`)}
          {arrow.leavesMatch && <small>{t('maps.travel.leaves')}</small>}
          {worst && (
            <span>
              <ToneIcon tone={worst.severity} label="" /> {t('maps.travel.loses', { count: losses.length, isGuessed })}
            </span>
          )}
        </button>
      </EdgeLabelRenderer>
    </>
  );
}
