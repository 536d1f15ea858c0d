import type { Project } from '../../schemas/project';
import { groupBy, sortedBy } from '../collections';
import { hasIdeographs } from '../document/prose';
import { classOf } from '../project/classes';
import type { Card } from '../rules/read-card';
import { foldCase } from '../text';
import { isOfAi, kindOfUnknown, shareOf } from './kind-by-cards';
import { type Naming, namingsOf, WAYS_TO_NAME } from './namings';
import { NOUN_USES } from './nouns';
import { readTerm, type Term } from './terms';
import { isPhysical, type ThingKind } from './thing-kinds';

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

/** Every place that names one thing, which may or may not earn a class. */
interface Candidate {
  readonly key: string;
  /** The strongest first. */
  readonly namings: readonly [Naming, ...Naming[]];
  /** Those under its titles come first. */
  readonly cards: readonly Card[];
}

/** "Monster" and "enemy" are one class, and so are "Saving" and "Save file". */
const rootKey = (kind: ThingKind): string => `any ${kind}`;

function keyOf({ head, isBare, words, text }: Term, kind: ThingKind | undefined): string {
  if (head?.use === 'root' && isBare && kind === head.kind) return rootKey(kind);
  if (kind === 'save' && isBare) return rootKey(kind);
  const name = foldCase(words.join('') || text);
  if (kind === 'screen') return `${name.replace(/(?<=.)(?:screen|menu)$/, '')} screen`;
  // Health is not its pickup, nor a weapon the weapon component.
  return kind && head && isPhysical(kind) !== isPhysical(head.kind) ? `${name} ${kind}` : name;
}

function candidatesIn(project: Project, cards: readonly Card[]): Candidate[] {
  // A DataTable's columns are cards too, but the document did not write them.
  const written = cards.filter(({ requirement }) => classOf(project, requirement)?.base !== 'DataTable');
  const all = written.flatMap((card) => namingsOf(project, card));
  return [...groupBy(all, ({ term, kind }) => keyOf(term, kind))].flatMap(([key, group]) => {
    const [best, ...others] = sortedBy(group, ({ how }) => WAYS_TO_NAME.indexOf(how));
    const about = sortedBy(group, ({ how }) => Number(how === 'prose')).map(({ card }) => card);
    return best ? { key, namings: [best, ...others], cards: [...new Set(about)] } : [];
  });
}

const requirementsAmong = (cards: readonly Card[]): Card[] => cards.filter(({ requirement }) => !requirement.skip);

function kindOf({ namings, cards }: Candidate, isUnderThing: boolean): ThingKind | undefined {
  const stated = namings.find(({ kind }) => kind)?.kind;
  const [{ term, how }] = namings;
  // A label such as "Ranked system" is one feature in a list of them.
  if (stated || (how === 'label' && term.hasRole)) return stated;
  return kindOfUnknown(term, requirementsAmong(cards), isUnderThing);
}

/** The longer a document, the more often it uses a noun in passing. */
const CARDS_PER_CHANCE_MENTION = 200;
const MOST_CHANCE_MENTIONS = 2;
/** A longer list of things with a line each is the rows of a table, and needs only its category. */
const MOST_SIBLINGS = 8;

/** The things that these cards describe. */
export function findThings(project: Project, cards: readonly Card[]): Thing[] {
  const candidates = candidatesIn(project, cards);
  const thingKeys = new Set(candidates.filter((each) => kindOf(each, false)).map(({ key }) => key));
  const listed = candidates.map(({ namings }) => namings[0]).filter(({ how }) => how === 'listed');
  const lists = groupBy(listed, ({ under }) => under?.text);
  const chanceMentions = Math.min(MOST_CHANCE_MENTIONS, Math.floor(cards.length / CARDS_PER_CHANCE_MENTION));
  return candidates.flatMap((candidate) => {
    const [best] = candidate.namings;
    const kind = kindOf(candidate, best.within !== undefined && thingKeys.has(keyOf(best.within, best.within.kind)));
    if (!kind || isOtherPlayer(project, candidate, kind)) return [];
    const isCrowded = (lists.get(best.under?.text)?.length ?? 0) > MOST_SIBLINGS;
    const fewest = fewestCardsFor(best, kind, isCrowded) + (best.how === 'prose' ? chanceMentions : 0);
    return countedCards(candidate, kind).length >= fewest ? thingOf(candidate, kind) : [];
  });
}

/** A line that only describes an enemy is set aside, and still names one. A line on the team's tools does not. */
function countedCards({ namings: [{ how }], cards }: Candidate, kind: ThingKind): readonly Card[] {
  return how === 'listed' && kind !== 'prop' && kind !== 'hero' ? cards : requirementsAmong(cards);
}

function thingOf({ key, namings: [{ term, under }, ...others], cards }: Candidate, kind: ThingKind): Thing {
  const { head, isBare, isPlural } = term;
  const parents = [
    ...(head && !isBare ? [head.english.replaceAll(' ', '')] : []),
    ...(under ? [keyOf(under, under.kind)] : []),
    rootKey(kind),
  ];
  const rank = head && isBare ? NOUN_USES.indexOf(head.use) : NOUN_USES.length + (isPlural ? 0 : 1);
  return { key, terms: [term, ...others.map((each) => each.term)], kind, parents, rank, cards };
}

/** How many cards must speak of a thing before it earns a class. The weaker the way that it is named, the more. */
function fewestCardsFor({ how, term }: Naming, kind: ThingKind, isCrowded: boolean): number {
  const { head, isBare, hasRole } = term;
  const isSystem = !isPhysical(kind) && kind !== 'screen';
  const isAmbiguous = head === undefined || head.use === 'title' || head.use === 'ending';
  if (how === 'listed') {
    if (kind === 'hero') return 2;
    return isCrowded && kind !== 'ability' ? 3 : 1;
  }
  if (how === 'heading') return isSystem ? 2 : 1;
  // "Health: 100" is a value, where "Shotgun: …" and "Health Component: …" are classes.
  const labelsClass = how === 'label' && (hasRole || (!isAmbiguous && kind !== 'component'));
  if (labelsClass) return kind === 'screen' && !isBare ? 2 : 1;
  if (isSystem) return isBare && !isAmbiguous ? 5 : Number.POSITIVE_INFINITY;
  if (how !== 'prose') return isAmbiguous ? 3 : 2;
  if (isAmbiguous) return isBare ? 5 : 3;
  return head.use === 'thing' ? 2 : 3;
}

/** In a game of players against players, "the enemy" is another player. */
function isOtherPlayer({ game }: Project, { namings: [{ how }], cards }: Candidate, kind: ThingKind): boolean {
  const isInPassing = how === 'prose' || how === 'subject';
  return kind === 'enemy' && isInPassing && game.net !== 'standalone' && shareOf(cards, isOfAi) < 0.1;
}

const ROOT_NOUNS = [
  ['enemy', 'Enemy', '敌人'],
  ['weapon', 'Weapon', '武器'],
] as const;

/** Several enemies or weapons share a parent class, even if the document has no word for it. */
export function impliedRoots(things: readonly Thing[]): Thing[] {
  return ROOT_NOUNS.flatMap(([kind, english, chinese]) => {
    const ofKind = things.filter((thing) => thing.kind === kind);
    const keys = new Set(ofKind.map(({ key }) => key));
    const orphans = ofKind.filter(({ parents }) => !parents.some((key) => keys.has(key)));
    const term = readTerm(orphans.some(({ terms }) => hasIdeographs(terms[0].text)) ? chinese : english);
    if (!term || orphans.length < 2 || keys.has(rootKey(kind))) return [];
    const cards = [...new Set(orphans.flatMap((each) => each.cards))];
    return { key: rootKey(kind), terms: [term], kind, parents: [], rank: 0, cards };
  });
}
