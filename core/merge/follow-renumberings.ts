import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import { SIDES } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { renumbered } from '../compare/renumbered';
import { renumberings } from '../compare/renumberings';
import { otherSide, type Versions } from './versions';

/**
 * Where an earlier merge gave a card a new id on one side, gives it that id on the other side and in the base too.
 * Otherwise the other side's edits to that card would be applied to the card that kept the old id.
 */
export function followRenumberings(given: Versions<Project>): { projects: Versions<Project>; notes: Message[] } {
  let projects = given;
  const notes: Message[] = [];
  for (const side of SIDES) {
    const [base, ahead, behind] = [projects.base, projects[side], projects[otherSide(side)]];
    const newIds = new Map(
      [...renumberings(base, ahead)].filter(
        ([id, fresh]) => ahead.requirements.has(id) && !behind.requirements.has(fresh),
      ),
    );
    for (const [id, fresh] of newIds) {
      const isTouched = !dequal(base.requirements.get(id), behind.requirements.get(id));
      if (isTouched) notes.push(message('merge.followed', { id, fresh }));
    }
    projects = { ...projects, base: renumbered(base, newIds), [otherSide(side)]: renumbered(behind, newIds) };
  }
  return { projects, notes };
}
