import type { Proposal } from '../../core/suggest/implied-state';

/** Counts the cards and links that accepting these proposals would add. */
export function tallyOf(proposals: readonly Proposal[]): { cards: number; links: number } {
  return {
    cards: proposals.filter(({ holder }) => holder === undefined).length,
    links: proposals.reduce((sum, { uses }) => sum + uses.length, 0),
  };
}
