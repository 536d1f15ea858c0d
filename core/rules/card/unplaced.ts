import { moveToAnswer, setCardAside } from '../fixes/move-card';
import { splitKeptAndShown } from '../fixes/split-card';
import { cardRule } from '../rule';

/** An unplaced card is in no class of the contract, so nobody will build it. */
export const unplaced = cardRule({
  id: 'unplaced',
  severity: 'info',
  isTodo: true,
  find: ({ holder }) => (holder ? [] : [{}]),
  fixes: (project, card) => [...moveToAnswer(project, card), ...splitKeptAndShown(project, card), setCardAside(card)],
});
