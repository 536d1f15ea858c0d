import { groupBy, groupByEach } from '../../group-by';
import type { Draft } from '../draft';
import { likeness, termsOf } from './likeness';

/** A draft with its exact passage in the document. Unlike its text, the passage has no labels added in front. */
export type QuotedDraft = Draft & { readonly passage: string };

type Matches = Map<QuotedDraft, QuotedDraft>;
type Key = (draft: QuotedDraft) => string | undefined;

const ALIKE_IN_PLACE = 0.4;
const ALIKE_ELSEWHERE = 0.55;
/** These two limit how many pairs are compared, so that matching takes linear time. */
const NEIGHBOURS = 4;
const RARE_TERM = 8;

const EXACT_KEYS: readonly Key[] = [
  ({ id, text }) => id && `${id}\n${text}`,
  ({ section, text }) => `${section}\n${text}`,
  ({ text }) => text,
  ({ id }) => id,
  ({ section, passage }) => `${section}\n${passage}`,
];

/** Maps each draft of the old version to its unchanged, moved or reworded draft in the new version, if there is one. */
export function matchDrafts(before: readonly QuotedDraft[], after: readonly QuotedDraft[]): Matches {
  const matches: Matches = new Map();
  const taken = new Set<QuotedDraft>();
  const pair = (old: QuotedDraft, next: QuotedDraft | undefined): void => {
    if (!next || matches.has(old) || taken.has(next)) return;
    matches.set(old, next);
    taken.add(next);
  };
  const unmatchedOld = (): QuotedDraft[] => before.filter((draft) => !matches.has(draft));
  const unmatchedNew = (): QuotedDraft[] => after.filter((draft) => !taken.has(draft));
  const pairBy = (key: Key): void => {
    const waiting = groupBy(unmatchedNew().reverse(), key);
    waiting.delete(undefined);
    for (const old of unmatchedOld()) pair(old, waiting.get(key(old))?.pop());
  };
  EXACT_KEYS.forEach(pairBy);

  const gaps = gapsOf(before, after, matches);
  pairBy((draft) => (draft.id ? undefined : `${gaps.get(draft)}\n${draft.text.replace(/\d+(?:[.,]\d+)*/g, '0')}`));
  const alike = alikePairs(unmatchedOld(), unmatchedNew(), gaps, weightsOf(before));
  for (const { old, next } of alike.sort((a, b) => b.score - a.score)) pair(old, next);
  return matches;
}

/** Drafts of either version that follow the same unchanged draft are in the same gap. */
function gapsOf(
  before: readonly QuotedDraft[],
  after: readonly QuotedDraft[],
  matches: Matches,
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

function alikePairs(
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
        const plain = likeness(termsIn(old), termsIn(next));
        if (plain < ALIKE_IN_PLACE) return [];
        const score = (plain + likeness(termsIn(old), termsIn(next), weigh)) / 2;
        if (near.includes(next) && score >= ALIKE_IN_PLACE) return [{ old, next, score: score + 0.1 }];
        return score >= ALIKE_ELSEWHERE ? [{ old, next, score }] : [];
      });
    }),
  );
}
