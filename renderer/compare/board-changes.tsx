import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { groupBy } from '../../core/collections';
import type { LayoutBox } from '../../schemas/project';
import { useCardRects } from '../board/card-rects';
import { useBoxes } from '../board/use-layout';
import { useT } from '../store/preferences';
import { useSelection } from '../store/selection';
import { toneClass } from '../ui/marks';
import styles from './compare.module.css';
import type { Differences } from './differences-of';

/** More arrows than this would hide the board, so above it only the selected cards get one. */
const MAX_ARROWS = 12;

/** Draws an arrow on the board for each moved card, and marks the classes that changed or lost cards. */
export function BoardChanges({ differences }: { differences: Differences }): ReactNode {
  return (
    <>
      <MoveArrows differences={differences} />
      <ClassMarks differences={differences} />
    </>
  );
}

function MoveArrows({ differences: { cards, comparison } }: { differences: Differences }): ReactNode {
  const boxes = useBoxes();
  const selected = useSelection((selection) => selection.cards);
  const moved = useMemo(
    () =>
      [...cards].flatMap(([id, { previousClass }]) =>
        previousClass && comparison.after.requirements.has(id) ? [id] : [],
      ),
    [cards, comparison],
  );
  const drawn = moved.length > MAX_ARROWS ? moved.filter((id) => selected.has(id)).slice(0, MAX_ARROWS) : moved;
  const rects = useCardRects(drawn);
  return (
    <svg className={styles.moves} aria-hidden>
      <marker id="move-head" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto">
        <path d="M0 0 8 4 0 8Z" />
      </marker>
      {[...rects].map(([id, rect]) => {
        const from = boxes.get(cards.get(id)?.previousClass?.id ?? '');
        if (!from) return null;
        const look = selected.has(id) ? undefined : styles.faint;
        return <path key={id} data-moved={id} className={look} d={arrowPath(from, rect)} markerEnd="url(#move-head)" />;
      })}
    </svg>
  );
}

/** A curve from the old class to the card. It joins the sides that face each other, or else both right sides. */
function arrowPath(from: LayoutBox, to: LayoutBox): string {
  const startSide = to.x + to.width < from.x ? -1 : 1;
  const endSide = to.x > from.x + from.width ? -1 : 1;
  const sideOf = ({ x, width }: LayoutBox, side: number): number => (side > 0 ? x + width : x);
  const [x1, y1] = [sideOf(from, startSide), from.y + from.height / 2];
  const [x2, y2] = [sideOf(to, endSide), to.y + to.height / 2];
  const reach = Math.max(36, Math.abs(x2 - x1) / 3);
  return `M${x1} ${y1}C${x1 + startSide * reach} ${y1} ${x2 + endSide * reach} ${y2} ${x2} ${y2}`;
}

function ClassMarks({ differences: { cards, comparison } }: { differences: Differences }): ReactNode {
  const t = useT();
  const boxes = useBoxes();
  const { removed, changes } = useMemo(() => {
    const gone = [...cards].filter(([id]) => !comparison.after.requirements.has(id));
    const classChanges = comparison.changes.filter(({ of }) => of === 'class');
    return {
      removed: groupBy(gone, ([, { previousClass }]) => previousClass?.id),
      changes: new Map(classChanges.map(({ id, kind }) => [id, kind])),
    };
  }, [cards, comparison]);
  return [...boxes].map(([id, { x, y, width, height }]) => {
    const [count = 0, kind] = [removed.get(id)?.length, changes.get(id)];
    if (count === 0 && !kind) return null;
    return (
      <span key={id} className={styles.onClass} style={{ left: x, top: y + height, width }}>
        {kind && (
          <span className={clsx(styles.mark, toneClass(kind === 'added' ? 'best' : 'info'))}>
            {t(kind === 'added' ? 'compare.new-class' : 'compare.changed-class')}
          </span>
        )}
        {count > 0 && (
          <span className={clsx(styles.mark, toneClass('error'))}>{t('compare.removed-here', { count })}</span>
        )}
      </span>
    );
  });
}
