import { analyse } from '../../core/analysis/analyse';
import { memoize } from '../../core/memoize';
import type { Assessment } from '../../core/rules/finding';
import type { Project } from '../../schemas/project';
import { useProject } from '../store/project';

const MARKS = ['error', 'warning', 'unknown'] as const;
type ProblemMark = (typeof MARKS)[number];

/** Returns a card's worst open severity. An unchecked card with no error or warning is `unknown`. */
export function markOf({ findings, unchecked }: Assessment): ProblemMark | 'info' | undefined {
  const worst = findings.find(({ waiver }) => !waiver)?.severity;
  return unchecked && (worst ?? 'info') === 'info' ? 'unknown' : worst;
}

const problemCountsOf = memoize((project: Project) => {
  const tallies = new Map(project.classes.map(({ id }) => [id, { error: 0, warning: 0, unknown: 0 }]));
  for (const { rule, severity, requirement, classId } of analyse(project).findings) {
    const mark = severity === 'info' ? rule === 'unchecked' && 'unknown' : severity;
    const countedIn = mark && (requirement === undefined ? classId : project.requirements.get(requirement)?.placedIn);
    const tally = countedIn && tallies.get(countedIn);
    if (tally) tally[mark]++;
  }
  return tallies;
});

/** Counts a class's errors, warnings and unchecked cards, leaving out counts of zero. */
export function useProblemCounts(classId: string): (readonly [ProblemMark, number])[] {
  const count =
    (mark: ProblemMark) =>
    (project: Project): number =>
      problemCountsOf(project).get(classId)?.[mark] ?? 0;
  const error = useProject(count('error'));
  const warning = useProject(count('warning'));
  const unknown = useProject(count('unknown'));
  return MARKS.map((mark) => [mark, { error, warning, unknown }[mark]] as const).filter(([, total]) => total > 0);
}
