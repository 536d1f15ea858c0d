import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import type { Project } from '../../../schemas/project';
import type { Fix, Holder } from '../../judge/analysis';
import { carrierOf, classById } from '../../project/classes';

/** Changes the base of the class that holds a card. For a component, it changes the owning actor's base. */
export function changeBase(project: Project, holder: Holder | undefined, base: Base): Fix[] {
  const holding = classById(project, holder?.classId);
  if (!holding) return [];
  const { id, name } = carrierOf(project, holding);
  return [
    { label: message('fix.change-base', { name, base }), edits: [{ type: 'change-class', change: { id, base } }] },
  ];
}
