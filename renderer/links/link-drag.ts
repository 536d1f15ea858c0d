import { create } from 'zustand';
import { likelyLink } from '../../core/judge/likely-link';
import { LINK_KINDS, type Link, type LinkKind } from '../../schemas/link';
import { currentAnalysis } from '../store/analysis';
import { edit } from '../store/project';
import { selectCards } from '../store/selection';

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface LinkDrag {
  readonly start: Point;
  readonly end: Point;
  /** What letting go would make, and where on the screen the card under the pointer is. */
  readonly link?: Link;
  readonly target?: DOMRect;
}

export const useLinkDrag = create<LinkDrag | undefined>(() => undefined);

/** Unless a key has chosen the kind, the two cards' kinds do, and with it the direction. */
function linkBetween(from: string, to: string | undefined, chosen: LinkKind | undefined): Link | undefined {
  const { cards } = currentAnalysis();
  const [one, other] = [cards.get(from), cards.get(to ?? '')];
  if (!one || !other || one === other) return undefined;
  const plain: Link = { from, to: other.requirement.id, kind: chosen ?? 'reads' };
  return chosen ? plain : (likelyLink(one, other) ?? plain);
}

/** Follows a press on a card's handle until it is let go over another card, or given up. */
export function followLinkDrag(from: string, press: PointerEvent): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const start = { x: press.clientX, y: press.clientY };
  let chosen: LinkKind | undefined;

  const aim = (end: Point): void => {
    const card = document.elementFromPoint(end.x, end.y)?.closest<HTMLElement>('[data-requirement]');
    const link = linkBetween(from, card?.dataset.requirement, chosen);
    useLinkDrag.setState({ start, end, link, target: link && card?.getBoundingClientRect() }, true);
  };
  const stop = (): void => {
    listening.abort();
    useLinkDrag.setState(undefined, true);
  };
  const drop = (): void => {
    const link = useLinkDrag.getState()?.link;
    stop();
    if (link) edit({ type: 'add-links', links: [link] });
    selectCards([link?.from ?? from]);
  };
  const takeKey = (event: KeyboardEvent): void => {
    event.preventDefault();
    chosen = LINK_KINDS.find((kind) => event.code === `Key${kind.charAt(0).toUpperCase()}`) ?? chosen;
    if (event.key === 'Escape') stop();
    else aim(useLinkDrag.getState()?.end ?? start);
  };

  addEventListener('pointermove', ({ clientX, clientY }) => aim({ x: clientX, y: clientY }), options);
  addEventListener('pointerup', drop, options);
  addEventListener('pointercancel', stop, options);
  addEventListener('keydown', takeKey, options);
  addEventListener('blur', stop, { signal: listening.signal });
  aim(start);
}
