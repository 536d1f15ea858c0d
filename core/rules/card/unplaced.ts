import { moveToAnswer } from '../fixes/move-to-answer';
import { setCardAside } from '../fixes/set-card-aside';
import { splitKeptAndShown } from '../fixes/split-kept-and-shown';
import { cardRule } from '../rule';

/** An unplaced card is in no class of the contract, so nobody will build it. */
export const unplaced = cardRule({
  id: 'unplaced',
  severity: 'info',
  chore: true,
  find: ({ holder }) => (holder ? [] : [{}]),
  fixes: (project, card) => [...moveToAnswer(project, card), ...splitKeptAndShown(project, card), setCardAside(card)],
});
