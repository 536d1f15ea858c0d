import type { Edit } from '../../schemas/edit';
import type { Requirement, Waiver } from '../../schemas/requirement';
import { unlessEmpty } from '../edits/unless-empty';

export function withdrawWaiver({ id, waivers = [] }: Requirement, { rule, to }: Waiver): Edit {
  const rest = waivers.filter((each) => each.rule !== rule || each.to !== to);
  return { type: 'change-requirements', changes: [{ id, waivers: unlessEmpty(rest) ?? null }] };
}
