import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { place, placeOnAnswers, setAside } from '../../edits/place';
import { sharedParent } from '../../edits/shared-parent';
import type { Fix } from '../finding';
import type { Card } from '../read-card';
import { targetFor, targetLabel, treeTargetFor } from '../suggestion';

/** Moves a card to the class that is suggested for it. The label names the card where the finding is on another. */
export function moveToAnswer(project: Project, card: Card, label?: 'named'): Fix[] {
  const { requirement, answer, holder, convention } = card;
  const wanted = targetFor(project, card);
  // A card that has a problem in the very class that it is about is sent to the tree's answer.
  const isInSubject = !convention && typeof wanted === 'object' && wanted.id === holder?.classId;
  const target = isInSubject ? treeTargetFor(project, card) : wanted;
  const isThere =
    answer.best === holder?.facts.family && !holder.facts.auxiliary && !holder.facts.isAi && !holder.facts.specialty;
  if (!target || (isThere && !convention)) return [];
  const { id } = requirement;
  const best = convention?.className ?? targetLabel(project, target).name;
  const text = label ? message('fix.move-other', { id, best }) : message(holder ? 'fix.move' : 'fix.place', { best });
  return [{ label: text, edits: placeOnAnswers(project, [[id, target]]) }];
}

/** Moves a card to a parent of all these classes, which is made if they have none. */
export function moveToSharedParent(
  project: Project,
  id: string,
  classes: readonly ProjectClass[],
  label?: 'named',
): Fix[] {
  const shared = sharedParent(project, classes);
  if (!shared) return [];
  const { parent, edits } = shared;
  const named = { id: label && id, name: parent.name, isNew: edits.length > 0 };
  return [{ label: message('fix.move-to-parent', named), edits: [...edits, place([id], parent.id)] }];
}

export function setCardAside({ requirement }: Card): Fix {
  return { label: message('fix.set-aside'), edits: [setAside([requirement.id])] };
}
