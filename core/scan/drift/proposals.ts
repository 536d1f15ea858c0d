import type { Requirement } from '../../../schemas/requirement';
import { analyse } from '../../analysis/analyse';
import { groupByEach } from '../../collections';
import { memoize } from '../../memoize';
import { classOf } from '../../project/classes';
import { lineageOf } from '../scan';
import { type CodeMember, isProperty } from './drift';
import { expectedMember, isTagged, type Pairing } from './pairing';

export interface MemberProposal extends CodeMember {
  /** It is in the card's class or a parent, so accepting it does not move the card. */
  readonly isInClass: boolean;
  /** It is in the card's class, matches the card's name fully, and no other member scores nearly as well. */
  readonly sure: boolean;
}

const MOST_PROPOSALS = 3;
const LEAST_SCORE = 0.45;
/** A word that this many members share identifies none of them, and would make matching quadratic. */
const TOO_COMMON = 400;
const STOP_WORDS = new Set(
  'a an the of to in on is for and b rep get set current handle server client multicast num count number'.split(' '),
);

/** Stems of English words, and pairs of Chinese characters. */
function termsOf(text: string): Set<string> {
  const words = wordsOfName(text).filter((word) => !STOP_WORDS.has(word));
  const pairs = [...text.matchAll(/(?=(\p{Script=Han}{2}))/gu)].flatMap((match) => match[1] ?? []);
  return new Set([...words.map((word) => word.replace(/(?<=...)(?:ing|ed|es|e|(?<!s)s)$/, '')), ...pairs]);
}

function shareOf(terms: ReadonlySet<string>, among: ReadonlySet<string>): number {
  return [...terms].filter((term) => among.has(term)).length / Math.max(terms.size, 1);
}

interface Candidate extends CodeMember {
  readonly named: ReadonlySet<string>;
  readonly described: ReadonlySet<string>;
  /** The first word of its comment, which in a skeleton is its card's id. */
  readonly tag: string;
}

const BOILERPLATE = /^OnRep_|^(?:Get|Is)[A-Z]|_(?:Implementation|Validate)$/;

function candidateOf({ holder, member }: CodeMember): Candidate {
  const comment = member.comment?.slice(0, 200) ?? '';
  return { holder, member, named: termsOf(member.name), described: termsOf(comment), tag: comment.split(' ')[0] ?? '' };
}

const indexOf = memoize(({ free }: Pairing): ReadonlyMap<string, readonly Candidate[]> => {
  const eligible = free.filter(({ holder, member }) => member.name !== holder.name && !BOILERPLATE.test(member.name));
  return groupByEach(eligible.map(candidateOf), ({ named, described, tag }) => new Set([...named, ...described, tag]));
});

/** Suggests members for an unmatched card, the likeliest first, by the words in their names and comments. */
export function proposalsFor(pairing: Pairing, card: Requirement): MemberProposal[] {
  const { project, scan, classes } = pairing;
  const holder = classOf(project, card);
  const codeClass = holder && classes.get(holder);
  const own = new Set(codeClass ? lineageOf(scan, codeClass) : []);
  const kind = analyse(project).cards.get(card.id)?.needs.kind;
  const named = termsOf(expectedMember(project, card.id).symbol);
  const written = termsOf(card.text.slice(0, 400));
  const cardTerms = new Set([...named, ...written]);
  const candidatesByTerm = [`${card.id}:`, ...cardTerms].map((term) => indexOf(pairing).get(term) ?? []);

  const scoreOf = (each: Candidate): number => {
    if (isTagged(each, card)) return 2;
    const byName = (shareOf(each.named, cardTerms) + shareOf(named, each.named)) / 2;
    const likeness = Math.max(byName, shareOf(written, each.described) * 0.8);
    const isRightKind = kind === undefined || isProperty(each) === (kind === 'data');
    return likeness * (own.has(each.holder) ? 1 : 0.7) * (isRightKind ? 1 : 0.6);
  };
  const scored = [...new Set(candidatesByTerm.filter(({ length }) => length < TOO_COMMON).flat())]
    .filter((each) => kind !== 'data' || isProperty(each))
    .map((each) => ({ ...each, score: scoreOf(each) }))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
  return scored.slice(0, MOST_PROPOSALS).map(({ holder, member, score }, index) => {
    const isInClass = own.has(holder);
    return {
      holder,
      member,
      isInClass,
      sure: index === 0 && isInClass && score >= 1 && score - (scored[1]?.score ?? 0) > 0.2,
    };
  });
}

/** The words of a name or a sentence, in lower case: `bIsHUDShown` gives b, is, hud and shown. */
export function wordsOfName(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
