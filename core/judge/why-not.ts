import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Card, Verdict } from './analysis';
import { verdictOn } from './verdict';

export interface Rejection {
  readonly classes: ProjectClass[];
  readonly verdict: Verdict;
}

const NEAREST_FIRST: readonly Verdict['tone'][] = ['fine', 'info', 'warning', 'error', 'unknown'];

/** Explains why each other class is not the card's best, the nearest miss first. Equal verdicts are grouped. */
export function whyNotOthers(project: Project, card: Card): Rejection[] {
  const rejections: Rejection[] = [];
  for (const projectClass of project.classes) {
    const verdict = verdictOn(project, card, projectClass);
    if (verdict.tone === 'best') continue;
    const alike = rejections.find((each) => dequal(each.verdict, verdict));
    if (alike) alike.classes.push(projectClass);
    else rejections.push({ classes: [projectClass], verdict });
  }
  return rejections.sort((a, b) => NEAREST_FIRST.indexOf(a.verdict.tone) - NEAREST_FIRST.indexOf(b.verdict.tone));
}
