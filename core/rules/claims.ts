import type { Requirement } from '../../schemas/requirement';
import { isJudged } from '../project/classes';
import { unlinkedUses, valuesOf } from '../suggest/implied/card-values';
import { foldCase } from '../text';
import type { Card, LinkedCards } from './read-card';

/** A fact about one card that affects others: it has this wording, holds or lacks this value, or uses bandwidth. */
export type Claim = `${'says' | 'holds' | 'lacks'} ${string}` | 'sends';

/** Case, spacing, quotes and full stops make no difference to what a card asks for. Signs and digits do. */
const IGNORED_CHARACTERS = /[\s"'‘’“”!;。、]|[.,](?!\d)/g;

/** "Cooldown: 5 s" says whose cooldown it is only by the heading that it stands under. */
const LABELLED_FIGURE = /:[-+]?\d/;

function wordingOf({ text, section = '' }: Requirement): string {
  const words = foldCase(text).replace(IGNORED_CHARACTERS, '');
  return LABELLED_FIGURE.test(words) ? `${words} ${section}` : words;
}

export function claimsOf({ requirement, guess, needs, holder }: Card, links: readonly LinkedCards[]): Claim[] {
  if (!isJudged(requirement)) return [];
  const wording = wordingOf(requirement);
  const { holds, uses } = valuesOf(requirement, guess);
  const linked = links.map(({ to }) => valuesOf(to.requirement, to.guess).holds);
  // Two tables may each have a column "Damage".
  const table = holder?.base === 'DataTable' ? ` ${holder.classId}` : '';
  const claims: Claim[] = wording ? [`says ${wording}${table}`] : [];
  for (const key of holds) claims.push(`holds ${key}`);
  for (const { value } of unlinkedUses(uses, linked)) claims.push(`lacks ${value.key}`);
  if (needs.hz !== undefined) claims.push('sends');
  return claims;
}
