import type { Project } from '../../schemas/project';
import type { Family } from '../framework/facts';
import { analyse } from './analyse';

/** The cards still to place whose class is beyond doubt, each with that class. */
export function sureAnswers(project: Project): [id: string, best: Family][] {
  const answers: [string, Family][] = [];
  for (const { requirement, holder, sure, answer } of analyse(project).cards.values()) {
    const { best } = answer;
    if (sure && !holder && !requirement.skip && best && best !== 'split') answers.push([requirement.id, best]);
  }
  return answers;
}
