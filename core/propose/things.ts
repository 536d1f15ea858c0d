import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { groupBy, sortedBy } from '../collections';
import type { Card } from '../rules/read-card';
import { totalChance } from '../suggest/readings';
import { foldCase } from '../text';
import { type Naming, namingsOf } from './namings';
import type { Term } from './terms';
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
  readonly cards: readonly Card[];
}

/** "Monster" and "enemy" are one class. */
const rootKey = (kind: ThingKind): string => `any ${kind}`;

function keyOf({ head, isBare, words, hasRole }: Term, kind: ThingKind | undefined): string {
  if (head?.use === 'root' && isBare && kind === head.kind) return rootKey(kind);
  // The inventory is not its screen, nor health its pickup.
  const isOtherThing =
    kind !== undefined &&
    (kind === 'screen' ||
      (head && !isPhysical(head.kind) && isPhysical(kind)) ||
      (hasRole && head && isPhysical(head.kind) && !isPhysical(kind)));
  return foldCase(words.join('') + (isOtherThing ? ` ${kind}` : '')).replace(/(?:screen|menu)(?= screen$)/, '');
}

/** A noun in running text must come up in this many cards. A value such as health needs more to earn a component. */
const MIN_MENTIONS = 3;
const MIN_MENTIONS_OF_A_VALUE = 5;
/** A longer list of things with a line each is the rows of a table, and needs only its category. */
const MOST_SIBLINGS = 8;

/** The things that these cards describe. */
export function findThings(project: Project, cards: readonly Card[]): Thing[] {
  const namings = cards.flatMap((card) => namingsOf(project, card));
  const groups = groupBy(namings, ({ term, kind }) => keyOf(term, kind));
  const listed = groupBy(
    [...groups.values()].flatMap((group) => group.find(({ how }) => how === 'listed') ?? []),
    ({ under }) => under?.text,
  );
  const isCrowded = ({ under }: Naming): boolean => (listed.get(under?.text)?.length ?? 0) > MOST_SIBLINGS;
  return [...groups].flatMap(([key, group]) => {
    const [best, ...others] = sortedBy(group, ({ how }) => ['listed', 'heading', 'label', 'prose'].indexOf(how));
    const about = [...new Set(group.map(({ card }) => card))];
    const kind = best && ([best, ...others].find((each) => each.kind)?.kind ?? guessKind(best, about));
    if (!best || !kind || !isWorthAClass(best, kind, about, isCrowded(best))) return [];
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
      parents: parents.filter((parent) => parent !== key),
      cards: [...new Set([...titled, ...about])],
    };
  });
}

function isWorthAClass({ how, term }: Naming, kind: ThingKind, cards: readonly Card[], isCrowded: boolean): boolean {
  const count = cards.length;
  if (how === 'listed') return count >= (isCrowded ? MIN_MENTIONS : 1);
  if (how === 'heading') return count >= (isPhysical(kind) || kind === 'screen' ? 1 : 2);
  if (kind === 'screen') return count >= (how === 'label' || term.head?.use === 'thing' ? 1 : MIN_MENTIONS);
  if (!isPhysical(kind)) return count >= MIN_MENTIONS_OF_A_VALUE;
  return count >= (how === 'label' ? (term.head?.use === 'title' ? 2 : 1) : MIN_MENTIONS);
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
  const cards = all.filter(({ requirement }) => !requirement.skip);
  if (how !== 'heading' || cards.length < 2) return undefined;
  const kind = kindByNeeds(cards);
  if (term.hasRole) return kind === 'enemy' || kind === 'prop' ? 'manager' : kind;
  const name = foldCase(term.text).replace(/(?<=...)s$/, '');
  const speaking = cards.filter(({ requirement }) => foldCase(requirement.text).includes(name));
  return isPhysical(kind) && speaking.length >= 2 && !/ing$/.test(name) ? kind : undefined;
}
