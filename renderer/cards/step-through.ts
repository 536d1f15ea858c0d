import { selectCards, selectedCards, useSelection } from '../store/selection';
import { isInView } from '../store/view';
import { listHolding } from './lists';

const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
  ['PageDown', 8],
  ['PageUp', -8],
  ['End', Number.MAX_SAFE_INTEGER],
  ['Home', -Number.MAX_SAFE_INTEGER],
]);

/** Returns the cards from the current one to `id`, or only `id` if the two are in different lists. */
export function rangeTo(id: string): readonly string[] {
  const list = listHolding(id);
  const [from, to] = [list.indexOf(useSelection.getState().current ?? id), list.indexOf(id)];
  return from < 0 ? [id] : list.slice(Math.min(from, to), Math.max(from, to) + 1);
}

/** Moves the selection through a list with the navigation keys. Shift extends the selection. */
export function stepThrough(list: () => readonly string[], event: KeyboardEvent): void {
  const by = STEPS.get(event.key);
  if (!by) return;
  event.preventDefault();
  const ids = list();
  const next = ids[Math.max(0, Math.min(ids.length - 1, ids.indexOf(useSelection.getState().current ?? '') + by))];
  if (next !== undefined) selectCards(event.shiftKey ? [...selectedCards(), ...rangeTo(next)] : [next], next);
}

/** When no control has the focus, the navigation keys act on the selected card's list. */
export function stepWithoutFocus(event: KeyboardEvent): void {
  const isIdle = event.target instanceof Element && event.target.matches('body, [role="tabpanel"]');
  if (isIdle && isInView('board')) stepThrough(() => listHolding(useSelection.getState().current), event);
}
