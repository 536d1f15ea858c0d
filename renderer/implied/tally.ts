import type { Proposal } from '../../core/suggest/implied-state';

/** What accepting these proposals adds. */
export function tallyOf(proposals: readonly Proposal[]): { cards: number; links: number } {
  return {
    cards: proposals.filter(({ holder }) => holder === undefined).length,
    links: proposals.reduce((sum, { uses }) => sum + uses.length, 0),
  };
}
