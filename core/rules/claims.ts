import type { Requirement } from '../../schemas/requirement';
import { isJudged } from '../project/classes';
import { unlinkedUses, valuesOf } from '../suggest/implied/card-values';
import { foldCase } from '../text';
import type { Card, Holder, LinkedCards } from './read-card';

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

/** Two traps, two heroes or two menus may each need the same thing. The framework's classes are all about one game. */
function isOneOfMany({ isSystem, lineage, base }: Holder): boolean {
  return isSystem || lineage.length > 1 || base === 'UserWidget' || base === 'DataTable';
}

export function claimsOf({ requirement, guess, needs, holder }: Card, links: readonly LinkedCards[]): Claim[] {
  if (!isJudged(requirement)) return [];
  const wording = wordingOf(requirement);
  const { holds, uses } = valuesOf(requirement, guess);
  const linked = links.map(({ to }) => valuesOf(to.requirement, to.guess));
  const scope = holder && isOneOfMany(holder) ? ` in ${holder.classId}` : '';
  const claims: Claim[] = wording ? [`says ${wording}${scope}`] : [];
  for (const key of holds) claims.push(`holds ${key}`);
  for (const { value } of unlinkedUses(uses, linked)) claims.push(`lacks ${value.key}`);
  if (needs.hz !== undefined) claims.push('sends');
  return claims;
}
