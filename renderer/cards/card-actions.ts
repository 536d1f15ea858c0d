import { sureAnswers } from '../../core/analysis/analyse';
import { placeOnAnswers } from '../../core/edits/place';
import { isOneClass } from '../../core/unreal/decision-tree';
import type { Family } from '../../core/unreal/facts';
import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import { currentAnalysis } from '../store/analysis';
import { notify } from '../store/notices';
import { currentProject, edit } from '../store/project';
import { selectCards, selectedCards, useSelection } from '../store/selection';
import { isInView } from '../store/view';
import { listContaining } from './lists';

/** Applies edits to the selected cards. On the board, the selection then moves to the next card in their list. */
export function editSelectedCards(editsFor: (ids: string[]) => Edit | Edit[]): void {
  const { cards, current = '' } = useSelection.getState();
  const list = listContaining(current);
  const at = list.indexOf(current);
  const stays = (id: string): boolean => !cards.has(id);
  const next = list.slice(at + 1).find(stays) ?? list.findLast(stays);
  const before = currentProject();
  edit(editsFor([...cards]));
  if (next !== undefined && currentProject() !== before && isInView('board')) selectCards([next]);
}

/** Returns the suggested class for each selected card that has one. */
export function suggestionsForSelection(): [id: string, best: Family][] {
  const { cards } = currentAnalysis();
  return selectedCards().flatMap((id) => {
    const best = cards.get(id)?.answer.best;
    return isOneClass(best) ? [[id, best]] : [];
  });
}

export function placeSureCards(): void {
  const answers = sureAnswers(currentProject());
  if (!edit(placeOnAnswers(currentProject(), answers))) return;
  notify(message('cards.placed', { count: answers.length }));
}
