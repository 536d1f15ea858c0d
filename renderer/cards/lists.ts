import type { Project } from '../../schemas/project';
import { currentProject, useProject } from '../store/project';
import { type Filter, isNarrowed, passing, useFilter } from './filter';

/** The ids of the cards that pass the filter, grouped by the list that shows them. */
export interface Lists {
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

let last: { project: Project; filter: Filter; lists: Lists } | undefined;

/** Returns the previous array if its contents are unchanged, so that only changed classes render again. */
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
  const emptyList = (): { ids: string[]; total: number } => ({ ids: [], total: 0 });
  const [unplaced, setAside] = [emptyList(), emptyList()];
  const sections: string[] = [];
  const classes = new Map(project.classes.map(({ id }) => [id, emptyList()]));
  for (const each of project.requirements.values()) {
    const list = each.skip ? setAside : (classes.get(each.placedIn ?? '') ?? unplaced);
    list.total++;
    if (!passes(each)) continue;
    list.ids.push(each.id);
    if (list === unplaced) sections.push(each.section ?? '');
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

export function useLists<Selected>(select: (lists: Lists) => Selected): Selected {
  const filter = useFilter();
  return useProject((project) => select(listsOf(project, filter)));
}

export const currentLists = (): Lists => listsOf(currentProject(), useFilter.getState());

/** Returns the list that shows a card. */
export function listHolding(id: string | undefined): readonly string[] {
  const { unplaced, setAside, byClass } = currentLists();
  const card = id === undefined ? undefined : currentProject().requirements.get(id);
  return card?.skip ? setAside : (byClass.get(card?.placedIn ?? '') ?? unplaced);
}
