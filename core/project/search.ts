import type { Requirement } from '../../schemas/requirement';
import { cached } from '../cached';
import { folded } from '../text/folded';

const wordsOf = cached(({ id, text, section, symbol, owner, tags = [] }: Requirement): string =>
  folded([id, text, section, symbol, owner, ...tags].join('\n')),
);

/** Whether a card holds every word of a query. Words match as substrings, since Chinese has no spaces between them. */
export function searchFor(query: string): (requirement: Requirement) => boolean {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return (requirement) => words.every((word) => wordsOf(requirement).includes(word));
}
