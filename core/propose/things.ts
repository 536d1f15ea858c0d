import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { groupBy, sortedBy } from '../collections';
import type { Card } from '../rules/read-card';
import { totalChance } from '../suggest/readings';
import { foldCase } from '../text';
import { type Naming, namingsOf, WAYS_TO_NAME } from './namings';
import { NOUN_USES } from './nouns';
import type { Term } from './terms';
import { isPhysical, type ThingKind } from './thing-kinds';
import { withoutLabel } from './titles';

/** Something that a document describes, and that a programmer would make a class of. */
export interface Thing {
  /** The same for every wording of it. */
  readonly key: string;
  /** The ways that the document writes it, the best first. */
  readonly terms: readonly [Term, ...Term[]];
  readonly kind: ThingKind;
  /** The keys of the things that it may derive from, the nearest first. */
  readonly parents: readonly string[];
  /** The lower, the more general: a root, a category, a plain noun, and then a longer name. A parent's is lower. */
  readonly rank: number;
  readonly cards: readonly Card[];
}

/** "Monster" and "enemy" are one class. */
const rootKey = (kind: ThingKind): string => `any ${kind}`;

function keyOf({ head, isBare, words }: Term, kind: ThingKind | undefined): string {
  if (head?.use === 'root' && isBare && kind === head.kind) return rootKey(kind);
  const name = foldCase(words.join(''));
  if (kind === 'screen') return `${name.replace(/(?<=.)(?:screen|menu)$/, '')} screen`;
  // Health is not its pickup, nor a weapon the weapon component.
  return kind && head && isPhysical(kind) !== isPhysical(head.kind) ? `${name} ${kind}` : name;
}

/** The longer a document, the more often it uses a noun in passing. */
const CARDS_PER_CHANCE_MENTION = 200;
/** A longer list of things with a line each is the rows of a table, and needs only its category. */
const MOST_SIBLINGS = 8;

const isRequirement = ({ requirement }: Card): boolean => !requirement.skip;

/** The things that these cards describe. */
export function findThings(project: Project, cards: readonly Card[]): Thing[] {
  const namings = cards.flatMap((card) => namingsOf(project, card));
  const groups = groupBy(namings, ({ term, kind }) => keyOf(term, kind));
  const listed = groupBy(
    [...groups.values()].flatMap((group) => group.find(({ how }) => how === 'listed') ?? []),
    ({ under }) => under?.text,
  );
  const isCrowded = ({ under }: Naming): boolean => (listed.get(under?.text)?.length ?? 0) > MOST_SIBLINGS;
  const chanceMentions = Math.min(2, Math.floor(cards.length / CARDS_PER_CHANCE_MENTION));
  return [...groups].flatMap(([key, group]) => {
    const [best, ...others] = sortedBy(group, ({ how }) => WAYS_TO_NAME.indexOf(how));
    const about = [...new Set(group.map(({ card }) => card))];
    const kind = best && ([best, ...others].find((each) => each.kind)?.kind ?? guessKind(best, about));
    if (!best || !kind || isOtherPlayer(project, best, kind, about)) return [];
    // A line that only describes an enemy is set aside, and still names one. A line on the team's tools does not.
    const isDescribed = best.how === 'listed' && kind !== 'prop' && kind !== 'hero';
    const count = (isDescribed ? about : about.filter(isRequirement)).length;
    if (count < fewestCardsFor(best, kind, isCrowded(best)) + (best.how === 'prose' ? chanceMentions : 0)) return [];
    const { term, under } = best;
    const parents = [
      ...(term.head && !term.isBare ? [term.head.english.replaceAll(' ', '')] : []),
      ...(under ? [keyOf(under, under.kind)] : []),
      rootKey(kind),
    ];
    const titled = group.filter(({ how }) => how !== 'prose').map(({ card }) => card);
    return {
      key,
      terms: [term, ...others.map((each) => each.term)],
      kind,
      parents,
      rank: term.head && term.isBare ? NOUN_USES.indexOf(term.head.use) : NOUN_USES.length + (term.isPlural ? 0 : 1),
      cards: [...new Set([...titled, ...about])],
    };
  });
}

/** How many cards must speak of a thing before it earns a class. */
function fewestCardsFor({ how, term: { head, isBare, hasRole } }: Naming, kind: ThingKind, isCrowded: boolean): number {
  const isAmbiguous = head === undefined || head.use === 'title' || head.use === 'ending';
  if (how === 'listed') return kind === 'hero' ? 2 : isCrowded && kind !== 'ability' ? 3 : 1;
  if (how === 'heading') return isPhysical(kind) || kind === 'screen' ? 1 : 2;
  if (how === 'label' && (hasRole || !isAmbiguous) && (hasRole || kind !== 'component'))
    return kind === 'screen' && !isBare ? 2 : 1;
  if (!isPhysical(kind) && kind !== 'screen') return isAmbiguous || !isBare ? Number.POSITIVE_INFINITY : 5;
  if (how !== 'prose') return isAmbiguous ? 3 : 2;
  return isAmbiguous && isBare ? 5 : head?.use === 'thing' ? 2 : 3;
}

/** In a game of players against players, "the enemy" is another player. */
function isOtherPlayer(project: Project, { how }: Naming, kind: ThingKind, cards: readonly Card[]): boolean {
  const isInPassing = how === 'prose' || how === 'subject';
  return (
    kind === 'enemy' &&
    isInPassing &&
    project.game.net !== 'standalone' &&
    shareOf(cards, ({ ai }) => ai === true) < 0.1
  );
}

/** How much of what these cards ask for passes a test, from 0 to 1. */
function shareOf(cards: readonly Card[], passes: (needs: Needs) => boolean): number {
  const chances = cards.map(({ readings }) => totalChance(readings.filter(({ needs }) => passes(needs))));
  return chances.reduce((sum, chance) => sum + chance, 0) / cards.length;
}

/** What these cards make of something whose name does not say what it is. */
export function kindByNeeds(cards: readonly Card[]): ThingKind {
  const shares: [ThingKind, number][] = [
    ['enemy', 2 * shareOf(cards, ({ ai }) => ai === true)],
    ['prop', shareOf(cards, ({ about, ai }) => about === 'world' && !ai)],
    ['screen', shareOf(cards, ({ kind, about }) => kind === 'display' && about !== 'world' && about !== 'body')],
    ['component', shareOf(cards, ({ about, kind }) => about === 'body' || (about === 'player' && kind !== 'display'))],
    ['manager', shareOf(cards, ({ about, kind }) => (about === 'match' || about === 'team') && kind !== 'display')],
    ['service', shareOf(cards, ({ about, kind }) => about === 'app' && kind !== 'display')],
  ];
  return sortedBy(shares, ([, share]) => -share)[0]?.[0] ?? 'prop';
}

/** A heading of unknown words names a class if it calls itself a system, or if its cards keep speaking of it as a thing. */
function guessKind({ term, how }: Naming, all: readonly Card[]): ThingKind | undefined {
  const cards = all.filter(isRequirement);
  if (cards.length < 2 || (how === 'label' && term.hasRole)) return undefined;
  const kind = kindByNeeds(cards);
  if (term.hasRole) return kind === 'enemy' || kind === 'prop' ? 'manager' : kind;
  const name = foldCase(term.text).replace(/(?<=...)s$/, '');
  const speaking = cards.filter(({ requirement }) => foldCase(withoutLabel(requirement.text)).includes(name));
  return isPhysical(kind) && speaking.length >= 2 && !/ing$/.test(name) ? kind : undefined;
}
