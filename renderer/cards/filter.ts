import { create } from 'zustand';
import { analyse } from '../../core/judge/analyse';
import type { Assessment } from '../../core/judge/analysis';
import { openProblems } from '../../core/judge/open-problems';
import { searchFor } from '../../core/project/search';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { onOpening } from '../store/project';

const STATES = {
  troubled: (card: Assessment) => openProblems(card).length > 0,
  unchecked: ({ unchecked }: Assessment) => unchecked !== undefined,
  unsure: ({ sure }: Assessment) => !sure,
};
export const CARD_STATES = ['troubled', 'unchecked', 'unsure'] as const;

/** Which cards the list and the board show. */
export interface Filter {
  readonly query: string;
  readonly tag?: string;
  readonly state?: (typeof CARD_STATES)[number];
}

const EVERYTHING: Filter = { query: '' };

export const useFilter = create<Filter>(() => EVERYTHING);
export const clearFilter = (): void => useFilter.setState(EVERYTHING, true);
export const isNarrowed = ({ query, tag, state }: Filter): boolean => Boolean(query.trim() || tag || state);

export function passing(project: Project, { query, tag, state }: Filter): (requirement: Requirement) => boolean {
  const isFound = searchFor(query);
  const isInState = (id: string): boolean => {
    const card = state && analyse(project).cards.get(id);
    return !state || (card !== undefined && STATES[state](card));
  };
  return (each) => isFound(each) && (!tag || each.tags?.includes(tag) === true) && isInState(each.id);
}

onOpening(clearFilter);
