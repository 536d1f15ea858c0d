import { existsSync } from 'node:fs';
import { orphansOf, sortedClasses, summaryOf } from '../../core/code/class-summary';
import { faultsOf } from '../../core/code/faults/faults-of';
import type { Fault, Scan } from '../../core/code/scan';
import { Refusal } from '../../messages/refusal';
import { message, type Translator } from '../../messages/translator';
import { scanFolder } from '../code/scan-folder';
import { scanLines } from '../code/scan-lines';
import { type Call, defineCommand, JSON_FLAG } from '../command';

function scanJson(scan: Scan, findings: readonly Fault[], t: Translator): unknown {
  const { framework, others } = sortedClasses(scan);
  return {
    name: scan.name,
    files: scan.files,
    classes: framework.map((each) => summaryOf(scan, each)),
    otherClasses: others.map((each) => summaryOf(scan, each)),
    unknownParents: orphansOf(scan).map(({ name, root, file, line }) => ({ name, parent: root, file, line })),
    findings: findings.map(({ className, ...finding }) => ({
      ...finding,
      class: className,
      message: t(finding.message),
      reason: t(finding.reason),
    })),
    skipped: scan.skipped.map(({ file, reason }) => ({ file, reason: t(reason) })),
  };
}

async function saveProject(scan: Scan, path: string, { t, note }: Pick<Call, 't' | 'note'>): Promise<void> {
  const [{ projectOfScan }, { writeProject }, { saveFile }] = await Promise.all([
    import('../../core/code/project-of-scan'),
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
      throw new Refusal(message('code.project-exists', { path }));
    const scan = await scanFolder(folder, call);
    const findings = faultsOf(scan);
    if (path !== undefined) await saveProject(scan, path, call);
    if (call.flag('json')) await call.printJson(scanJson(scan, findings, call.t));
    else await call.print(scanLines(scan, findings, folder, call.t));
    return call.flag('strict') && findings.some(({ severity }) => severity !== 'info') ? 'failed' : 'fine';
  },
});
