import { BaseEdge, type Edge, EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Wire } from '../../core/flow/flow';
import { labelOfWire } from '../../core/flow/steps';
import { openContextMenu } from '../app/context-menu';
import { useT } from '../store/preferences';
import { useSelection } from '../store/selection';
import { ToneIcon } from '../ui/marks';
import styles from './canvas.module.css';
import { acceptSelectedOffer } from './graph-actions';
import { isArrival } from './graph-keys';
import { selectWire, useGraphStore } from './graph-store';
import { isLabelled, type Route } from './routes';
import { type ShownGraph, wireIn } from './shown-graph';
import { stepSentence } from './step-bar';

export type WireEdge = Edge<{ wire: Wire; route: Route; graph: ShownGraph }, 'wire'>;

export function openWireMenu(event: MouseEvent, wire: Wire | undefined): void {
  selectWire(wire?.link);
  openContextMenu(event, [['graph.accept', 'graph.remove']]);
}

export function GraphEdge({ data }: EdgeProps<WireEdge>): ReactNode {
  return data && <DrawnWire {...data} />;
}

function DrawnWire({ wire, route, graph }: NonNullable<WireEdge['data']>): ReactNode {
  const t = useT();
  const { key, hop, finding, source, target } = wire;
  const active = useGraphStore(({ wireKey }) => wireIn(graph, wireKey)?.key);
  const pinId = useSelection(({ current }) => graph.pins.find(({ id }) => id === current)?.id);
  const step = graph.wires.indexOf(wire) + 1;
  const isOffer = step === 0;
  const isNear = active === undefined ? pinId === undefined || [source.id, target.id].includes(pinId) : active === key;
  const look = clsx(
    styles[finding?.severity ?? (isOffer ? 'offer' : (hop ?? 'unjudged'))],
    active === key && styles.active,
    !isNear && !finding && styles.far,
  );
  const press = (): void => {
    selectWire(wire.link);
    if (isOffer) acceptSelectedOffer();
  };
  return (
    <>
      <BaseEdge
        path={route.path}
        className={clsx(styles.wire, look)}
        interactionWidth={14}
        markerEnd={route.turnsBack ? 'url(#wire-arrow)' : undefined}
      />
      <EdgeLabelRenderer>
        <button
          type="button"
          data-wire={key}
          className={clsx('nodrag nopan', styles.label, look, !isOffer && !isLabelled(wire) && styles.quiet)}
          style={{ transform: `translate(${route.label.x}px, ${route.label.y}px) translate(-50%, -50%)` }}
          aria-keyshortcuts="Delete"
          title={t(stepSentence(graph, wire)) + (isOffer ? ` ${t('graph.accept.hint')}` : '')}
          aria-label={isOffer ? t('graph.accept.named', { from: source.title, to: target.title }) : undefined}
          onFocus={(event) => isArrival(event) && selectWire(wire.link)}
          onClick={press}
          onContextMenu={(event) => openWireMenu(event, wire)}
        >
          {isOffer ? (
            <Plus aria-hidden />
          ) : (
            <>
              {finding ? <ToneIcon tone={finding.severity} /> : <b>{step}</b>} {t(labelOfWire(wire))}
            </>
          )}
        </button>
      </EdgeLabelRenderer>
    </>
  );
}
