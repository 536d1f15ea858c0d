import { BaseEdge, type Edge, type EdgeProps, MarkerType, type XYPosition } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import { groupBy } from '../../core/collections';
import { isSmallGame } from '../../core/project/framework';
import { type Relation, relationsOf } from '../../core/project/relations';
import type { LayoutBox, Project } from '../../schemas/project';
import { useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import styles from './board.module.css';
import type { ClassBoxLayout } from './layout';

export type RoutedEdge = Edge<{ route: EdgeRoute }, 'routed'>;

export function RoutedEdge({ data, label, markerEnd }: EdgeProps<RoutedEdge>): ReactNode {
  if (!data) return null;
  const { x, y } = data.route.label;
  return (
    <BaseEdge
      path={data.route.path}
      label={label}
      labelX={x}
      labelY={y}
      labelBgPadding={[4, 0]}
      markerEnd={markerEnd}
      interactionWidth={0}
    />
  );
}

interface LinkCount {
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

function linkCountsOf({ links, requirements }: Project, classId: string): LinkCount[] {
  const pairs = links.flatMap((link) => {
    const [from, to] = [requirements.get(link.from)?.placedIn, requirements.get(link.to)?.placedIn];
    return from && to && from !== to && (from === classId || to === classId) ? [{ from, to }] : [];
  });
  const groups = groupBy(pairs, ({ from, to }) => JSON.stringify([from, to])).values();
  return [...groups].flatMap((group) => (group[0] ? [{ ...group[0], count: group.length }] : []));
}

/** Returns edges for the engine's relations between classes, and for the selected class's link counts. */
export function useClassEdges(boxes: ReadonlyMap<string, ClassBoxLayout>): RoutedEdge[] {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const maps = useProject((project) => project.maps);
  const map = useChosenMap();
  const hasGutters = useProject(isSmallGame);
  const selected = useSelection(({ classId }) => classId);
  const linked = useProject((project) => (selected === undefined ? undefined : project));
  const counts = useMemo(
    () => (linked && selected !== undefined ? linkCountsOf(linked, selected) : []),
    [linked, selected],
  );

  return useMemo(() => {
    const edge = (source: string, target: string, label: string, isLinks: boolean): RoutedEdge[] => {
      const [from, to] = [boxes.get(source), boxes.get(target)];
      if (!from || !to || (to.dockedTo && !isLinks)) return [];
      return [
        {
          id: JSON.stringify([source, target, label]),
          type: 'routed',
          source,
          target,
          label,
          data: { route: (isLinks || !hasGutters ? routeOver : routeAround)(from, to) },
          className: isLinks ? styles.links : styles.relation,
          zIndex: isLinks || !hasGutters ? 10 : 0,
          markerEnd: { type: MarkerType.ArrowClosed, color: isLinks ? 'var(--accent-text)' : 'var(--line-strong)' },
          domAttributes: { 'aria-hidden': true },
        },
      ];
    };
    // A large game has no gutters, so only the selected class has arrows, which are drawn over the others.
    const relations = relationsOf({ classes, maps }, map).filter(
      ({ from, to }) => hasGutters || from === selected || to === selected,
    );
    // Arrows of one kind overlap in a gutter, so only the last one, which is drawn on top, has a label.
    const hasLabel = ({ from, to, kind }: Relation): boolean =>
      kind === 'spawns' || relations.findLast((other) => other.from === from && other.kind === kind)?.to === to;
    return [
      ...relations.flatMap((each) => edge(each.from, each.to, hasLabel(each) ? t(`relation.${each.kind}`) : '', false)),
      ...counts.flatMap(({ from, to, count }) => edge(from, to, t('board.links', { count }), true)),
    ];
  }, [boxes, classes, maps, map, counts, hasGutters, selected, t]);
}

interface EdgeRoute {
  readonly path: string;
  readonly label: XYPosition;
}

const NEAR_OFFSET = 12;
const FAR_OFFSET = 25;
/** How far above the lower boxes the two lanes meet. */
const LANE_SEAM = 28;
const ADJACENT_DISTANCE = 60;

const xAt = (box: LayoutBox, fraction: number): number => box.x + box.width * fraction;

/** Builds a path that leaves `start` vertically, runs horizontally at `y`, and enters `end` vertically. */
function viaGutter(start: XYPosition, y: number, end: XYPosition): EdgeRoute {
  const turn = Math.min(6, Math.abs(end.x - start.x) / 2);
  const across = Math.sign(end.x - start.x) * turn;
  const before = y - Math.sign(y - start.y) * turn;
  const after = y + Math.sign(end.y - y) * turn;
  return {
    path: `M${start.x},${start.y} V${before} Q${start.x},${y} ${start.x + across},${y} H${end.x - across} Q${end.x},${y} ${end.x},${after} V${end.y}`,
    label: { x: (start.x + end.x) / 2, y },
  };
}

/** Routes an arrow through the gutters, because the boxes are too close for it to pass between them. */
function routeAround(from: LayoutBox, to: LayoutBox): EdgeRoute {
  const isRightward = xAt(to, 0.5) >= xAt(from, 0.5);
  const towards = (fraction: number): number => (isRightward ? fraction : 1 - fraction);
  const distance = Math.max(to.x - xAt(from, 1), from.x - xAt(to, 1));
  if (to.y > from.y + from.height) {
    const start = { x: xAt(from, 0.5), y: from.y + from.height };
    return viaGutter(start, Math.max(to.y - LANE_SEAM, start.y + 2), { x: xAt(to, isRightward ? 0.6 : 0.85), y: to.y });
  }
  if (from.y > to.y + to.height) {
    const end = { x: xAt(to, towards(0.25)), y: to.y + to.height };
    return viaGutter({ x: xAt(from, 0.5), y: from.y }, (from.y + end.y) / 2, end);
  }
  const [fraction, rise] = distance < ADJACENT_DISTANCE ? [0.75, NEAR_OFFSET] : [0.5, FAR_OFFSET];
  const start = { x: xAt(from, towards(fraction)), y: from.y };
  return viaGutter(start, Math.min(from.y, to.y) - rise, { x: xAt(to, towards(1 - fraction)), y: to.y });
}

/** Routes an arc from one box's title to the other's. The arc in the opposite direction bends differently. */
function routeOver(from: LayoutBox, to: LayoutBox): EdgeRoute {
  const start = { x: xAt(from, 0.5), y: from.y + Math.min(44, from.height) };
  const end = { x: xAt(to, 0.5), y: to.y + Math.min(44, to.height) };
  const bend = {
    x: (start.x + end.x) / 2 + (end.y - start.y) / 5,
    y: (start.y + end.y) / 2 + (end.x > start.x ? 70 : 150),
  };
  return {
    path: `M${start.x},${start.y} Q${bend.x},${bend.y} ${end.x},${end.y}`,
    label: { x: (start.x + 2 * bend.x + end.x) / 4, y: (start.y + 2 * bend.y + end.y) / 4 },
  };
}
