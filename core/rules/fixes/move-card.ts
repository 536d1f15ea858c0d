import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { placeOnAnswers, setAside } from '../../edits/place';
import { isOneClass } from '../../unreal/decision-tree';
import type { Fix } from '../finding';
import type { Card } from '../read-card';

/** Moves a card to the tree's answer for it. The label names the card where the finding is on another. */
export function moveToAnswer(project: Project, { requirement, answer, holder }: Card, label?: 'named'): Fix[] {
  const { best } = answer;
  if (!isOneClass(best) || (best === holder?.facts.family && !holder.facts.auxiliary)) return [];
  const { id } = requirement;
  const words = label ? message('fix.move-other', { id, best }) : message(holder ? 'fix.move' : 'fix.place', { best });
  return [{ label: words, edits: placeOnAnswers(project, [[id, best]]) }];
}

export function setCardAside({ requirement }: Card): Fix {
  return { label: message('fix.set-aside'), edits: [setAside([requirement.id])] };
}
