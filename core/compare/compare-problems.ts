import type { Project } from '../../schemas/project';
import { analyse } from '../analysis/analyse';
import type { Finding } from '../rules/finding';
import type { Comparison } from './compare-projects';

export interface ProblemChanges {
  readonly gained: readonly Finding[];
  /** The findings that were fixed, waived, or removed with their card. */
  readonly lost: readonly Finding[];
}

/** Compares errors and warnings. A warning that became an error counts as gained, and the reverse as lost. */
export function compareProblems({ before, after }: Pick<Comparison, 'before' | 'after'>): ProblemChanges {
  const [had, has] = [problemsOf(before), problemsOf(after)];
  return { gained: worseIn(has, had), lost: worseIn(had, has) };
}

type Problems = ReadonlyMap<string, Finding>;

function problemsOf(project: Project): Problems {
  const problems = analyse(project).findings.filter(({ severity }) => severity !== 'info');
  return new Map(problems.map((finding) => [finding.key, finding]));
}

function worseIn(these: Problems, those: Problems): Finding[] {
  return [...these.values()].filter(({ key, severity }) => {
    const other = those.get(key);
    return !other || (severity === 'error' && other.severity !== 'error');
  });
}
