export const CARD_PROGRESS = ['not-started', 'stub', 'built', 'drifted', 'unchecked'] as const;

/** How far the code has come with a card. It is `unchecked` where the code cannot tell. */
export type CardProgress = (typeof CARD_PROGRESS)[number];

/** A class is `partly-built` while it has both finished and unfinished members. */
export type ClassProgress = CardProgress | 'partly-built';

export type ProgressCounts = Readonly<Record<CardProgress, number>>;

/** How much of a contract is built, by card id, class id and assignee. It is plain data, so a worker can take it. */
export interface Progress {
  readonly cards: ReadonlyMap<string, CardProgress>;
  readonly classes: ReadonlyMap<string, { readonly state: ClassProgress; readonly counts: ProgressCounts }>;
  /** The cards with no assignee are under the empty name. */
  readonly assignees: ReadonlyMap<string, ProgressCounts>;
  readonly total: ProgressCounts;
}

export function countsOf(states: Iterable<CardProgress>): ProgressCounts {
  const counts = { 'not-started': 0, stub: 0, built: 0, drifted: 0, unchecked: 0 };
  for (const state of states) counts[state]++;
  return counts;
}
