import { useShallow } from 'zustand/react/shallow';
import { suggestionFor } from '../../core/analysis/suggest';
import type { Card } from '../../core/rules/read-card';
import { type TargetLabel, targetLabel } from '../../core/rules/suggestion';
import { useChosenMap } from '../store/map';
import { useProjectStore } from '../store/project';

/** The class that is suggested for a card on the chosen map. */
export function useSuggestion(card: Card): (TargetLabel & { readonly sure: boolean }) | undefined {
  const map = useChosenMap();
  return useProjectStore(
    useShallow(({ project }) => {
      const suggestion = suggestionFor(project, card, map);
      return suggestion && { ...targetLabel(project, suggestion.target), sure: suggestion.sure };
    }),
  );
}
