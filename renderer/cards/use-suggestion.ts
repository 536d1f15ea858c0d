import { useShallow } from 'zustand/react/shallow';
import type { Card } from '../../core/rules/read-card';
import { type SuggestionLabel, suggestionFor, suggestionLabel } from '../../core/rules/suggestion';
import { useChosenMap } from '../store/map';
import { useProjectStore } from '../store/project';
/** The class that is suggested for a card on the chosen map. */
export function useSuggestion(card: Card): SuggestionLabel | undefined {
  const map = useChosenMap();
  return useProjectStore(
    useShallow(({ project }) => {
      const suggestion = suggestionFor(project, card, map);
      return suggestion && suggestionLabel(project, suggestion);
    }),
  );
}
