import { clsx } from 'clsx';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { usePreferences, useT } from '../store/preferences';
import styles from './panel.module.css';

const MIN_SIZE = { left: 200, right: 260, bottom: 36 };
const KEY_STEP = 24;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Props {
  /** The key under which the panel's size is saved in the preferences. */
  readonly name: string;
  readonly label: string;
  readonly side: keyof typeof MIN_SIZE;
  /** The default size as a CSS length, which applies until the user resizes the panel. */
  readonly size: string;
  readonly children: ReactNode;
}

/** A resizable panel at one side of a flex container. */
export function Panel({ name, label, side, size, children }: Props): ReactNode {
  const t = useT();
  const panel = useRef<HTMLElement>(null);
  const chosen = usePreferences(({ panels }) => panels[name]);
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
      className={clsx(styles.panel, styles[side])}
      style={{ flexBasis: chosen ?? size }}
    >
      {children}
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
    </section>
  );
}
