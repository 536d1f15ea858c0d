import type { Waiver } from '../../schemas/requirement';
import type { Finding } from './analysis';

/** Whether a card's waiver is for this one of its findings. */
export function covers({ rule, to }: Waiver, finding: Finding): boolean {
  return rule === finding.rule && to === finding.link?.to;
}
