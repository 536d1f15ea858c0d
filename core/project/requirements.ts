import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { groupByEach, patched } from '../collections';
import { lru, memoize } from '../memoize';
import { foldCase } from '../text';

/** The cards as an array, which is much faster than a Map to compare with the one before an edit. */
export const requirementsInOrder = lru((requirements: Project['requirements']): readonly Requirement[] => [
  ...requirements.values(),
]);

const NONE: readonly Link[] = [];

const byEnd = lru((links: readonly Link[]): ReadonlyMap<string, readonly Link[]> => {
  const index = new Map<string, Link[]>();
  for (const link of links) {
    for (const end of [link.from, link.to]) if (!index.get(end)?.push(link)) index.set(end, [link]);
  }
  return index;
});

/** The links that start or end at a requirement. */
export function linksOf({ links }: Pick<Project, 'links'>, id: string): readonly Link[] {
  return byEnd(links).get(id) ?? NONE;
}

const distinct = (labels: readonly (string | undefined)[]): string[] =>
  [...new Set(labels)].flatMap((label) => label || []);

/** The features that cards are tagged with, in the order in which they first appear. */
export function tagsOf({ requirements }: Project): string[] {
  return distinct([...requirements.values()].flatMap(({ tags }) => tags ?? []));
}

export function sectionsOf({ requirements }: Project): string[] {
  return distinct(Array.from(requirements.values(), ({ section }) => section));
}

export function assigneesOf({ classes, requirements }: Project): string[] {
  return distinct([...classes, ...requirements.values()].map(({ owner }) => owner));
}

const searchableText = memoize(({ id, text, title, section, symbol, owner, tags = [] }: Requirement): string =>
  foldCase([id, text, title, section, symbol, owner, ...tags].join('\n')),
);

/** Whether a card holds every word of a query. Words match as substrings, since Chinese has no spaces between them. */
export function searchFor(query: string): (requirement: Requirement) => boolean {
  const words = foldCase(query).split(/\s+/).filter(Boolean);
  return (requirement) => words.every((word) => searchableText(requirement).includes(word));
}

const detailsByCard = lru((requirements: Project['requirements']) =>
  groupByEach(requirementsInOrder(requirements), ({ partOf }) => (partOf === undefined ? [] : [partOf])),
);

/** The cards that are details of this one. */
export function detailsOf({ requirements }: Pick<Project, 'requirements'>, id: string): readonly Requirement[] {
  return detailsByCard(requirements).get(id) ?? [];
}

/** The card whose place a detail shares. Any other card is its own result. */
export function mainCardOf({ requirements }: Pick<Project, 'requirements'>, card: Requirement): Requirement {
  return requirements.get(card.partOf ?? '') ?? card;
}

/** A detail goes where its card goes, so it stores no place. */
export function withoutOwnPlace(card: Requirement): Requirement {
  return card.partOf === undefined ? card : patched(card, { placedIn: undefined, skip: undefined });
}
