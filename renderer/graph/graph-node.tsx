import { Handle, type Node, type NodeProps, Position, useUpdateNodeInternals } from '@xyflow/react';
import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect } from 'react';
import type { Pin } from '../../core/flow/flow';
import { openProblems } from '../../core/rules/finding';
import { openContextMenu } from '../app/context-menu';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { selectClass, useSelection } from '../store/selection';
import { hueOf, KindIcon, ToneIcon } from '../ui/marks';
import styles from './canvas.module.css';
import { isArrival } from './graph-keys';
import { selectPin, selectWire, setGraphState, useGraphStore } from './graph-store';
import { heightOfPin, linesOf, NODE, type NodeBox } from './layout';
import { startPinDrag, usePinDrag } from './pin-drag';
import { type ShownGraph, wireIn } from './shown-graph';

export type BoxNode = Node<{ box: NodeBox; graph: ShownGraph }, 'box'>;

export function GraphNode({ id, data: { box, graph } }: NodeProps<BoxNode>): ReactNode {
  const t = useT();
  const { projectClass, pins } = box;
  const isReal = useProject(({ classes }) => classes.some((each) => each.id === projectClass?.id));
  const isTarget = usePinDrag((drag) => drag?.classId !== undefined && drag.classId === projectClass?.id);
  const measureHandles = useUpdateNodeInternals();
  const pinIds = pins.map((pin) => pin.id).join();
  // React Flow knows a pin's handles only once it has measured them.
  useEffect(() => measureHandles(id), [measureHandles, id, pinIds]);
  const select = (): void => {
    selectWire(undefined);
    if (isReal && projectClass) selectClass(projectClass.id);
  };
  return (
    <div
      className={clsx(styles.node, !isReal && styles.unplaced, isTarget && styles.target)}
      style={projectClass ? hueOf(projectClass.base) : { '--hue': 'var(--muted)' }}
      data-class={isReal ? projectClass?.id : undefined}
      data-base={isReal ? projectClass?.base : undefined}
    >
      <button
        type="button"
        data-node={id}
        className={styles.header}
        style={{ height: NODE.header }}
        title={t('graph.node.hint', { name: projectClass?.name ?? t('contract.unplaced') })}
        onClick={select}
        onDoubleClick={() => setGraphState({ isInspecting: true })}
      >
        <strong>{projectClass?.name ?? t('contract.unplaced')}</strong>
        <small>{projectClass?.base ?? t('graph.node.unplaced')}</small>
      </button>
      {pins.map((pin) => (
        <PinRow key={pin.id} pin={pin} graph={graph} />
      ))}
    </div>
  );
}

function PinRow({ pin, graph }: { pin: Pin; graph: ShownGraph }): ReactNode {
  const t = useT();
  const { id, card, title } = pin;
  const isReal = useProject(({ requirements }) => requirements.has(id));
  const isSelected = useSelection(({ cards }) => cards.has(id));
  const isOnStep = useGraphStore(({ wireKey }) => {
    const wire = wireIn(graph, wireKey);
    return wire?.source.id === id || wire?.target.id === id;
  });
  const [problem] = isReal ? openProblems(card) : [];
  const select = (): void =>
    isReal ? selectPin(id) : selectWire(graph.offers.find(({ link }) => link.to === id)?.link);
  const openMenu = (event: MouseEvent): void => {
    select();
    openContextMenu(event, [
      ['graph.inspect', 'graph.link', 'graph.move-card', 'graph.follow'],
      ['graph.accept', 'graph.remove'],
    ]);
  };
  const handle = (type: 'source' | 'target'): ReactNode => (
    <Handle
      id={id}
      type={type}
      position={type === 'source' ? Position.Right : Position.Left}
      isConnectable={isReal}
      isConnectableStart={isReal}
      className={clsx(styles.port, graph.wires.some((wire) => wire[type].id === id) && styles.wired)}
      title={t('links.handle')}
    />
  );
  return (
    <div
      className={clsx(
        'nodrag nopan',
        styles.pin,
        !graph.own.has(id) && styles.guest,
        !isReal && styles.offered,
        isOnStep && styles.onStep,
      )}
      style={{ height: heightOfPin(pin), '--lines': linesOf(pin) }}
      data-requirement={isReal ? id : undefined}
      data-tone={problem?.severity}
    >
      {handle('target')}
      <button
        type="button"
        data-pin={id}
        aria-pressed={isSelected}
        aria-keyshortcuts="L P Enter"
        title={isReal ? `${id} ${card.requirement.text}` : t('graph.new-value')}
        onClick={({ detail }) => (detail === 0 && isSelected ? setGraphState({ isInspecting: true }) : select())}
        onFocus={(event) => isArrival(event) && select()}
        onDoubleClick={() => isReal && setGraphState({ isInspecting: true })}
        onPointerDown={(event) => isReal && startPinDrag(pin, event)}
        onContextMenu={openMenu}
      >
        {problem ? (
          <ToneIcon tone={problem.severity} />
        ) : isReal ? (
          <KindIcon kind={card.needs.kind} />
        ) : (
          <Plus aria-hidden />
        )}
        <span>{title}</span>
      </button>
      {handle('source')}
    </div>
  );
}
