import type { Project } from '../../schemas/project';
import { currentProject, useProject } from '../store/project';
import { type Filter, isNarrowed, passing, useFilter } from './filter';

/** The ids of the cards that pass the filter, by where they are drawn. */
export interface Lists {
  readonly unplaced: readonly string[];
  /** The section of each unplaced card. */
  readonly sections: readonly string[];
  readonly setAside: readonly string[];
  readonly byClass: ReadonlyMap<string, readonly string[]>;
  /** How many cards each class holds, whatever the filter. */
  readonly totals: ReadonlyMap<string, number>;
  readonly placed: number;
  readonly toPlace: number;
}

let last: { project: Project; filter: Filter; lists: Lists } | undefined;

/** A list that holds what it held before is the same list, so that only the boxes that changed are drawn again. */
function kept(now: readonly string[], before: readonly string[] | undefined): readonly string[] {
  return before?.length === now.length && now.every((id, index) => id === before[index]) ? before : now;
}

function listsOf(project: Project, filter: Filter): Lists {
  if (
    last?.project.requirements === project.requirements &&
    last.filter === filter &&
    (last.project === project || !filter.state)
  ) {
    return last.lists;
  }
  const passes = isNarrowed(filter) ? passing(project, filter) : () => true;
  const pile = (): { ids: string[]; total: number } => ({ ids: [], total: 0 });
  const [unplaced, setAside] = [pile(), pile()];
  const sections: string[] = [];
  const classes = new Map(project.classes.map(({ id }) => [id, pile()]));
  for (const each of project.requirements.values()) {
    const home = each.skip ? setAside : (classes.get(each.placedIn ?? '') ?? unplaced);
    home.total++;
    if (!passes(each)) continue;
    home.ids.push(each.id);
    if (home === unplaced) sections.push(each.section ?? '');
  }
  const before = last?.lists;
  const filled = [...classes].filter(([, { total }]) => total > 0);
  const lists = {
    unplaced: kept(unplaced.ids, before?.unplaced),
    sections: kept(sections, before?.sections),
    setAside: kept(setAside.ids, before?.setAside),
    byClass: new Map(
      filled.flatMap(([id, { ids }]) => (ids.length > 0 ? [[id, kept(ids, before?.byClass.get(id))]] : [])),
    ),
    totals: new Map(filled.map(([id, { total }]) => [id, total])),
    placed: project.requirements.size - unplaced.total - setAside.total,
    toPlace: unplaced.total,
  };
  last = { project, filter, lists };
  return lists;
}

export function useLists<Part>(select: (lists: Lists) => Part): Part {
  const filter = useFilter();
  return useProject((project) => select(listsOf(project, filter)));
}

export const currentLists = (): Lists => listsOf(currentProject(), useFilter.getState());

/** The list in which a card is drawn. */
export function listHolding(id: string | undefined): readonly string[] {
  const { unplaced, setAside, byClass } = currentLists();
  const card = id === undefined ? undefined : currentProject().requirements.get(id);
  return card?.skip ? setAside : (byClass.get(card?.placedIn ?? '') ?? unplaced);
}
