import { type Analysis, analyse } from '../../core/analysis/analyse';
import type { Assessment } from '../../core/rules/finding';
import { currentProject, useProject } from './project';

export const currentAnalysis = (): Analysis => analyse(currentProject());
export const useAnalysis = (): Analysis => useProject(analyse);

/** Renders again only when this card's assessment has changed. */
export function useAssessment(id: string | undefined): Assessment | undefined {
  return useProject((project) => (id === undefined ? undefined : analyse(project).cards.get(id)));
}
