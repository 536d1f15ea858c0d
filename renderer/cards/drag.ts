import { create } from 'zustand';
import { place, setAside } from '../../core/edits/place';
import type { Verdict } from '../../core/judge/analysis';
import { verdictOn } from '../../core/judge/verdict';
import { currentAnalysis } from '../store/analysis';
import { currentProject, edit } from '../store/project';
import { selectedCards } from '../store/selection';

/** Where cards can be dropped: a class, the set-aside list or, if neither is set, the list of unplaced cards. */
interface Target {
  readonly classId?: string;
  readonly isAside?: boolean;
}

interface Drag {
  readonly ids: readonly string[];
  readonly verdicts: ReadonlyMap<string, Verdict>;
  readonly over?: Target;
}

const AT_REST: Drag = { ids: [], verdicts: new Map(), over: undefined };
const THRESHOLD = 4;
const WORST_FIRST: readonly Verdict['tone'][] = ['error', 'warning', 'info', 'unknown', 'fine', 'best'];

export const useDrag = create<Drag>(() => AT_REST);

/** The pointer has its own store, so that moving it updates the drag preview without a React render. */
export const usePointer = create(() => ({ x: 0, y: 0 }));

/** Returns each class's worst verdict among the dragged cards. Cards with equal needs are judged once. */
function verdictsOn(ids: readonly string[]): Map<string, Verdict> {
  const project = currentProject();
  const cards = ids.flatMap((id) => currentAnalysis().cards.get(id) ?? []);
  const distinct = [...new Map(cards.map((card) => [JSON.stringify(card.needs), card])).values()];
  const rank = ({ tone }: Verdict): number => WORST_FIRST.indexOf(tone);
  return new Map(
    project.classes.flatMap((each) => {
      const [worst] = distinct.map((card) => verdictOn(project, card, each)).sort((a, b) => rank(a) - rank(b));
      return worst ? [[each.id, worst]] : [];
    }),
  );
}

/** A mouse event targets the element under the pointer. A touch or pen event may still target the pressed card. */
function targetAt({ target, pointerType, clientX, clientY }: PointerEvent): Target | undefined {
  const under =
    pointerType === 'mouse' && target instanceof Element ? target : document.elementFromPoint(clientX, clientY);
  const area = under?.closest<HTMLElement>('[data-class], [data-drop]');
  return area ? { classId: area.dataset.class, isAside: area.dataset.drop === 'aside' } : undefined;
}

/** Tracks a press on a selected card. If the pointer moves, the selection is dragged. Otherwise it is a click. */
export function followPress(press: PointerEvent, onClick: () => void): void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const isDragging = (): boolean => useDrag.getState().ids.length > 0;
  const end = (): void => {
    listeners.abort();
    useDrag.setState(AT_REST);
  };

  const move = (event: PointerEvent): void => {
    usePointer.setState({ x: event.clientX, y: event.clientY });
    if (!isDragging()) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < THRESHOLD) return;
      useDrag.setState({ ids: selectedCards(), verdicts: verdictsOn(selectedCards()) });
    }
    const over = targetAt(event);
    if (JSON.stringify(over) !== JSON.stringify(useDrag.getState().over)) useDrag.setState({ over });
  };
  const drop = (event: PointerEvent): void => {
    const { ids } = useDrag.getState();
    const target = targetAt(event);
    end();
    if (ids.length === 0) onClick();
    else if (target) edit(target.isAside ? setAside(ids) : place(ids, target.classId));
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
