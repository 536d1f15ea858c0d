import { compareProblems } from '../../core/compare/compare-problems';
import { compareProjects, emptyProject, withSharedCards } from '../../core/compare/compare-projects';
import { comparisonReport } from '../../core/compare/comparison-report';
import { reportLines, reportMarkdown } from '../../formats/project/write-report';
import type { Project } from '../../schemas/project';
import { type CommandContext, defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { findingJson } from '../finding-json';
import { loadProject } from '../load-project';
import { escapeControls } from '../terminal';

const FORMATS = ['text', 'md', 'json'] as const;

export const command = defineCommand({
  summary: 'diff.summary',
  operands: ['OLD', 'NEW'],
  options: { format: { takes: FORMATS, help: 'diff.option.format' }, json: JSON_FLAG, output: OUTPUT },
  async run(call) {
    const { t } = call;
    const before = await loadVersion(call.operand('OLD'), call);
    const after = await loadVersion(call.operand('NEW'), call);
    const later = after ?? emptyProject(before);
    const comparison = compareProjects(before ? withSharedCards(before, later) : emptyProject(after), later);
    const problems = compareProblems(comparison);
    const format = call.flag('json') ? 'json' : call.choice('format', FORMATS);
    if (format === 'json') {
      const [gained, lost] = [problems.gained, problems.lost].map((each) => each.map((one) => findingJson(one, t)));
      await call.printJson({ changes: comparison.changes, findings: { gained, lost } });
      return 'fine';
    }
    const report = comparisonReport(comparison, problems, t);
    if (format === 'md') await call.write(escapeControls(reportMarkdown(report, comparison.after.name, t)));
    else await call.print(reportLines(report, t));
    return 'fine';
  },
});

/** `git difftool` names the null device for the side on which a file does not exist. */
async function loadVersion(path: string, call: Pick<CommandContext, 'note'>): Promise<Project | undefined> {
  return path === '/dev/null' || path === 'nul' ? undefined : loadProject(path, call);
}
