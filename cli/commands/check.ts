import { analyse } from '../../core/judge/analyse';
import { readFile } from '../../disk/read-file';
import { githubLines, textLines } from '../check/problem-lines';
import { type Problem, problemsOf } from '../check/problems-of';
import { defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { projectIn } from '../load-project';

const FORMATS = ['text', 'github', 'json'] as const;

/** These come once per card and would bury the other findings, so only `--json` lists them one by one. */
const isToDo = ({ rule, severity }: Problem): boolean =>
  severity === 'info' && (rule === 'unplaced' || rule === 'unchecked');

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
    const drift = code ? await (await import('../code/code-findings')).codeFindings(project, code, call) : [];
    const problems = problemsOf(project, { path, positionOf }, drift, t);
    const listed = problems.filter((each) => !isToDo(each));
    const count = (test: (problem: Problem) => boolean): number => problems.filter(test).length;
    const counts = {
      requirements: project.requirements.size,
      errors: count(({ severity }) => severity === 'error'),
      warnings: count(({ severity }) => severity === 'warning'),
      notes: count((each) => each.severity === 'info' && !isToDo(each)),
      unplaced: count(({ rule }) => rule === 'unplaced'),
      unchecked: count(({ rule }) => rule === 'unchecked'),
      waived: analyse(project).waived.length,
    };

    const format = call.flag('json') ? 'json' : call.choice('format', FORMATS);
    if (format === 'json') await call.printJson({ findings: problems, counts });
    else {
      const linesOf = format === 'github' ? githubLines : textLines;
      const lines = listed.flatMap((problem) => linesOf(problem, project, t));
      await call.print([...lines, ...(lines.length > 0 ? [''] : []), t('check.counts', counts)]);
    }
    return counts.errors > 0 || (call.flag('strict') && counts.warnings > 0) ? 'failed' : 'fine';
  },
});
