import { BaseEdge, type Edge, type EdgeProps, MarkerType } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import { groupBy } from '../../core/group-by';
import { type Relation, relationsOf } from '../../core/project/relations';
import type { Box, Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import styles from './board.module.css';
import { type Route, routeAround, routeOver } from './route';

type RoutedEdge = Edge<{ route: Route }, 'routed'>;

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
export function useClassEdges(boxes: ReadonlyMap<string, Box>): RoutedEdge[] {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const selected = useSelection(({ classId }) => classId);
  const linked = useProject((project) => (selected === undefined ? undefined : project));
  const counts = useMemo(
    () => (linked && selected !== undefined ? linkCountsOf(linked, selected) : []),
    [linked, selected],
  );

  return useMemo(() => {
    const edge = (source: string, target: string, label: string, isLinks: boolean): RoutedEdge[] => {
      const [from, to] = [boxes.get(source), boxes.get(target)];
      if (!from || !to) return [];
      return [
        {
          id: JSON.stringify([source, target, label]),
          type: 'routed',
          source,
          target,
          label,
          data: { route: (isLinks ? routeOver : routeAround)(from, to) },
          className: isLinks ? styles.links : styles.relation,
          zIndex: isLinks ? 10 : 0,
          markerEnd: { type: MarkerType.ArrowClosed, color: isLinks ? 'var(--accent-text)' : 'var(--line-strong)' },
          domAttributes: { 'aria-hidden': true },
        },
      ];
    };
    const relations = relationsOf({ classes });
    // Arrows of one kind overlap in a gutter, so only the last one, which is drawn on top, has a label.
    const hasLabel = ({ from, to, kind }: Relation): boolean =>
      kind === 'spawns' || relations.findLast((other) => other.from === from && other.kind === kind)?.to === to;
    return [
      ...relations.flatMap((each) => edge(each.from, each.to, hasLabel(each) ? t(`relation.${each.kind}`) : '', false)),
      ...counts.flatMap(({ from, to, count }) => edge(from, to, t('board.links', { count }), true)),
    ];
  }, [boxes, classes, counts, t]);
}
