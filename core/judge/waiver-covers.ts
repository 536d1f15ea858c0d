import type { Waiver } from '../../schemas/requirement';
import type { Finding } from './analysis';

/** Whether a card's waiver is for this one of its findings. */
export function covers({ rule, to }: Waiver, finding: Finding): boolean {
  return rule === finding.rule && to === finding.link?.to;
}

/** A waiver has no id: on its card it is known by its rule and its link. */
export function waiverKey({ rule, to }: Waiver): string {
  return to === undefined ? rule : `${rule} ${to}`;
}
