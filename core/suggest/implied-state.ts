import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { cachedLately } from '../cached-lately';
import { guesserFor } from './guesser-for';
import { KNOWN_VALUES } from './implied/mentions';
import { textOfValue, unlinkedUses } from './implied/unlinked-uses';
import { type Use, type Value, valuesOf } from './implied/values-of';
import { runInOf } from './model/run-in';

/** A value that rules or displays use, and that they are not yet linked to. */
export interface Proposal {
  /** Identifies the value, and stays the same across edits. */
  readonly key: string;
  /** The holder's text, or that of the card to add, in the language of the cards that use it. */
  readonly text: string;
  readonly needs: Needs;
  /** The card that already holds the value. Then only the links are missing. */
  readonly holder?: string;
  /** The cards to link to it, in the project's order. */
  readonly uses: readonly { readonly id: string; readonly kind: Use['kind'] }[];
}

/** The state that a design only implies: "first to 500 wins" needs a team score, whether or not a card says so. */
export const impliedState = cachedLately((project: Project): readonly Proposal[] => propose(project));

interface Demand {
  readonly value: Value;
  readonly first: Requirement;
  readonly uses: Proposal['uses'][number][];
}

function propose(project: Project): Proposal[] {
  const guess = guesserFor(project);
  const targets = new Map<string, string[]>();
  for (const { from, to } of project.links) if (!targets.get(from)?.push(to)) targets.set(from, [to]);

  const holders = new Map<string, Requirement>();
  const needed = new Map<string, Demand>();
  for (const card of project.requirements.values()) {
    if (card.skip) continue;
    const { holds, uses } = valuesOf(card, guess(card));
    for (const key of holds) if (isBetterHolder(card, holders.get(key))) holders.set(key, card);
    if (uses.length === 0) continue;
    const linked = (targets.get(card.id) ?? []).flatMap((id) => project.requirements.get(id) ?? []);
    const held = linked.map((target) => valuesOf(target, guess(target)).holds);
    for (const { value, kind } of unlinkedUses(uses, held)) {
      const use = { id: card.id, kind };
      if (!needed.get(value.key)?.uses.push(use)) needed.set(value.key, { value, first: card, uses: [use] });
    }
  }
  return [...needed.values()]
    .sort((one, other) => rank(one.value) - rank(other.value))
    .map((each) => proposalFor(each, holders.get(each.value.key)));
}

/** A confirmed card is preferred to a guessed one, and then a shorter text to a longer one. */
function isBetterHolder(card: Requirement, best: Requirement | undefined): boolean {
  if (!best) return true;
  const isConfirmed = Boolean(card.needs?.kind);
  return isConfirmed === Boolean(best.needs?.kind) ? lengthOf(card) < lengthOf(best) : isConfirmed;
}

const lengthOf = ({ text }: Requirement): number => (runInOf(text)?.rest ?? text).length;

function rank({ known }: Value): number {
  return known ? KNOWN_VALUES.indexOf(known) : KNOWN_VALUES.length;
}

function proposalFor({ value, first, uses }: Demand, holder: Requirement | undefined): Proposal {
  const { key, needs } = value;
  if (holder) return { key, text: holder.text, needs, holder: holder.id, uses };
  return {
    key,
    text: textOfValue(value, first.text),
    needs,
    uses,
  };
}
