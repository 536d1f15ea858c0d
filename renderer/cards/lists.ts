import { create } from 'zustand';
import { analyse } from '../../core/analysis/analyse';
import { detailsOf, mainCardOf, searchFor } from '../../core/project/requirements';
import { type Assessment, openProblems } from '../../core/rules/finding';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { currentProject, onOpening, useProject, useProjectStore } from '../store/project';
import { selectCards, selectedCards } from '../store/selection';

const STATES = {
  troubled: (card: Assessment) => openProblems(card).length > 0,
  unchecked: ({ unchecked }: Assessment) => unchecked !== undefined,
  unsure: ({ sure }: Assessment) => !sure,
};
export const CARD_STATES = ['troubled', 'unchecked', 'unsure'] as const;

/** Which cards the list and the board show. */
interface Filter {
  readonly query: string;
  readonly tag?: string;
  readonly state?: (typeof CARD_STATES)[number];
}

const NO_FILTER: Filter = { query: '' };

export const useFilter = create<Filter>(() => NO_FILTER);
export const clearFilter = (): void => useFilter.setState(NO_FILTER, true);
const isFilterActive = ({ query, tag, state }: Filter): boolean => Boolean(query.trim() || tag || state);
export const isFiltering = (): boolean => isFilterActive(useFilter.getState());

function filterPredicate(project: Project, { query, tag, state }: Filter): (requirement: Requirement) => boolean {
  const isFound = searchFor(query);
  const isInState = (id: string): boolean => {
    const card = state && analyse(project).cards.get(id);
    return !state || (card !== undefined && STATES[state](card));
  };
  return (each) => isFound(each) && (!tag || each.tags?.includes(tag) === true) && isInState(each.id);
}

onOpening(clearFilter);

// A filter never hides a card that the user has just added, whether it was typed, imported or made by a fix.
useProjectStore.subscribe(({ project, reloads }, before) => {
  const filter = useFilter.getState();
  if (!isFilterActive(filter) || reloads !== before.reloads) return;
  const added = [...project.requirements.values()].filter(({ id }) => !before.project.requirements.has(id));
  if (!added.every(filterPredicate(project, filter))) clearFilter();
});

// The keys act on the selection, so the cards that a new filter hides leave it.
useFilter.subscribe((filter) => {
  const project = currentProject();
  const selected = selectedCards().flatMap((id) => project.requirements.get(id) ?? []);
  const shown = selected.filter(filterPredicate(project, filter));
  if (shown.length < selected.length) selectCards(shown.map(({ id }) => id));
});

/** The ids of the cards that pass the filter, grouped by the list that shows them. */
export interface CardLists {
  readonly unplaced: readonly string[];
  /** The section of each unplaced card. */
  readonly sections: readonly string[];
  readonly setAside: readonly string[];
  readonly byClass: ReadonlyMap<string, readonly string[]>;
  /** The number of cards in each class, ignoring the filter. */
  readonly totals: ReadonlyMap<string, number>;
  readonly placed: number;
  readonly toPlace: number;
}

let last: { project: Project; filter: Filter; lists: CardLists } | undefined;

/** Returns the previous array if its contents are unchanged, so that only changed classes render again. */
function reuseIfEqual(now: readonly string[], before: readonly string[] | undefined): readonly string[] {
  return before?.length === now.length && now.every((id, index) => id === before[index]) ? before : now;
}

function listsOf(project: Project, filter: Filter): CardLists {
  if (
    last?.project.requirements === project.requirements &&
    last.filter === filter &&
    (last.project === project || !filter.state)
  ) {
    return last.lists;
  }
  const passes = isFilterActive(filter) ? filterPredicate(project, filter) : () => true;
  const emptyList = (): { ids: string[]; total: number } => ({ ids: [], total: 0 });
  const [unplaced, setAside] = [emptyList(), emptyList()];
  const sections: string[] = [];
  const classes = new Map(project.classes.map(({ id }) => [id, emptyList()]));
  for (const each of project.requirements.values()) {
    // A detail is shown under its card.
    if (each.partOf !== undefined) continue;
    const list = each.skip ? setAside : (classes.get(each.placedIn ?? '') ?? unplaced);
    list.total++;
    if (!passes(each) && !detailsOf(project, each.id).some(passes)) continue;
    list.ids.push(each.id);
    if (list === unplaced) sections.push(each.section ?? '');
  }
  const before = last?.lists;
  const filled = [...classes].filter(([, { total }]) => total > 0);
  const lists = {
    unplaced: reuseIfEqual(unplaced.ids, before?.unplaced),
    sections: reuseIfEqual(sections, before?.sections),
    setAside: reuseIfEqual(setAside.ids, before?.setAside),
    byClass: new Map(
      filled.flatMap(([id, { ids }]) => (ids.length > 0 ? [[id, reuseIfEqual(ids, before?.byClass.get(id))]] : [])),
    ),
    totals: new Map(filled.map(([id, { total }]) => [id, total])),
    placed: filled.reduce((sum, [, { total }]) => sum + total, 0),
    toPlace: unplaced.total,
  };
  last = { project, filter, lists };
  return lists;
}

export function useLists<Selected>(select: (lists: CardLists) => Selected): Selected {
  const filter = useFilter();
  return useProject((project) => select(listsOf(project, filter)));
}

export const currentLists = (): CardLists => listsOf(currentProject(), useFilter.getState());

/** Returns the list that shows a card. */
export function listContaining(id: string | undefined): readonly string[] {
  const { unplaced, setAside, byClass } = currentLists();
  const given = id === undefined ? undefined : currentProject().requirements.get(id);
  const card = given && mainCardOf(currentProject(), given);
  return card?.skip ? setAside : (byClass.get(card?.placedIn ?? '') ?? unplaced);
}
