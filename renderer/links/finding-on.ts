import type { Analysis, Finding } from '../../core/judge/analysis';
import type { Link } from '../../schemas/link';

/** Returns the most severe finding on a link that is not waived. */
export function findingOn({ cards }: Analysis, { from, to, kind }: Link): Finding | undefined {
  return cards.get(from)?.findings.find(({ link, waiver }) => link?.to === to && link.kind === kind && !waiver);
}
