import type { XYPosition } from '@xyflow/react';
import { clsx } from 'clsx';
import { type ReactNode, useId, useMemo } from 'react';
import type { Analysis } from '../../core/analysis/analyse';
import { groupBy } from '../../core/collections';
import { linksOf } from '../../core/project/requirements';
import type { Finding } from '../../core/rules/finding';
import { type Link, linkKey } from '../../schemas/link';
import type { LayoutBox, Project } from '../../schemas/project';
import { useCardRects } from '../board/card-rects';
import { boundsOf } from '../board/layout';
import { useLayout } from '../board/use-layout';
import { useDrag } from '../cards/drag';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { ToneIcon, toneClass } from '../ui/marks';
import styles from './links.module.css';

/** More lines than this would hide the board. The inspector and the problems list show every link. */
const MAX_SELECTED_LINKS = 24;
const MAX_PROBLEM_LINKS = 12;

function linksToShow(project: Project, { findings }: Analysis, selected: ReadonlySet<string>): Link[] {
  const links = new Map<string, Link>();
  for (const { link, severity } of findings) {
    if (severity === 'info' || links.size >= MAX_PROBLEM_LINKS) break;
    if (link) links.set(linkKey(link), link);
  }
  for (const id of selected) {
    for (const link of linksOf(project, id)) {
      if (links.size >= MAX_PROBLEM_LINKS + MAX_SELECTED_LINKS) return [...links.values()];
      links.set(linkKey(link), link);
    }
  }
  return [...links.values()];
}

/** Draws arrows for the links of the selected cards, and for links that have problems. */
export function LinksOverlay(): ReactNode {
  const project = useProject();
  const analysis = useAnalysis();
  const selected = useSelection(({ cards }) => cards);
  const isDraggingCard = useDrag(({ ids }) => ids.length > 0);
  const links = useMemo(() => linksToShow(project, analysis, selected), [project, analysis, selected]);
  const rects = useCardRects(links.flatMap(({ from, to }) => [from, to]));
  const { x, width } = boundsOf(useLayout());
  if (isDraggingCard) return null;

  const pairs = groupBy(links, ({ from, to }) => JSON.stringify([from, to].sort()));
  return [...pairs.values()].flatMap((parallel) =>
    parallel.map((link, lane) => {
      const [from, to] = [rects.get(link.from), rects.get(link.to)];
      const isSelected = selected.has(link.from) || selected.has(link.to);
      if (!from || !to || (from.hidden && (to.hidden || !isSelected))) return null;
      const curve = curveBetween(from, to, lane, x + width / 2);
      return (
        <Arrow
          key={linkKey(link)}
          link={link}
          curve={curve}
          finding={findingOn(analysis, link)}
          hasLabel={isSelected}
        />
      );
    }),
  );
}

interface ArrowProps {
  readonly link: Link;
  readonly curve: Curve;
  readonly finding?: Finding;
  /** A label covers the cards under it, so only the links of selected cards have one. */
  readonly hasLabel: boolean;
}

function Arrow({ link, curve, finding, hasLabel }: ArrowProps): ReactNode {
  const t = useT();
  const head = useId();
  const { path, start, middle } = curve;
  return (
    <div
      aria-hidden
      data-link={`${link.from} ${link.kind} ${link.to}`}
      className={clsx(styles.arrow, finding && [styles.hasProblem, toneClass(finding.severity)])}
    >
      <svg aria-hidden="true">
        <marker id={head} viewBox="0 0 10 10" refX={9} refY={5} markerWidth={6} markerHeight={6} orient="auto">
          <polygon points="0,0 10,5 0,10" />
        </marker>
        <path d={path} markerEnd={`url(#${head})`} />
        <circle cx={start.x} cy={start.y} r={3} />
      </svg>
      <span className={hasLabel ? styles.named : undefined} style={{ left: middle.x, top: middle.y }}>
        {finding && <ToneIcon tone={finding.severity} />}
        {hasLabel && t(`link.${link.kind}`)}
      </span>
    </div>
  );
}

/** Returns the most severe finding on a link that is not waived. */
export function findingOn({ cards }: Analysis, { from, to, kind }: Link): Finding | undefined {
  return cards.get(from)?.findings.find(({ link, waiver }) => link?.to === to && link.kind === kind && !waiver);
}

interface Curve {
  readonly path: string;
  readonly start: XYPosition;
  readonly middle: XYPosition;
}

/** The space that a label needs between two cards. */
const LABEL_WIDTH = 70;
const BOW = 46;
const LANE = 28;

const onSide = (box: LayoutBox, side: number): XYPosition => ({
  x: box.x + (side > 0 ? box.width : 0),
  y: box.y + box.height / 2,
});

/** Several links between the same two cards get different `lane` numbers. A higher lane curves further out. */
function curveBetween(from: LayoutBox, to: LayoutBox, lane: number, boardMiddle: number): Curve {
  const gap = Math.max(to.x - from.x - from.width, from.x - to.x - to.width);
  if (gap < 0) {
    // Cards in the same column are joined by an arc on the side that faces the middle of the board.
    const side = from.x + from.width / 2 < boardMiddle ? 1 : -1;
    return curve(onSide(from, side), onSide(to, side), [side, side], BOW + lane * LANE, 0);
  }
  const side = to.x > from.x ? 1 : -1;
  // Between adjacent cards the label would cover a straight line, so the line curves down.
  const sag = lane * LANE + (Math.hypot(gap, to.y - from.y) < LABEL_WIDTH ? BOW : 0);
  return curve(onSide(from, side), onSide(to, -side), [side, -side], Math.max(BOW, gap / 2), sag);
}

function curve(
  start: XYPosition,
  end: XYPosition,
  [leaves, enters]: [number, number],
  reach: number,
  sag: number,
): Curve {
  const first = { x: start.x + leaves * reach, y: start.y + sag };
  const second = { x: end.x + enters * reach, y: end.y + sag };
  const halfway = (axis: keyof XYPosition): number =>
    (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8;
  return {
    path: `M${start.x},${start.y} C${first.x},${first.y} ${second.x},${second.y} ${end.x},${end.y}`,
    start,
    middle: { x: halfway('x'), y: halfway('y') },
  };
}
