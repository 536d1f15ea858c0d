import { join } from 'node:path';
import { type ClassSummary, orphansOf, sortedClasses, summaryOf } from '../../core/code/class-summary';
import { isNetworked } from '../../core/code/framework-classes';
import type { Fault, Scan } from '../../core/code/scan';
import { factsOfSummary } from '../../core/code/summary-facts';
import type { Translator } from '../../messages/translator';

/** Lists the framework classes, the other networked classes, and then the findings in compiler format. */
export function scanLines(scan: Scan, findings: readonly Fault[], folder: string, t: Translator): string[] {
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
      orphansOf(scan).map(({ name, root }) => `  ${name} : ${root}`),
    ),
    ...part(t('code.faults'), findingLines),
    t('code.scanned', {
      files: scan.files,
      classes: framework.length,
      faults: findings.length,
      skipped: scan.skipped.length,
    }),
  ];
}
