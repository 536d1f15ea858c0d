import { analyse } from '../../core/judge/analyse';
import { conflictDescriber } from '../../core/merge/describe-conflict';
import type { LoadedProject } from '../../formats/project/read-project';
import type { Translator } from '../../messages/translator';
import { type Project, worstFirst } from '../../schemas/project';
import { type FindingJson, findingJson } from '../finding-json';

/** A translated finding, with the file and line that an editor should open for it. */
export interface Problem extends FindingJson {
  readonly file: string;
  readonly line: number;
}

export const MERGE_CONFLICT = 'merge-conflict';

/** Lists a project's merge conflicts, findings and code drift, the most severe first. */
export function problemsOf(
  project: Project,
  { path, positionOf }: { path: string } & Pick<LoadedProject, 'positionOf'>,
  drift: readonly (FindingJson & Partial<Problem>)[],
  t: Translator,
): Problem[] {
  const idLines = (list: string, ids: readonly string[]): Map<string | undefined, number> =>
    new Map(ids.map((id, index) => [id, positionOf([list, index, 'id']).line]));
  const cardLines = idLines('requirements', [...project.requirements.keys()]);
  const classLines = idLines(
    'classes',
    project.classes.map(({ id }) => id),
  );
  const describe = conflictDescriber(project, t);
  const conflicts = (project.conflicts ?? []).map((conflict): FindingJson => {
    const { requirement, classId, sentence } = describe(conflict);
    const texts = { message: sentence, reason: t('merge.why-unsettled'), fix: t('merge.how-to-settle') };
    return { rule: MERGE_CONFLICT, severity: 'error', requirement, class: classId, ...texts };
  });
  const findings = analyse(project).findings.map((finding) => findingJson(finding, t));
  const located = (each: FindingJson & Partial<Problem>): Problem => ({
    ...each,
    file: each.file ?? path,
    line: each.line ?? cardLines.get(each.requirement) ?? classLines.get(each.class) ?? positionOf(['game']).line,
  });
  return [...conflicts, ...findings, ...drift].map(located).sort(worstFirst);
}
