import { create } from 'zustand';
import { toggled } from '../../core/collections';
import { onOpening } from '../store/project';
import type { ColumnId } from './columns';

export const GROUPINGS = ['class', 'section', 'owner', 'none'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const FACETS = ['class', 'owner', 'status', 'section', 'features', 'attention'] as const;
export type Facet = (typeof FACETS)[number];

export interface TableState {
  readonly search: string;
  /** An undefined filter matches every card. An empty string matches the cards with no value for that facet. */
  readonly filters: Readonly<Partial<Record<Facet, string>>>;
  readonly grouping: Grouping;
  readonly sort?: { readonly column: ColumnId; readonly descending: boolean };
  readonly hidden: ReadonlySet<ColumnId>;
  /** The keys of the groups that are folded. */
  readonly folded: ReadonlySet<string>;
}

const UNFILTERED = { search: '', filters: {}, folded: new Set<string>() };

/** The table's view settings. They persist across view changes but are not saved in the project. */
export const useTableState = create<TableState>(() => ({ ...UNFILTERED, grouping: 'class', hidden: new Set() }));
const { setState } = useTableState;

export const clearFilters = (): void => setState(UNFILTERED);
export const toggleColumn = (column: ColumnId): void => setState(({ hidden }) => ({ hidden: toggled(hidden, column) }));
export const toggleGroup = (key: string): void => setState(({ folded }) => ({ folded: toggled(folded, key) }));

export function setFilter(facet: Facet, value: string | undefined): void {
  setState(({ filters }) => ({ filters: { ...filters, [facet]: value } }));
}

/** Cycles through ascending, descending and the project's own order. */
export function sortBy(column: ColumnId): void {
  setState(({ sort }) => {
    if (sort?.column !== column) return { sort: { column, descending: false } };
    return { sort: sort.descending ? undefined : { column, descending: true } };
  });
}

onOpening(clearFilters);
