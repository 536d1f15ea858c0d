import { type FocusEvent, type RefObject, useEffect } from 'react';
import { sortedBy } from '../../core/collections';
import type { LayoutPoint } from '../../schemas/project';
import { isDialogOpen } from '../store/dialogs';

export const ARROWS: Readonly<Record<string, LayoutPoint>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The keyboard brought the focus here. A dialog that hands it back must not change what is selected. */
export const isArrival = ({ target, relatedTarget }: FocusEvent): boolean =>
  relatedTarget !== null && target.matches(':focus-visible');

/** Being to the side counts this many times as much as being ahead. */
const SIDEWAYS = 3;

function centreOf(element: Element): LayoutPoint {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves the focus to the nearest pin, wire or node in a direction. */
export function focusTowards(canvas: HTMLElement, from: Element, direction: LayoutPoint): void {
  const origin = centreOf(from);
  const ahead = [...canvas.querySelectorAll<HTMLElement>('[data-pin], [data-wire], [data-node]')].flatMap((element) => {
    const { x, y } = centreOf(element);
    const [right, down] = [x - origin.x, y - origin.y];
    const forward = right * direction.x + down * direction.y;
    return forward > 2
      ? { element, distance: forward + SIDEWAYS * Math.abs(right * direction.y + down * direction.x) }
      : [];
  });
  sortedBy(ahead, ({ distance }) => distance)[0]?.element.focus({ preventScroll: true });
}

/** Keeps the keyboard in the graph when the wire that had it is about to go. */
export function focusPin(id: string): void {
  if (!document.activeElement?.matches('[data-wire]')) return;
  document.querySelector<HTMLElement>(`[data-pin="${CSS.escape(id)}"]`)?.focus({ preventScroll: true });
}

/** While nothing has the focus, as after a card has moved to another node, an arrow key returns it to the graph. */
export function useArrowsFromNowhere(canvas: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const enter = ({ key, target }: KeyboardEvent): void => {
      if (!ARROWS[key] || target !== document.body || isDialogOpen()) return;
      const find = (selector: string) => canvas.current?.querySelector<HTMLElement>(selector);
      const selected = find('[data-pin][aria-pressed="true"]');
      const pin = selected ?? find('[data-pin]');
      pin?.focus({ preventScroll: true });
      if (!selected) pin?.click();
    };
    addEventListener('keydown', enter);
    return () => removeEventListener('keydown', enter);
  }, [canvas]);
}
