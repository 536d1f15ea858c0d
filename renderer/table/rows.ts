import { analyse } from '../../core/analysis/analyse';
import { groupBy } from '../../core/collections';
import type { Assessment } from '../../core/rules/finding';
import { foldCase } from '../../core/text';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { COLUMNS } from './columns';
import { classKey, FACET_VALUES } from './facets';
import { FACETS, type TableState } from './table-state';

export interface CardRow {
  readonly type: 'card';
  readonly key: string;
  readonly card: Assessment;
}

export interface GroupRow {
  readonly type: 'group';
  readonly key: string;
  readonly title: string;
  readonly holder?: ProjectClass;
  readonly cards: readonly Assessment[];
  readonly folded: boolean;
}

export type TableRow = CardRow | GroupRow;

export const cardKey = (id: string): string => `card ${id}`;

const SEARCHED_COLUMNS = ['id', 'text', 'class', 'owner', 'symbol', 'section', 'features'] as const;

export function isFiltered({ search, filters }: TableState): boolean {
  return search.trim() !== '' || FACETS.some((facet) => filters[facet] !== undefined);
}

function filtered(project: Project, { search, filters }: TableState, t: Translator): Assessment[] {
  let cards = [...analyse(project).cards.values()];
  for (const facet of FACETS) {
    const wanted = filters[facet];
    if (wanted === undefined) continue;
    const valuesOf = FACET_VALUES[facet].of(project);
    cards = cards.filter((card) => valuesOf(card).includes(wanted));
  }
  const words = foldCase(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return cards;
  return cards.filter((card) => {
    const text = foldCase(SEARCHED_COLUMNS.map((id) => COLUMNS[id].content({ project, card, t }).text).join(' '));
    return words.every((word) => text.includes(word));
  });
}

/** Numbers sort as numbers, so R-9 comes before R-10. Empty cells come last either way. */
function sorted(project: Project, cards: Assessment[], { sort }: TableState, t: Translator): Assessment[] {
  if (!sort) return cards;
  const { content, rank } = COLUMNS[sort.column];
  const { compare } = new Intl.Collator(t.language, { numeric: true });
  const direction = sort.descending ? -1 : 1;
  return cards
    .map((card) => ({ card, rank: rank?.(card) ?? 0, text: content({ project, card, t }).text }))
    .sort((a, b) => Number(!a.text) - Number(!b.text) || direction * (a.rank - b.rank || compare(a.text, b.text)))
    .map(({ card }) => card);
}

const rowOf = (card: Assessment): CardRow => ({ type: 'card', key: cardKey(card.requirement.id), card });

/** The rows to draw, and the cards that pass the filters, those in folded groups included. */
export function rowsOf(project: Project, state: TableState, t: Translator): { rows: TableRow[]; cards: Assessment[] } {
  const cards = sorted(project, filtered(project, state, t), state, t);
  const { grouping } = state;
  if (grouping === 'none') return { rows: cards.map(rowOf), cards };
  const valuesOf = FACET_VALUES[grouping].of(project);
  const byValue = groupBy(cards, (card) => valuesOf(card)[0]);
  const holders = new Map(grouping === 'class' ? project.classes.map((each) => [classKey(each.id), each]) : []);
  const groups = FACET_VALUES[grouping].options(project, t).flatMap(({ value, label }): GroupRow[] => {
    const [groupCards = [], holder, key] = [byValue.get(value), holders.get(value), `${grouping} ${value}`];
    // An empty class gets a row too, so that the user can open it in the inspector.
    const isShown = groupCards.length > 0 || (holder && !isFiltered(state));
    return isShown
      ? [{ type: 'group', key, title: label, holder, cards: groupCards, folded: state.folded.has(key) }]
      : [];
  });
  return {
    rows: groups.flatMap((group): TableRow[] => (group.folded ? [group] : [group, ...group.cards.map(rowOf)])),
    cards: groups.flatMap((group) => group.cards),
  };
}
