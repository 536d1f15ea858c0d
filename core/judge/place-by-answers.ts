import type { Edit } from '../../schemas/edit';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { applyEdits } from '../edits/apply-edits';
import { moveToAnswer } from '../rules/fixes/move-to-answer';
import { splitKeptAndShown } from '../rules/fixes/split-kept-and-shown';
import { analyse } from './analyse';
import { answerNeeds } from './confirm-needs';

/** Stores a person's answers on a card, and puts it where they lead: in a class, or split between two. */
export function placeByAnswers(project: Project, id: string, answers: Needs): Edit[] {
  const answering = answerNeeds(project, [id], answers);
  const answered = applyEdits(project, [answering]);
  const card = analyse(answered).cards.get(id);
  const moves = card ? [...moveToAnswer(answered, card), ...splitKeptAndShown(answered, card)] : [];
  return [answering, ...moves.flatMap(({ edits }) => edits)];
}
