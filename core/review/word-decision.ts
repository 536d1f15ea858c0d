import type { Translator } from '../../messages/translator';
import type { Decision } from '../../schemas/review';

/** Summarises a decision in a few words, without its reason. */
export function wordDecision({ kind, class: to, from, rule, owner }: Decision, t: Translator): string {
  const isMoved = from !== undefined && to !== undefined;
  if (kind === 'move' || (kind === 'fix' && isMoved)) return t('decision.move', { from, to: to ?? '' });
  if (kind === 'agree') return t('decision.agree', { name: to });
  if (kind === 'waive' || kind === 'fix') return t(`decision.${kind}`, { rule: rule ?? '' });
  return kind === 'defer' ? t('decision.defer', { owner }) : t(`decision.${kind}`);
}
