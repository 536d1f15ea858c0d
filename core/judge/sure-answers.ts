import type { Project } from '../../schemas/project';
import type { Family } from '../framework/facts';
import { isOneClass } from '../framework/tree';
import { picking } from '../map-again';
import { analyse } from './analyse';
import type { Assessment } from './analysis';

type SureAnswer = [id: string, best: Family];

const sureAmong = picking(({ requirement, holder, sure, answer: { best } }: Assessment): SureAnswer | null =>
  sure && !holder && !requirement.skip && isOneClass(best) ? [requirement.id, best] : null,
);

/** The cards still to place whose class is beyond doubt, each with that class. */
export function sureAnswers(project: Project): SureAnswer[] {
  return sureAmong(analyse(project).cards.inOrder);
}
