import { splitInParts } from '../fixes/split-card';
import { cardRule } from '../rule';

/** Each requirement lives in one class, and the parts of a sentence seldom want the same one. */
export const compoundRequirement = cardRule({
  id: 'compound-requirement',
  severity: 'info',
  find: ({ guess }) => (guess.nature === 'compound' ? [{}] : []),
  fixes: splitInParts,
});
