import type { XYPosition } from '@xyflow/react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { verdictOnLink } from '../../core/analysis/verdict';
import { likelyLink } from '../../core/rules/likely-link';
import { LINK_KINDS, type Link, type LinkKind } from '../../schemas/link';
import { currentAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { selectCards } from '../store/selection';
import { ToneIcon, toneClass } from '../ui/marks';
import styles from './links.module.css';

interface LinkDrag {
  readonly start: XYPosition;
  readonly end: XYPosition;
  /** The link that a drop would create. `target` is the screen rectangle of the card under the pointer. */
  readonly link?: Link;
  readonly target?: DOMRect;
}

const useLinkDrag = create<LinkDrag | undefined>(() => undefined);

/** Unless the user chose a kind with a key, the link's kind and direction are inferred from the two cards. */
function linkBetween(from: string, to: string | undefined, chosen: LinkKind | undefined): Link | undefined {
  const { cards } = currentAnalysis();
  const [one, other] = [cards.get(from), cards.get(to ?? '')];
  if (!one || !other || one === other) return undefined;
  const plain: Link = { from, to: other.requirement.id, kind: chosen ?? 'reads' };
  return chosen ? plain : (likelyLink(one, other) ?? plain);
}

/** Tracks a drag from a card's link handle until it is dropped or cancelled. */
function trackLinkDrag(from: string, press: PointerEvent): void {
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

/** The dot on a card's edge that starts a link drag. Keyboard users have the Link command instead. */
export function LinkHandle({ id }: { id: string }): ReactNode {
  const t = useT();
  return (
    <span
      aria-hidden
      data-link-handle
      className={styles.handle}
      title={t('links.handle')}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.stopPropagation();
        trackLinkDrag(id, event.nativeEvent);
      }}
    />
  );
}

const LABEL = { width: 240, height: 110, gap: 14 };

/** Draws a line to the pointer, with the link that a drop would create and any problem that it would have. */
export function LinkDragPreview(): ReactNode {
  const t = useT();
  const drag = useLinkDrag();
  if (!drag) return null;
  const { start, end, link, target } = drag;
  const finding = link && verdictOnLink(currentProject(), link);
  const left = Math.min(end.x + LABEL.gap, innerWidth - LABEL.width);
  const top = Math.min(end.y + LABEL.gap, innerHeight - LABEL.height);
  return (
    <div className={clsx(styles.dragPreview, finding && toneClass(finding.severity))}>
      <svg aria-hidden="true">
        {target && <rect x={target.x} y={target.y} width={target.width} height={target.height} rx={6} />}
        <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
      </svg>
      <div role="status" style={{ left, top, maxWidth: LABEL.width }}>
        <strong>{link ? `${link.from} ${t(`link.${link.kind}`)} ${link.to}` : t('links.drop-hint')}</strong>
        {finding && (
          <p>
            <ToneIcon tone={finding.severity} /> {t(finding.message)}
          </p>
        )}
        <small>{t('links.keys-hint')}</small>
      </div>
    </div>
  );
}
