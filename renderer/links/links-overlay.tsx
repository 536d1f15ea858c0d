import { clsx } from 'clsx';
import { type ReactNode, useId, useMemo } from 'react';
import { groupBy } from '../../core/group-by';
import type { Analysis, Finding } from '../../core/judge/analysis';
import { linksOf } from '../../core/project/links';
import { type Link, linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { useCardRects } from '../board/card-rects';
import { boundsOf } from '../board/layout';
import { useSettledLayout } from '../board/use-layout';
import { useDrag } from '../cards/drag';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { useSelection } from '../store/selection';
import { ToneIcon, toned } from '../ui/marks';
import { type Curve, curveBetween } from './curve';
import { findingOn } from './finding-on';
import styles from './links.module.css';

/** More lines than this would hide the board. The inspector and the problems list show every link. */
const MOST_SELECTED = 24;
const MOST_PROBLEMS = 12;

function linksToShow(project: Project, { findings }: Analysis, selected: ReadonlySet<string>): Link[] {
  const links = new Map<string, Link>();
  for (const { link, severity } of findings) {
    if (severity === 'info' || links.size >= MOST_PROBLEMS) break;
    if (link) links.set(linkKey(link), link);
  }
  for (const id of selected) {
    for (const link of linksOf(project, id)) {
      if (links.size >= MOST_PROBLEMS + MOST_SELECTED) return [...links.values()];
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
  const { x, width } = boundsOf(useSettledLayout());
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
      className={clsx(styles.arrow, finding && [styles.hasProblem, toned(finding.severity)])}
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
