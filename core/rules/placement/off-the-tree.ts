import { message } from '../../../messages/translator';
import { ABOUTS, KINDS } from '../../../schemas/needs';
import { isOneClass } from '../../unreal/decision-tree';
import { isAccepted } from '../accepted';
import { placementRule } from '../rule';

/** Nothing breaks, but nobody who knows the engine would look for it here. */
export const offTheTree = placementRule({
  id: 'off-the-tree',
  severity: 'warning',
  precedence: 'fallback',
  isConventional: true,
  holds: (placement) => placement.needs.kind !== 'display' && !isAccepted(placement),
  explain: ({ answer: { best } }, { base }) =>
    isOneClass(best) ? { reason: message('because.expected-in', { base, best }) } : {},
  corrections: [...ABOUTS.map((about) => `about.${about}` as const), ...KINDS.map((kind) => `kind.${kind}` as const)],
});
