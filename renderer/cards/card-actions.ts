import { placeAsSuggested, suggestionFor, sureCards } from '../../core/analysis/suggest';
import type { Card } from '../../core/rules/read-card';
import { message } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import { currentAnalysis } from '../store/analysis';
import { chosenMap } from '../store/map';
import { currentProject, edit, notifyOfStep } from '../store/project';
import { selectCards, selectedCards, useSelection } from '../store/selection';
import { isInView } from '../store/view';
import { currentLists } from './lists';

/**
 * Applies edits that move or remove cards. On the board the selection then goes to the next card to place, or to
 * nothing, so that the next key never moves a finished card. Returns whether the project changed.
 */
export function editAndSelectNext(edits: Edit | readonly Edit[]): boolean {
  const { cards, current = '' } = useSelection.getState();
  const [project, listed] = [currentProject(), currentLists().unplaced];
  edit(edits);
  if (currentProject() === project) return false;
  const { unplaced } = currentLists();
  // With nothing to place before or after, the user is correcting a card, and wants to see how it fares.
  if (!isInView('board') || listed.length + unplaced.length === 0) return true;
  const stillSelected = unplaced.filter((id) => cards.has(id));
  const following = new Set(listed.slice(listed.indexOf(current) + 1));
  const next = unplaced.find((id) => following.has(id)) ?? unplaced.at(-1);
  selectCards(stillSelected.length > 0 || next === undefined ? stillSelected : [next]);
  return true;
}

/** The selected cards for which a class is suggested. */
export function selectedWithSuggestions(): Card[] {
  const { cards } = currentAnalysis();
  return selectedCards()
    .flatMap((id) => cards.get(id) ?? [])
    .filter((card) => card.requirement.partOf === undefined && suggestionFor(currentProject(), card)?.target);
}

export function placeSureCards(): void {
  const sure = sureCards(currentProject());
  if (!editAndSelectNext(placeAsSuggested(currentProject(), sure, chosenMap()))) return;
  notifyOfStep(message('cards.placed', { count: sure.length }));
}
