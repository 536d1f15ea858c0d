import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { rankClasses } from '../../core/analysis/rank-classes';
import type { Verdict } from '../../core/analysis/verdict';
import { makeDetails, place, setAside } from '../../core/edits/place';
import { mainCardOf } from '../../core/project/requirements';
import { message } from '../../messages/translator';
import { currentAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { selectedCards } from '../store/selection';
import { ToneIcon, toneClass } from '../ui/marks';
import styles from './card.module.css';
import { editAndSelectNext } from './card-actions';

/** Where cards can be dropped: a class, the set-aside list or, if neither is set, the list of unplaced cards. */
interface DropArea {
  readonly classId?: string;
  readonly isAside?: boolean;
  /** The card under the pointer. */
  readonly cardId?: string;
  /** The dragged cards would become details of that card. */
  readonly isDetail?: boolean;
}

interface CardDrag {
  readonly ids: readonly string[];
  readonly verdicts: ReadonlyMap<string, Verdict>;
  readonly over?: DropArea;
}

const NOT_DRAGGING: CardDrag = { ids: [], verdicts: new Map(), over: undefined };
const DRAG_THRESHOLD = 4;

export const useDrag = create<CardDrag>(() => NOT_DRAGGING);

/** The pointer has its own store, so that moving it updates the drag preview without a React render. */
const usePointer = create(() => ({ x: 0, y: 0 }));

function verdictsOn(ids: readonly string[]): Map<string, Verdict> {
  const cards = ids.flatMap((id) => currentAnalysis().cards.get(id) ?? []);
  return new Map(rankClasses(currentProject(), cards).map(({ projectClass, verdict }) => [projectClass.id, verdict]));
}

/** A mouse event targets the element under the pointer. A touch or pen event may still target the pressed card. */
function targetAt({ target, pointerType, clientX, clientY }: PointerEvent): DropArea | undefined {
  const under =
    pointerType === 'mouse' && target instanceof Element ? target : document.elementFromPoint(clientX, clientY);
  const area = under?.closest<HTMLElement>('[data-class], [data-drop]');
  if (!area) return undefined;
  const place = { classId: area.dataset.class, isAside: area.dataset.drop === 'aside' };
  const cardId = under?.closest<HTMLElement>('[role="option"]')?.dataset.requirement;
  const { ids } = useDrag.getState();
  if (cardId === undefined || ids.includes(cardId)) return place;
  // A class is mostly covered by its cards, so on the way in only a card's small target makes a detail.
  const isDetail = !!under?.closest('[data-detail-target]') || ids.every((id) => isAlreadyIn(place, id));
  return { ...place, cardId, isDetail };
}

function isAlreadyIn({ classId, isAside }: DropArea, id: string): boolean {
  const card = currentProject().requirements.get(id);
  const main = card && mainCardOf(currentProject(), card);
  return main?.placedIn === classId && !!main?.skip === isAside;
}

/** Tracks a press on a selected card. If the pointer moves, the selection is dragged. Otherwise it is a click. */
export function trackCardDrag(press: PointerEvent, onClick?: () => void): void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const isDragging = (): boolean => useDrag.getState().ids.length > 0;
  const end = (): void => {
    listeners.abort();
    useDrag.setState(NOT_DRAGGING);
  };

  const move = (event: PointerEvent): void => {
    usePointer.setState({ x: event.clientX, y: event.clientY });
    if (!isDragging()) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_THRESHOLD) return;
      useDrag.setState({ ids: selectedCards(), verdicts: verdictsOn(selectedCards()) });
    }
    const over = targetAt(event);
    if (JSON.stringify(over) !== JSON.stringify(useDrag.getState().over)) useDrag.setState({ over });
  };
  const drop = (event: PointerEvent): void => {
    const { ids } = useDrag.getState();
    const target = targetAt(event);
    end();
    if (ids.length === 0) onClick?.();
    else if (target?.isDetail && target.cardId) editAndSelectNext(makeDetails(currentProject(), ids, target.cardId));
    else if (target) editAndSelectNext(target.isAside ? setAside(ids) : place(ids, target.classId));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isDragging()) return;
    event.preventDefault();
    if (event.key === 'Escape') end();
  };

  addEventListener('pointermove', move, options);
  addEventListener('pointerup', drop, options);
  addEventListener('pointercancel', end, options);
  addEventListener('keydown', onKeyDown, options);
  addEventListener('blur', end, { signal: listeners.signal });
}

function followPointer(dragPreview: HTMLElement | null): () => void {
  const move = ({ x, y }: { x: number; y: number }): void => {
    dragPreview?.style.setProperty('transform', `translate(${x + 10}px, ${y + 10}px)`);
  };
  move(usePointer.getState());
  return usePointer.subscribe(move);
}

/** Shows the dragged card at the pointer, with the verdict of the class under it. */
export function DragPreview(): ReactNode {
  const t = useT();
  const { ids, verdicts, over } = useDrag();
  const text = useProject(({ requirements }) => requirements.get(ids[0] ?? '')?.text);
  if (text === undefined) return null;
  const verdict: Pick<Verdict, 'tone' | 'reason'> | undefined = over?.isDetail
    ? { tone: 'info', reason: message('details.drop', { id: over.cardId ?? '' }) }
    : verdicts.get(over?.classId ?? '');
  return (
    <div ref={followPointer} className={styles.dragPreview}>
      <p className={styles.text}>{ids.length > 1 ? t('cards.count', { count: ids.length }) : text}</p>
      {verdict && (
        <p className={clsx(styles.reason, toneClass(verdict.tone))}>
          <ToneIcon tone={verdict.tone} /> {t(verdict.reason)}
        </p>
      )}
    </div>
  );
}
