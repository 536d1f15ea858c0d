import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  actorsWithUnknownParent,
  type ClassSummary,
  factsOfSummary,
  sortedClasses,
  summaryOf,
} from '../../core/scan/class-summary';
import { isNetworked } from '../../core/scan/engine-classes';
import { scanFindings } from '../../core/scan/findings/scan-findings';
import type { Scan, ScanFinding } from '../../core/scan/scan';
import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { scanFolder } from '../code/scan-folder';
import { type CommandContext, defineCommand, JSON_FLAG } from '../command';

function scanJson(scan: Scan, findings: readonly ScanFinding[], t: Translator): unknown {
  const { framework, others } = sortedClasses(scan);
  return {
    name: scan.name,
    files: scan.files,
    classes: framework.map((each) => summaryOf(scan, each)),
    otherClasses: others.map((each) => summaryOf(scan, each)),
    unknownParents: actorsWithUnknownParent(scan).map(({ name, root, file, line }) => ({
      name,
      parent: root,
      file,
      line,
    })),
    findings: findings.map(({ className, ...finding }) => ({
      ...finding,
      class: className,
      message: t(finding.message),
      reason: t(finding.reason),
    })),
    skipped: scan.skipped.map(({ file, reason }) => ({ file, reason: t(reason) })),
  };
}

async function saveProject(scan: Scan, path: string, { t, note }: Pick<CommandContext, 't' | 'note'>): Promise<void> {
  const [{ projectOfScan }, { writeProject }, { saveFile }] = await Promise.all([
    import('../../core/scan/project-of-scan'),
    import('../../formats/project/write-project'),
    import('../../disk/save-file'),
  ]);
  const project = projectOfScan(scan, t);
  await saveFile(path, writeProject(project));
  note(message('code.project-saved', { path, classes: project.classes.length, cards: project.requirements.size }));
}

export const command = defineCommand({
  summary: 'code.scan.summary',
  operands: ['DIR'],
  options: {
    project: { short: 'o', takes: 'FILE', help: 'code.option.project' },
    force: { help: 'code.option.force' },
    strict: { help: 'code.option.strict' },
    json: JSON_FLAG,
  },
  async run(call) {
    const folder = call.operand('DIR');
    const path = call.option('project');
    if (path !== undefined && !call.flag('force') && existsSync(path))
      throw new UserError(message('code.project-exists', { path }));
    const scan = await scanFolder(folder, call);
    const findings = scanFindings(scan);
    if (path !== undefined) await saveProject(scan, path, call);
    if (call.flag('json')) await call.printJson(scanJson(scan, findings, call.t));
    else await call.print(scanLines(scan, findings, folder, call.t));
    return call.flag('strict') && findings.some(({ severity }) => severity !== 'info') ? 'failed' : 'fine';
  },
});

/** Lists the framework classes, the other networked classes, and then the findings in compiler format. */
function scanLines(scan: Scan, findings: readonly ScanFinding[], folder: string, t: Translator): string[] {
  const { framework, others } = sortedClasses(scan);
  const classLines = (summary: ClassSummary): string[] => [
    `  ${summary.name} : ${summary.base ?? summary.parent}  ${summary.file}:${summary.line}`,
    ...factsOfSummary(summary).map(([label, values]) => `      ${t('code.fact', { label: t(label), values })}`),
  ];
  const part = (title: string, lines: readonly string[]): string[] => (lines.length > 0 ? [title, ...lines, ''] : []);
  const findingLines = findings.flatMap(({ file, line, severity, rule, message, reason }) => [
    `${join(folder, file)}:${line}: ${severity}: ${t(message)} [${rule}]`,
    `    ${t(reason)}`,
  ]);
  return [
    ...part(
      t('code.framework-classes'),
      framework.flatMap((each) => classLines(summaryOf(scan, each))),
    ),
    ...part(
      t('code.other-classes'),
      others.filter(isNetworked).flatMap((each) => classLines(summaryOf(scan, each))),
    ),
    ...part(
      t('code.orphans'),
      actorsWithUnknownParent(scan).map(({ name, root }) => `  ${name} : ${root}`),
    ),
    ...part(t('code.findings'), findingLines),
    t('code.scanned', {
      files: scan.files,
      classes: framework.length,
      findings: findings.length,
      skipped: scan.skipped.length,
    }),
  ];
}
