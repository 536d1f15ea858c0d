import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { placeOnAnswers } from '../../edits/place';
import { isOneClass } from '../../framework/tree';
import type { Card, Fix } from '../../judge/analysis';

/** Moves a card to the tree's answer for it. The label names the card where the finding is on another. */
export function moveToAnswer(project: Project, { requirement, answer, holder }: Card, label?: 'named'): Fix[] {
  const { best } = answer;
  if (!isOneClass(best) || (best === holder?.facts.family && !holder.facts.assistant)) return [];
  const { id } = requirement;
  const words = label ? message('fix.move-other', { id, best }) : message(holder ? 'fix.move' : 'fix.place', { best });
  return [{ label: words, edits: placeOnAnswers(project, [[id, best]]) }];
}
