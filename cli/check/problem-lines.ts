import { relative, sep } from 'node:path';
import { classById } from '../../core/project/classes';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { MERGE_CONFLICT, type Problem } from './problems-of';

/** Uses the compiler format, so that editors and build servers link each finding to its line. */
export function textLines(problem: Problem, project: Project, t: Translator): string[] {
  const { file, line, severity, rule } = problem;
  const [first, ...rest] = sentencesOf(problem, project, t);
  return [`${file}:${line}: ${severity}: ${first} [${rule}]`, ...rest.map((sentence) => `    ${sentence}`)];
}

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

/** A workflow command, which GitHub Actions shows beside the line. */
export function githubLines(problem: Problem, project: Project, t: Translator): string[] {
  const { line, severity, rule } = problem;
  const file = relative(process.env.GITHUB_WORKSPACE ?? '.', problem.file).replaceAll(sep, '/');
  const property = (value: string): string => value.replace(/[%\r\n:,]/g, encodeURIComponent);
  const body = sentencesOf(problem, project, t).join('\n');
  const properties = `file=${property(file)},line=${line},title=${property(rule)}`;
  return [`::${LEVELS[severity]} ${properties}::${body.replace(/[%\r\n]/g, encodeURIComponent)}`];
}

function sentencesOf(problem: Problem, project: Project, t: Translator): string[] {
  const { message, reason, fix } = problem;
  return [subjectOf(problem, project, t) ?? [], message, reason, t('check.fix', { fix })].flat();
}

function subjectOf(problem: Problem, project: Project, t: Translator): string | undefined {
  if (problem.rule === MERGE_CONFLICT) return undefined;
  const holder = classById(project, problem.class)?.name;
  const card = project.requirements.get(problem.requirement ?? '');
  return card ? t('check.card', { id: card.id, text: card.text, holder }) : holder;
}
