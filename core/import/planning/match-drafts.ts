import { groupBy, groupByEach } from '../../collections';
import type { Draft } from '../draft';

/** A draft with its exact passage in the document. Unlike its text, the passage has no labels added in front. */
export type QuotedDraft = Draft & { readonly passage: string };

type DraftMatches = Map<QuotedDraft, QuotedDraft>;
type MatchKey = (draft: QuotedDraft) => string | undefined;

const MIN_SIMILARITY_IN_PLACE = 0.25;
const MIN_SIMILARITY_NEARBY = 0.4;
const MIN_SIMILARITY_ELSEWHERE = 0.55;
/** These two limit how many pairs are compared, so that matching takes linear time. */
const NEIGHBOURS = 4;
const RARE_TERM = 8;

const EXACT_KEYS: readonly MatchKey[] = [
  ({ id, text }) => id && `${id}\n${text}`,
  ({ section, text }) => `${section}\n${text}`,
  ({ text }) => text,
  ({ id }) => id,
  ({ section, passage }) => `${section}\n${passage}`,
];

/** Maps each draft of the old version to its unchanged, moved or reworded draft in the new version, if there is one. */
export function matchDrafts(before: readonly QuotedDraft[], after: readonly QuotedDraft[]): DraftMatches {
  const matches: DraftMatches = new Map();
  const taken = new Set<QuotedDraft>();
  const pair = (old: QuotedDraft, next: QuotedDraft | undefined): void => {
    if (!next || matches.has(old) || taken.has(next)) return;
    matches.set(old, next);
    taken.add(next);
  };
  const unmatchedOld = (): QuotedDraft[] => before.filter((draft) => !matches.has(draft));
  const unmatchedNew = (): QuotedDraft[] => after.filter((draft) => !taken.has(draft));
  const pairBy = (key: MatchKey): void => {
    const waiting = groupBy(unmatchedNew().reverse(), key);
    waiting.delete(undefined);
    for (const old of unmatchedOld()) pair(old, waiting.get(key(old))?.pop());
  };
  EXACT_KEYS.forEach(pairBy);

  const gaps = gapsOf(before, after, matches);
  pairBy((draft) => (draft.id ? undefined : `${gaps.get(draft)}\n${draft.text.replace(/\d+(?:[.,]\d+)*/g, '0')}`));
  const alike = similarPairs(unmatchedOld(), unmatchedNew(), gaps, weightsOf(before));
  for (const { old, next } of alike.sort((a, b) => b.score - a.score)) pair(old, next);
  return matches;
}

/**
 * Matches what is left by position. A draft that stands where an old one stood is its rewording if it is the only
 * change between its neighbours, or if they share a word that is uncommon in the document, unlike "player".
 */
export function matchInPlace(
  before: readonly QuotedDraft[],
  after: readonly QuotedDraft[],
  matches: DraftMatches,
): DraftMatches {
  const taken = new Set(matches.values());
  const newRuns = new Map(runsOf(after, (draft) => taken.has(draft)).map((run) => [run.previous, run]));
  const inPlace: DraftMatches = new Map();
  const usersOf = usersIn(before);
  const isUncommon = (term: string): boolean => usersOf(term) <= Math.max(2, before.length / 10);
  for (const { previous, drafts, next } of runsOf(before, (draft) => matches.has(draft))) {
    const run = newRuns.get(previous && matches.get(previous));
    if (!run) continue;
    const isAlone =
      drafts.length === 1 &&
      run.drafts.length === 1 &&
      run.next === (next && matches.get(next)) &&
      [previous, next].some((neighbour) => neighbour && neighbour.text === matches.get(neighbour)?.text);
    let from = 0;
    for (const old of drafts) {
      const terms = [...termsOf(old.passage)];
      const near = run.drafts.slice(from, from + NEIGHBOURS);
      const shares = near.map((draft) => {
        if (draft.section !== old.section || (old.id && draft.id)) return 0;
        if (isAlone) return 1;
        const own = termsOf(draft.passage);
        const shared = terms.filter((term) => own.has(term));
        return shared.some(isUncommon) ? (2 * shared.length) / (terms.length + own.size) : 0;
      });
      const best = shares.indexOf(Math.max(MIN_SIMILARITY_IN_PLACE, ...shares));
      const rewording = near[best];
      if (rewording) inPlace.set(old, rewording);
      from += best + 1;
    }
  }
  return inPlace;
}

/** Unmatched drafts in a row, and the matched drafts around them. */
interface UnmatchedRun {
  readonly previous?: QuotedDraft;
  readonly drafts: QuotedDraft[];
  readonly next?: QuotedDraft;
}

function runsOf(all: readonly QuotedDraft[], isMatched: (draft: QuotedDraft) => boolean): UnmatchedRun[] {
  const runs: UnmatchedRun[] = [];
  let run: UnmatchedRun = { drafts: [] };
  for (const draft of all) {
    if (isMatched(draft)) {
      runs.push({ ...run, next: draft });
      run = { previous: draft, drafts: [] };
    } else run.drafts.push(draft);
  }
  return [...runs, run].filter(({ drafts }) => drafts.length > 0);
}

/** Drafts of either version that follow the same unchanged draft are in the same gap. */
function gapsOf(
  before: readonly QuotedDraft[],
  after: readonly QuotedDraft[],
  matches: DraftMatches,
): Map<QuotedDraft, number> {
  const anchors = new Map([...matches].flatMap((pair, index) => pair.map((draft) => [draft, index] as const)));
  const gaps = new Map<QuotedDraft, number>();
  for (const drafts of [before, after]) {
    let gap = -1;
    for (const draft of drafts) {
      gap = anchors.get(draft) ?? gap;
      gaps.set(draft, gap);
    }
  }
  return gaps;
}

/** Counts the drafts that use a term. They are read only if a term is asked about. */
function usersIn(drafts: readonly QuotedDraft[]): (term: string) => number {
  let users: Map<string, QuotedDraft[]> | undefined;
  return (term) => {
    users ??= groupByEach(drafts, ({ passage }) => termsOf(passage));
    return users.get(term)?.length ?? 1;
  };
}

/** Weighs terms by inverse document frequency, because a rare term identifies a draft better. */
function weightsOf(drafts: readonly QuotedDraft[]): (term: string) => number {
  const usersOf = usersIn(drafts);
  return (term) => Math.log(1 + drafts.length / usersOf(term));
}

function similarPairs(
  before: readonly QuotedDraft[],
  after: readonly QuotedDraft[],
  gaps: ReadonlyMap<QuotedDraft, number>,
  weigh: (term: string) => number,
): { old: QuotedDraft; next: QuotedDraft; score: number }[] {
  const terms = new Map([...before, ...after].map((draft) => [draft, termsOf(draft.passage)]));
  const termsIn = (draft: QuotedDraft): ReadonlySet<string> => terms.get(draft) ?? new Set();
  const byTerm = groupByEach(after, termsIn);
  const byGap = groupBy(after, (draft) => gaps.get(draft));
  return [...groupBy(before, (draft) => gaps.get(draft))].flatMap(([gap, oldDrafts]) =>
    oldDrafts.flatMap((old, place) => {
      const near = byGap.get(gap)?.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1) ?? [];
      const rare = [...termsIn(old)].map((term) => byTerm.get(term) ?? []).filter(({ length }) => length <= RARE_TERM);
      return [...new Set([...near, ...rare.flat()])].flatMap((next) => {
        if (old.id && next.id) return [];
        const plain = similarity(termsIn(old), termsIn(next));
        if (plain < MIN_SIMILARITY_NEARBY) return [];
        const score = (plain + similarity(termsIn(old), termsIn(next), weigh)) / 2;
        if (near.includes(next) && score >= MIN_SIMILARITY_NEARBY) return [{ old, next, score: score + 0.1 }];
        return score >= MIN_SIMILARITY_ELSEWHERE ? [{ old, next, score }] : [];
      });
    }),
  );
}

const STOP_WORDS = new Set(
  'a an the of to in on at by for from with and or is are be can will shall must should may it its their his her that this as has have'.split(
    ' ',
  ),
);

/** The stems of a text's words and its pairs of Chinese characters, which tend to survive a rewording. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [run] of text.toLowerCase().matchAll(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu)) {
    if (!/^\p{sc=Han}/u.test(run)) {
      if (!STOP_WORDS.has(run)) terms.add(run.replace(/(?<=...)(?:ing|e?[sd]|e)$/, ''));
    } else for (let at = 0; at === 0 || at + 1 < run.length; at++) terms.add(run.slice(at, at + 2));
  }
  return terms;
}

/** From 0 to 1. A single shared term ("Kill count", "Death count") scores 0, unless one side has no other term. */
export function similarity(
  a: ReadonlySet<string>,
  b: ReadonlySet<string>,
  weigh = (_term: string): number => 1,
): number {
  const sum = (terms: Iterable<string>): number => [...terms].reduce((total, term) => total + weigh(term), 0);
  const shared = [...a].filter((term) => b.has(term));
  if (shared.length === 0 || shared.length < Math.min(2, a.size, b.size)) return 0;
  return (2 * sum(shared)) / (sum(a) + sum(b));
}
