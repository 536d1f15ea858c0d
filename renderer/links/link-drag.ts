import type { XYPosition } from '@xyflow/react';
import { create } from 'zustand';
import { likelyLink } from '../../core/judge/likely-link';
import { LINK_KINDS, type Link, type LinkKind } from '../../schemas/link';
import { currentAnalysis } from '../store/analysis';
import { edit } from '../store/project';
import { selectCards } from '../store/selection';

interface LinkDrag {
  readonly start: XYPosition;
  readonly end: XYPosition;
  /** The link that a drop would create. `target` is the screen rectangle of the card under the pointer. */
  readonly link?: Link;
  readonly target?: DOMRect;
}

export const useLinkDrag = create<LinkDrag | undefined>(() => undefined);

/** Unless the user chose a kind with a key, the link's kind and direction are inferred from the two cards. */
function linkBetween(from: string, to: string | undefined, chosen: LinkKind | undefined): Link | undefined {
  const { cards } = currentAnalysis();
  const [one, other] = [cards.get(from), cards.get(to ?? '')];
  if (!one || !other || one === other) return undefined;
  const plain: Link = { from, to: other.requirement.id, kind: chosen ?? 'reads' };
  return chosen ? plain : (likelyLink(one, other) ?? plain);
}

/** Tracks a drag from a card's link handle until it is dropped or cancelled. */
export function followLinkDrag(from: string, press: PointerEvent): void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const start = { x: press.clientX, y: press.clientY };
  let chosen: LinkKind | undefined;

  const moveTo = (end: XYPosition): void => {
    const card = document.elementFromPoint(end.x, end.y)?.closest<HTMLElement>('[data-requirement]');
    const link = linkBetween(from, card?.dataset.requirement, chosen);
    useLinkDrag.setState({ start, end, link, target: link && card?.getBoundingClientRect() }, true);
  };
  const stop = (): void => {
    listeners.abort();
    useLinkDrag.setState(undefined, true);
  };
  const drop = (): void => {
    const link = useLinkDrag.getState()?.link;
    stop();
    if (link) edit({ type: 'add-links', links: [link] });
    selectCards([link?.from ?? from]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    event.preventDefault();
    chosen = LINK_KINDS.find((kind) => event.code === `Key${kind.charAt(0).toUpperCase()}`) ?? chosen;
    if (event.key === 'Escape') stop();
    else moveTo(useLinkDrag.getState()?.end ?? start);
  };

  addEventListener('pointermove', ({ clientX, clientY }) => moveTo({ x: clientX, y: clientY }), options);
  addEventListener('pointerup', drop, options);
  addEventListener('pointercancel', stop, options);
  addEventListener('keydown', onKeyDown, options);
  addEventListener('blur', stop, { signal: listeners.signal });
  moveTo(start);
}
