import type { Edit } from '../../../schemas/edit';
import type { Link } from '../../../schemas/link';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import type { Ids } from '../../collections';
import { placeOnAnswers } from '../../edits/place';
import { lru, memoize } from '../../memoize';
import { classById, isJudged } from '../../project/classes';
import { requirementIds } from '../../project/ids';
import { linksOf } from '../../project/requirements';
import { decide, isOneClass } from '../../unreal/decision-tree';
import type { Family } from '../../unreal/facts';
import { type Guesser, guesserFor } from '../learning/guesser';
import { runInOf } from '../model/model';
import { type ImpliedValue, textOfValue, unlinkedUses, type ValueUse, valuesOf } from './card-values';
import { KNOWN_VALUES } from './mentions';
import { ownValueUses } from './own-values';

/** A value that rules or displays use, and that they are not yet linked to. */
export interface StateProposal {
  /** Identifies the value, and stays the same across edits. */
  readonly key: string;
  /** The holder's text, or that of the card to add, in the language of the cards that use it. */
  readonly text: string;
  readonly needs: Needs;
  /** The card that already holds the value. Then only the links are missing. */
  readonly holder?: string;
  /** The cards to link to it, in the project's order. */
  readonly uses: readonly { readonly id: string; readonly kind: ValueUse['kind'] }[];
}

/** The state that a design only implies: "first to 500 wins" needs a team score, whether or not a card says so. */
export const impliedState = lru((project: Project): readonly StateProposal[] => impliedStateOf(project));

interface NeededValue {
  readonly value: ImpliedValue;
  readonly first: Requirement;
  readonly uses: StateProposal['uses'][number][];
}

/** With `among`, only the uses that have one of those cards at an end. */
export function impliedStateOf(project: Project, among?: Ids): StateProposal[] {
  const guess = guesserFor(project);
  const { holders, ownValues, users } = wordedValuesOf(project.requirements)(guess);
  const needed = new Map<string, NeededValue>();
  for (const { card, uses: all } of users) {
    const uses =
      !among || among.has(card.id) ? all : all.filter(({ value }) => among.has(holders.get(value.key)?.id ?? ''));
    if (uses.length === 0) continue;
    const linked = linksOf(project, card.id).flatMap(
      ({ from, to }) => (from === card.id && project.requirements.get(to)) || [],
    );
    const held = linked.map((target) => valuesOf(target, guess(target)));
    for (const { value, kind } of unlinkedUses(all, held).filter((use) => uses.includes(use))) {
      const use = { id: card.id, kind };
      if (!needed.get(value.key)?.uses.push(use))
        needed.set(value.key, { value: ownValues.get(value.key) ?? value, first: card, uses: [use] });
    }
  }
  return [...needed.values()]
    .sort((one, other) => rank(one.value) - rank(other.value))
    .map((each) => proposalFor(each, holders.get(each.value.key)));
}

/** What the cards' words say of values. Links play no part in it, so it outlasts the drawing of one. */
interface WordedValues {
  readonly holders: ReadonlyMap<string, Requirement>;
  readonly ownValues: ReadonlyMap<string, ImpliedValue>;
  readonly users: readonly { readonly card: Requirement; readonly uses: readonly ValueUse[] }[];
}

const wordedValuesOf = lru((requirements: Project['requirements']) =>
  memoize((guess: Guesser): WordedValues => {
    const cards = [...requirements.values()].filter(isJudged).map((card) => ({ card, guess: guess(card) }));
    const ownUses = ownValueUses(cards);
    const holders = new Map<string, Requirement>();
    const users = cards.flatMap(({ card, guess }) => {
      const { holds, uses: plainUses } = valuesOf(card, guess);
      for (const key of holds) if (isBetterHolder(card, holders.get(key))) holders.set(key, card);
      const both = new Map([...plainUses, ...(ownUses.get(card.id) ?? [])].map((use) => [use.value.key, use]));
      const uses = [...both.values()].filter(({ value }) => !holds.includes(value.key));
      return uses.length > 0 ? [{ card, uses }] : [];
    });
    // What the whole design says of a value is preferred to what one gauge says.
    return { holders, users, ownValues: new Map([...ownUses.values()].flat().map(({ value }) => [value.key, value])) };
  }),
);

/** A confirmed card is preferred to a guessed one, and then a shorter text to a longer one. */
function isBetterHolder(card: Requirement, best: Requirement | undefined): boolean {
  if (!best) return true;
  const isConfirmed = Boolean(card.needs?.kind);
  return isConfirmed === Boolean(best.needs?.kind) ? lengthOf(card) < lengthOf(best) : isConfirmed;
}

const lengthOf = ({ text }: Requirement): number => (runInOf(text)?.rest ?? text).length;

function rank({ known }: ImpliedValue): number {
  return known ? KNOWN_VALUES.indexOf(known) : KNOWN_VALUES.length;
}

function proposalFor({ value, first, uses }: NeededValue, holder: Requirement | undefined): StateProposal {
  const { key, needs } = value;
  if (holder) return { key, text: holder.text, needs, holder: holder.id, uses };
  return {
    key,
    text: textOfValue(value, first.text),
    needs,
    uses,
  };
}

/** Adds a card for each missing value, places it in the recommended class, and links the cards that use it. */
export function acceptImplied(project: Project, proposals: readonly StateProposal[]): Edit[] {
  const nextId = requirementIds(project);
  const requirements: Requirement[] = [];
  const answers: [string, Family | ProjectClass][] = [];
  const links: Link[] = [];
  for (const { text, needs, holder, uses } of proposals) {
    const to = holder ?? nextId();
    for (const { id, kind } of uses) links.push({ from: id, to, kind });
    if (holder !== undefined) continue;
    const section = uses[0] && project.requirements.get(uses[0].id)?.section;
    requirements.push({ id: to, text, ...(section !== undefined && { section }), needs });
    const { best } = decide(needs, project.game);
    if (isOneClass(best)) answers.push([to, (best === 'Actor' && actorThatWrites(project, uses)) || best]);
  }
  return [
    { type: 'add-requirements', requirements },
    ...placeOnAnswers(project, answers),
    { type: 'add-links', links },
  ];
}

/** The tree says "an Actor". The furnace's heat belongs in the one that holds the rule that raises it. */
function actorThatWrites(project: Project, uses: StateProposal['uses']): ProjectClass | undefined {
  return uses
    .filter(({ kind }) => kind === 'writes')
    .map(({ id }) => classById(project, project.requirements.get(id)?.placedIn))
    .find((each) => each?.base === 'Actor');
}
