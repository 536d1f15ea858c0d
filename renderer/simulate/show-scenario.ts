import { selectCards } from '../store/selection';
import { showView } from '../store/view';
import { FROM_START, type PageId, simulate } from './simulation';

/** Opens a page of the Simulate view and plays it, selecting the card `id` if one is given. */
export function showScenario(page: PageId, id?: string): void {
  if (id !== undefined) selectCards([id]);
  simulate({ page, ...FROM_START });
  showView('simulate');
}
