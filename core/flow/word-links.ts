import type { Link } from '../../schemas/link';
import type { Kind } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { groupByEach, sortedBy } from '../collections';
import { lru, memoize } from '../memoize';
import { memberStatedBy, titleOfCard } from '../naming/plain-name';
import { isJudged } from '../project/classes';
import { linksOf } from '../project/requirements';
import { type Card, mapsWithoutTarget } from '../rules/read-card';
import { isStopWord, tokenise } from '../suggest/text/tokenise';
import { isConstant } from '../unreal/needs';

/** What a card of each kind may use. */
const TARGETS: Readonly<Record<Kind, readonly Kind[]>> = {
  input: ['action'],
  action: ['data', 'event'],
  rule: ['data', 'event'],
  display: ['data'],
  event: [],
  data: [],
};

/** The share of a card's name, by the rarity of its words, that another card must repeat in order to mean it. */
const MIN_SHARE = { sameSection: 0.5, elsewhere: 0.8 };
/** Two cards of one section that have this share of their words in common are about the same thing. */
const MIN_LIKENESS = 0.3;
const MAX_VALUES = 2;
/** A word on more cards than this says nothing about which of them is meant. */
const MAX_CARDS_PER_WORD = 60;

const CHANGING =
  /\b(?:add|gain|giv|grant|earn|award|increas|rais|restor|heal|refill|fill|reduc|decreas|lower|los|spend|cost|consum|drain|tak|remov|reset|set|chang|us|pay|buy|collect|drop|deal|mark|assign)(?:e|es|s|ed|ing)?\b|增加|获得|恢复|回复|减少|降低|消耗|扣|重置|设置|改变|提升|花费|得到|失去|补充/i;

/** "Grenades carried" is about grenades, and other cards will not repeat the rest. */
const COUNTING = /\b(?:count|number|amount|total|current|carried|held|left|remaining)\b|数量|当前|剩余|总数|[值数]$/gi;

/** In English, what follows one of these only qualifies the name: "Damage of a strike". */
const QUALIFIER = / (?:of|in|on|at|to|for|per|an?) .*/is;

/** Stems, and pairs of Chinese characters. */
function wordsIn(text: string): Set<number> {
  const tokens = tokenise(text).filter((token) => !isStopWord(token));
  return new Set(
    tokens.flatMap(({ type, key, end }, index) => {
      if (type !== 'han') return key;
      const next = tokens[index + 1];
      return next?.type === 'han' && next.start === end ? key * 31 + next.key : [];
    }),
  );
}

const wordsOf = memoize((card: Requirement) => {
  const label = titleOfCard(card).split(/[:：]/)[0]?.replace(COUNTING, ' ') ?? '';
  const name = wordsIn(label);
  const head = [...wordsIn(label.replace(QUALIFIER, ''))].slice(-1);
  const isNamed = !!(card.title || card.symbol || card.needs?.kind || memberStatedBy(card.text, 'data'));
  return { name, head, isNamed, all: new Set([...name, ...wordsIn(card.text)]) };
});

/** Whether a link between two cards with words in common would make sense. */
function mayUse(from: Card, to: Card): boolean {
  const [user, used] = [from.needs.kind, to.needs.kind];
  if (!user || !used || !TARGETS[user].includes(used) || mapsWithoutTarget({ from, to }).length > 0) return false;
  // A rule elsewhere that repeats an event's words has it as a condition, and does not raise it.
  if (user === 'rule' && used === 'event') return from.requirement.section === to.requirement.section;
  if (used !== 'data') return true;
  // Not every card about the boat is about "Boat speed". Constants come in families, so one needs its whole name.
  const { name, head } = wordsOf(to.requirement);
  return [...(isConstant(to.needs) ? name : head)].every((word) => wordsOf(from.requirement).all.has(word));
}

const indexOf = lru((project: Project) => {
  const cards = analyse(project).cards.inOrder.filter(({ requirement }) => isJudged(requirement));
  const byWord = groupByEach(cards, ({ requirement }) => wordsOf(requirement).all);
  const rarity = (word: number): number => Math.log(1 + cards.length / (byWord.get(word)?.length ?? 1));
  const weigh = (words: Iterable<number>): number => [...words].reduce((sum, word) => sum + rarity(word) ** 2, 0);
  const sharingWords = ({ requirement }: Card): Set<Card> =>
    new Set(
      [...wordsOf(requirement).all].flatMap((word) => {
        const holders = byWord.get(word) ?? [];
        return holders.length > MAX_CARDS_PER_WORD ? [] : holders;
      }),
    );

  /** From 1 up, the one card speaks of the other. */
  const strength = ({ requirement: from }: Card, { requirement: to }: Card): number => {
    const [said, target] = [wordsOf(from).all, wordsOf(to)];
    const shared = (words: Set<number>): number => weigh([...words].filter((word) => said.has(word)));
    const named = shared(target.name) / (weigh(target.name) || 1);
    const likeness = shared(target.all) / Math.sqrt(weigh(said) * weigh(target.all));
    // A sentence has no name by which another section could mean it.
    if (from.section !== to.section) return target.isNamed && named >= MIN_SHARE.elsewhere ? 1 + likeness : 0;
    return named >= MIN_SHARE.sameSection || likeness >= MIN_LIKENESS ? 1 + named + likeness : 0;
  };

  const linksFrom = memoize((card: Card): Link[] => {
    const { id } = card.requirement;
    // An input does one thing.
    if (card.needs.kind === 'input' && linksOf(project, id).some(({ from }) => from === id)) return [];
    const meant = [...sharingWords(card)].filter((other) => mayUse(card, other) && strength(card, other) > 0);
    const ranked = sortedBy(meant, (other) => -strength(card, other));
    const values = ranked.filter(({ needs }) => needs.kind === 'data').slice(0, MAX_VALUES);
    const called = ranked.filter(({ needs }) => needs.kind !== 'data').slice(0, 1);
    return [...values, ...called].map((other) => linkBetween(card, other));
  });
  return { sharingWords, linksFrom };
});

function linkBetween(from: Card, to: Card): Link {
  const ends = { from: from.requirement.id, to: to.requirement.id };
  if (to.needs.kind !== 'data') return { ...ends, kind: 'calls' };
  const isChanging =
    from.needs.kind === 'action' || (from.needs.kind === 'rule' && CHANGING.test(from.requirement.text));
  return { ...ends, kind: isChanging && !isConstant(to.needs) ? 'writes' : 'reads' };
}

/** The links to or from these cards that their words suggest: input → action → value → display. */
export function wordLinks(project: Project, ids: readonly string[]): Link[] {
  const { sharingWords, linksFrom } = indexOf(project);
  const { cards } = analyse(project);
  const wanted = new Set(ids);
  const own = ids.flatMap((id) => cards.get(id) ?? []);
  const isLinked = ({ from, to }: Link): boolean =>
    linksOf(project, from).some((link) => link.to === to || link.from === to);
  return [...new Set([...own, ...own.flatMap((card) => [...sharingWords(card)])])]
    .flatMap(linksFrom)
    .filter((link) => (wanted.has(link.from) || wanted.has(link.to)) && !isLinked(link));
}
