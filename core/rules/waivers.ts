import type { Edit } from '../../schemas/edit';
import type { Requirement, Waiver } from '../../schemas/requirement';
import { unlessEmpty } from '../collections';
import type { Finding } from './finding';

/** Whether a card's waiver is for this one of its findings. */
export function waiverCovers({ rule, to }: Waiver, finding: Finding): boolean {
  return rule === finding.rule && to === finding.link?.to;
}

/** A waiver has no id: on its card it is known by its rule and its link. */
export function waiverKey({ rule, to }: Waiver): string {
  return to === undefined ? rule : `${rule} ${to}`;
}

export function withdrawWaiver({ id, waivers = [] }: Requirement, { rule, to }: Waiver): Edit {
  const rest = waivers.filter((each) => each.rule !== rule || each.to !== to);
  return { type: 'change-requirements', changes: [{ id, waivers: unlessEmpty(rest) ?? null }] };
}
