import { clsx } from 'clsx';
import { ChevronsDown, ChevronsLeft, ChevronsRight, ChevronsUp } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { type Side, setPanelFolded, useIsFolded } from '../store/panels';
import { usePreferences, useT } from '../store/preferences';
import { IconButton } from './button';
import styles from './panel.module.css';

const MIN_SIZE = { left: 200, right: 260, bottom: 36 };
const KEY_STEP = 24;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const ICONS = {
  left: [ChevronsLeft, ChevronsRight],
  right: [ChevronsRight, ChevronsLeft],
  bottom: [ChevronsDown, ChevronsUp],
} as const;

interface Props {
  /** The key under which the panel's size is saved in the preferences. */
  readonly name: string;
  readonly label: string;
  readonly side: Side;
  /** The default size as a CSS length, which applies until the user resizes the panel. */
  readonly size: string;
  /** What is left of the panel when it is folded. Without it, the panel does not fold. */
  readonly folded?: ReactNode;
  /** It has nothing to say, and folds by itself. */
  readonly isIdle?: boolean;
  readonly children: ReactNode;
}

/** A panel at one side of a flex container, which can be resized and folded. */
export function Panel({ name, label, side, size, folded, isIdle = false, children }: Props): ReactNode {
  const t = useT();
  const panel = useRef<HTMLElement>(null);
  const chosen = usePreferences(({ panels }) => panels[name]);
  const isFolded = useIsFolded(side, isIdle) && folded !== undefined;
  const isVertical = side !== 'bottom';

  const grow = (towardsEnd: number): void => {
    const now = (isVertical ? panel.current?.offsetWidth : panel.current?.offsetHeight) ?? 0;
    const next = Math.max(MIN_SIZE[side], now + (side === 'left' ? towardsEnd : -towardsEnd));
    usePreferences.setState(({ panels }) => ({ panels: { ...panels, [name]: next } }));
  };
  const onPointerMove = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    grow(isVertical ? clientX - x - width / 2 : clientY - y - height / 2);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (ARROWS[key]) grow(ARROWS[key] * KEY_STEP);
  };

  return (
    <section
      ref={panel}
      aria-label={label}
      className={clsx(styles.panel, styles[side], isFolded && styles.folded)}
      style={isFolded ? undefined : { flexBasis: chosen ?? size }}
    >
      {isFolded ? folded : children}
      {folded !== undefined && (
        <IconButton
          small
          className={styles.toggle}
          icon={ICONS[side][isFolded ? 1 : 0]}
          label={t(isFolded ? 'app.unfold' : 'app.fold', { panel: label })}
          aria-expanded={!isFolded}
          onClick={() => setPanelFolded(side, !isFolded)}
        />
      )}
      {!isFolded && (
        <hr
          className={styles.edge}
          tabIndex={0}
          aria-label={t('app.resize', { panel: label })}
          aria-orientation={isVertical ? 'vertical' : 'horizontal'}
          aria-valuenow={chosen ?? MIN_SIZE[side]}
          aria-valuemax={isVertical ? innerWidth : innerHeight}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={onPointerMove}
          onKeyDown={onKeyDown}
        />
      )}
    </section>
  );
}
