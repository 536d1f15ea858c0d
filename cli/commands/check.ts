import { relative, sep } from 'node:path';
import { analyse } from '../../core/analysis/analyse';
import { conflictDescriber } from '../../core/merge/describe-conflict';
import { classById } from '../../core/project/classes';
import { type CodeLocation, placeText } from '../../core/scan/scan';
import { readFile } from '../../disk/read-file';
import type { LoadedProject } from '../../formats/project/read-project';
import type { MessageData, Translator } from '../../messages/translator';
import { type Project, worstFirst } from '../../schemas/project';
import { progressJson, progressLines } from '../code/progress-report';
import { defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { type FindingJson, findingJson } from '../finding-json';
import { projectIn } from '../load-project';

const FORMATS = ['text', 'github', 'json'] as const;

/** These come once per card and would bury the other findings, so only `--json` lists them in full. */
const isToDo = ({ rule, severity }: LocatedFinding): boolean =>
  severity === 'info' && (rule === 'unplaced' || rule === 'unchecked' || rule === 'code-stub');

export const command = defineCommand({
  summary: 'check.summary',
  operands: ['FILE'],
  options: {
    strict: { help: 'check.option.strict' },
    code: { takes: 'DIR', help: 'code.option.code' },
    format: { takes: FORMATS, help: 'check.option.format' },
    json: JSON_FLAG,
    output: OUTPUT,
  },
  async run(call) {
    const { t } = call;
    const path = call.operand('FILE');
    const { project, positionOf } = projectIn(await readFile(path), path, call);
    const code = call.option('code');
    const { findings: drift = [], progress } = code
      ? await (await import('../code/code-findings')).codeFindings(project, code, call)
      : {};
    const problems = locatedFindings(project, { path, positionOf }, drift, t);
    const listed = problems.filter((each) => !isToDo(each) || each.rule !== 'unplaced');
    const counts = countsOf(project, problems);

    const format = call.flag('json') ? 'json' : call.choice('format', FORMATS);
    if (format === 'json')
      await call.printJson({ findings: problems, counts, progress: progress && progressJson(project, progress) });
    else {
      const linesOf = format === 'github' ? githubLines : textLines;
      const lines = listed.flatMap((problem) => linesOf(problem, project, t));
      const parts = [lines, progress ? progressLines(project, progress, t) : []].filter(({ length }) => length > 0);
      await call.print([...parts.flatMap((part) => [...part, '']), t('check.counts', counts)]);
    }
    return counts.errors > 0 || (call.flag('strict') && counts.warnings > 0) ? 'failed' : 'fine';
  },
});

/** A translated finding, with the file and line that an editor should open for it. */
interface LocatedFinding extends FindingJson, CodeLocation {}

export function countsOf(project: Project, problems: readonly LocatedFinding[]): MessageData<'check.counts'> {
  const count = (test: (problem: LocatedFinding) => boolean): number => problems.filter(test).length;
  return {
    requirements: project.requirements.size,
    errors: count(({ severity }) => severity === 'error'),
    warnings: count(({ severity }) => severity === 'warning'),
    notes: count((each) => each.severity === 'info' && !isToDo(each)),
    unplaced: count(({ rule }) => rule === 'unplaced'),
    unchecked: count(({ rule }) => rule === 'unchecked'),
    waived: analyse(project).waived.length,
  };
}

const MERGE_CONFLICT = 'merge-conflict';

/** Lists a project's merge conflicts, findings and code drift, the most severe first. */
export function locatedFindings(
  project: Project,
  { path, positionOf }: { path: string } & Pick<LoadedProject, 'positionOf'>,
  drift: readonly (FindingJson & Partial<LocatedFinding>)[],
  t: Translator,
): LocatedFinding[] {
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
  const located = (each: FindingJson & Partial<LocatedFinding>): LocatedFinding => ({
    ...each,
    file: each.file ?? path,
    line: each.line ?? cardLines.get(each.requirement) ?? classLines.get(each.class) ?? positionOf(['game']).line,
  });
  return [...conflicts, ...findings, ...drift].map(located).sort(worstFirst);
}

/** Uses the compiler format, so that editors and build servers link each finding to its line. */
function textLines(problem: LocatedFinding, project: Project, t: Translator): string[] {
  const { severity, rule } = problem;
  const [first, ...rest] = sentencesOf(problem, project, t);
  return [`${placeText(problem)}: ${severity}: ${first} [${rule}]`, ...rest.map((sentence) => `    ${sentence}`)];
}

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

/** A workflow command, which GitHub Actions shows beside the line. */
function githubLines(problem: LocatedFinding, project: Project, t: Translator): string[] {
  const { line, severity, rule } = problem;
  const file = relative(process.env.GITHUB_WORKSPACE ?? '.', problem.file).replaceAll(sep, '/');
  const property = (value: string): string => value.replace(/[%\r\n:,]/g, encodeURIComponent);
  const body = sentencesOf(problem, project, t).join('\n');
  const properties = `file=${property(file)},${line > 0 ? `line=${line},` : ''}title=${property(rule)}`;
  return [`::${LEVELS[severity]} ${properties}::${body.replace(/[%\r\n]/g, encodeURIComponent)}`];
}

function sentencesOf(problem: LocatedFinding, project: Project, t: Translator): string[] {
  const { message, reason, fix } = problem;
  if (isToDo(problem)) return [subjectOf(problem, project, t) ?? [], message].flat();
  return [subjectOf(problem, project, t) ?? [], message, reason, t('check.fix', { fix })].flat();
}

function subjectOf(problem: LocatedFinding, project: Project, t: Translator): string | undefined {
  if (problem.rule === MERGE_CONFLICT) return undefined;
  const holder = classById(project, problem.class)?.name;
  const card = project.requirements.get(problem.requirement ?? '');
  return card ? t('check.card', { id: card.id, text: card.text, holder }) : holder;
}
