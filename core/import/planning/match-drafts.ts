import { blockText, type DesignDocument, type DocumentBlock, type RequirementSource } from '../../../schemas/outline';
import type { Requirement } from '../../../schemas/requirement';
import { groupBy, groupByEach } from '../../collections';
import { type Draft, joinDrafts, type Range } from '../draft';
import { isGone } from '../passage';
import type { KeptEntry, RewordedEntry } from './import-plan';

/** A draft with its exact passage in the document. Unlike its text, the passage has no labels added in front. */
export type QuotedDraft = Draft & { readonly passage: string };

type DraftMatches = Map<QuotedDraft, QuotedDraft>;
type MatchKey = (draft: QuotedDraft) => string | undefined;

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

/** Weighs terms by inverse document frequency, because a rare term identifies a draft better. */
function weightsOf(drafts: readonly QuotedDraft[]): (term: string) => number {
  let users: Map<string, QuotedDraft[]> | undefined;
  return (term) => {
    users ??= groupByEach(drafts, ({ passage }) => termsOf(passage));
    return Math.log(1 + drafts.length / (users.get(term)?.length ?? 1));
  };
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

export interface DocumentVersion {
  readonly document: DesignDocument;
  readonly drafts: readonly QuotedDraft[];
}

export interface FollowedCard {
  readonly entry: KeptEntry | RewordedEntry;
  /** The drafts of the new version that this card already accounts for. */
  readonly covers: readonly QuotedDraft[];
}

const textAt = (blocks: readonly DocumentBlock[], index: number): string =>
  blocks[index] ? blockText(blocks[index]) : '';

/**
 * Finds where a card's passage went in the new version. It compares the two versions, never the card with the
 * document, so a card that someone reworded, split, joined or made by hand is followed like any other.
 */
export function cardFollower(
  before: DocumentVersion,
  after: DocumentVersion,
  matches: ReadonlyMap<QuotedDraft, QuotedDraft>,
): (card: Requirement) => FollowedCard | undefined {
  const oldByBlock = groupBy(before.drafts, ({ block }) => block);
  const blocksByText = new Map(after.document.blocks.map((block, index) => [blockText(block), index]));
  const sourceAt = (block: number, range: Range): RequirementSource => ({ document: after.document.id, block, range });

  return (card) => {
    const { source } = card;
    if (!source || isGone(source)) return undefined;
    const oldText = textAt(before.document.blocks, source.block);
    const oldDrafts = overlapping(oldByBlock.get(source.block) ?? [], source.range);
    const covers = oldDrafts.flatMap((draft) => matches.get(draft) ?? []);
    const [was, now] = [joinDrafts(oldDrafts), joinDrafts(covers)];
    if (!was || !now) {
      const isInPlace = textAt(after.document.blocks, source.block) === oldText;
      const block = isInPlace ? source.block : blocksByText.get(oldText);
      if (block === undefined) return undefined;
      const draft = { text: card.text, section: card.section, block, range: source.range };
      return { covers, entry: { kind: 'kept', draft, change: { id: card.id, source: sourceAt(block, source.range) } } };
    }
    const newText = textAt(after.document.blocks, now.block);
    const passage = oldText.slice(...source.range);
    const offset = newText.slice(...now.range).indexOf(passage);
    const start = now.range[0] + offset;
    const wasEdited = card.text !== was.text;
    const isIntact = offset >= 0 && (wasEdited || was.text === now.text);
    const moved: Range = isIntact ? [start, start + passage.length] : now.range;
    const change = {
      id: card.id,
      source: sourceAt(now.block, newText === oldText && was.text === now.text ? source.range : moved),
      ...(card.section === was.section && { section: now.section ?? null }),
      ...(now.owner !== was.owner && { owner: now.owner ?? null }),
    };
    const draft: Draft = { ...now, className: now.className === was.className ? undefined : now.className };
    const isPart = isIntact && passage.length < was.range[1] - was.range[0];
    const isSame = was.text === now.text || card.text === now.text || isPart;
    return {
      covers,
      entry: isSame
        ? { kind: 'kept', change, draft }
        : { kind: 'reworded', change, draft, was: card.text, ticked: !wasEdited },
    };
  };
}

/** Uses binary search, because one paragraph may hold thousands of sentences. */
function overlapping(drafts: readonly QuotedDraft[], [start, end]: Range): QuotedDraft[] {
  const firstWhere = (holds: (range: Range) => boolean): number => {
    let [low, high] = [0, drafts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(drafts[middle]?.range ?? [0, 0])) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return drafts.slice(
    firstWhere((range) => range[1] > start),
    firstWhere((range) => range[0] >= end),
  );
}
