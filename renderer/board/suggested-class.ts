import { create } from 'zustand';
import { suggestionFor } from '../../core/analysis/suggest';
import { isUnplaced } from '../../core/project/classes';
import { currentAnalysis } from '../store/analysis';
import { chosenMap, onMapChosen } from '../store/map';
import { currentProject, useProjectStore } from '../store/project';
import { useSelection } from '../store/selection';
import { isInView, useView } from '../store/view';

/** The id of the class where Enter would put the selected card. It is worked out once, and not by each class. */
export const useSuggestedClass = create<string | undefined>(() => undefined);

function update(): void {
  if (!isInView('board')) return;
  const { cards, current = '' } = useSelection.getState();
  const card = cards.size === 1 ? currentAnalysis().cards.get(current) : undefined;
  const project = currentProject();
  const target =
    card && isUnplaced(project, card.requirement) ? suggestionFor(project, card, chosenMap())?.target : undefined;
  useSuggestedClass.setState(typeof target === 'object' ? target.id : undefined, true);
}

useSelection.subscribe(update);
useProjectStore.subscribe(update);
useView.subscribe(update);
onMapChosen(update);
