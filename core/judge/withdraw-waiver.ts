import type { Requirement, Waiver } from '../../schemas/requirement';
import type { Edit } from '../edits/edit';

export function withdrawWaiver({ id, waivers = [] }: Requirement, { rule, to }: Waiver): Edit {
  const rest = waivers.filter((each) => each.rule !== rule || each.to !== to);
  return { type: 'change-requirements', changes: [{ id, waivers: rest.length > 0 ? rest : undefined }] };
}
