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
import { allPacksIn, placeText, type Scan, type ScanFinding, type StockPacks } from '../../core/scan/scan';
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
    maps: (scan.maps ?? []).map(({ name, file, mode, isDefault, pack }) => ({
      name,
      file,
      mode,
      default: isDefault,
      stock: pack,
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

async function saveProject(
  scan: Scan,
  packs: StockPacks,
  path: string,
  { t, note }: Pick<CommandContext, 't' | 'note'>,
): Promise<void> {
  const [{ projectOfScan }, { stockPacksOf }, { writeProject }, { saveFile }] = await Promise.all([
    import('../../core/scan/project-of-scan'),
    import('../../core/scan/stock-packs'),
    import('../../formats/project/write-project'),
    import('../../disk/save-file'),
  ]);
  const names = stockPacksOf(scan).flatMap(({ name }) => (packs.has(name) ? [] : name));
  if (names.length > 0) note(message('code.stock.left-out', { names }));
  const project = projectOfScan(scan, t, packs);
  await saveFile(path, writeProject(project));
  note(message('code.project-saved', { path, classes: project.classes.length, cards: project.requirements.size }));
}

export const command = defineCommand({
  summary: 'code.scan.summary',
  operands: ['DIR'],
  options: {
    project: { short: 'o', takes: 'FILE', help: 'code.option.project' },
    force: { help: 'code.option.force' },
    stock: { help: 'code.option.stock' },
    strict: { help: 'code.option.strict' },
    json: JSON_FLAG,
  },
  async run(call) {
    const folder = call.operand('DIR');
    const path = call.option('project');
    if (path !== undefined && !call.flag('force') && existsSync(path))
      throw new UserError(message('code.project-exists', { path }));
    const scan = await scanFolder(folder, call);
    const packs = call.flag('stock') ? allPacksIn(scan) : new Set<string>();
    const findings = scanFindings(scan, packs);
    if (path !== undefined) await saveProject(scan, packs, path, call);
    if (call.flag('json')) await call.printJson(scanJson(scan, findings, call.t));
    else await call.print(scanLines(scan, findings, folder, call.t));
    return call.flag('strict') && findings.some(({ severity }) => severity !== 'info') ? 'failed' : 'fine';
  },
});

/** Lists the framework classes, the other networked classes, and then the findings in compiler format. */
function scanLines(scan: Scan, findings: readonly ScanFinding[], folder: string, t: Translator): string[] {
  const { framework, others } = sortedClasses(scan);
  const marked = (stock: string | undefined): string => (stock ? `  [${t('code.stock.mark')}]` : '');
  const classLines = (summary: ClassSummary): string[] => [
    `  ${summary.name} : ${summary.base ?? summary.parent}  ${placeText(summary)}${marked(summary.stock)}`,
    ...factsOfSummary(summary).map(([label, values]) => `      ${t('code.fact', { label: t(label), values })}`),
  ];
  const part = (title: string, lines: readonly string[]): string[] => (lines.length > 0 ? [title, ...lines, ''] : []);
  const findingLines = findings.flatMap(({ file, line, severity, rule, message, reason }) => [
    `${placeText({ file: join(folder, file), line })}: ${severity}: ${t(message)} [${rule}]`,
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
    ...part(
      t('code.maps'),
      (scan.maps ?? []).map(
        ({ name, mode, file, pack }) => `  ${name}${mode ? ` : ${mode}` : ''}  ${file}${marked(pack)}`,
      ),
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
