import { relative, sep } from 'node:path';
import { classById } from '../../core/project/classes';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { MERGE_CONFLICT, type Problem } from './problems-of';

/** As compilers write them, so that editors and build servers make each a link. */
export function textLines(problem: Problem, project: Project, t: Translator): string[] {
  const { file, line, severity, rule, reason } = problem;
  const head = `${file}:${line}: ${severity}: `;
  const subject = subjectOf(problem, project, t);
  if (subject === undefined) return [`${head}${problem.message} [${rule}]`, `    ${reason}`];
  return [`${head}${subject} [${rule}]`, `    ${problem.message}`, `    ${reason}`];
}

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

/** A workflow command, which GitHub Actions shows beside the line. */
export function githubLines(problem: Problem, project: Project, t: Translator): string[] {
  const { line, severity, rule, message, reason } = problem;
  const file = relative(process.env.GITHUB_WORKSPACE ?? '.', problem.file).replaceAll(sep, '/');
  const property = (value: string): string => value.replace(/[%\r\n:,]/g, encodeURIComponent);
  const body = [subjectOf(problem, project, t) ?? [], message, reason].flat().join('\n');
  const properties = `file=${property(file)},line=${line},title=${property(rule)}`;
  return [`::${LEVELS[severity]} ${properties}::${body.replace(/[%\r\n]/g, encodeURIComponent)}`];
}

function subjectOf(problem: Problem, project: Project, t: Translator): string | undefined {
  if (problem.rule === MERGE_CONFLICT) return undefined;
  const holder = classById(project, problem.class)?.name;
  const card = project.requirements.get(problem.requirement ?? '');
  return card ? t('check.card', { id: card.id, text: card.text, holder }) : holder;
}
