import type { Project } from '../../schemas/project';
import { guesserFor } from '../suggest/guesser-for';
import type { Analysis } from './analysis';
import { type Judgement, judgeProject } from './judge-project';

const judgements = new WeakMap<Project, Judgement>();
let latest: Judgement | undefined;

/** What the rules make of a project. After an edit or an undo, only the cards that it touched are judged again. */
export function analyse(project: Project): Analysis {
  latest = judgements.get(project) ?? judgeProject(project, guesserFor(project), latest);
  judgements.set(project, latest);
  return latest;
}
