import type { SignatureStatus } from '../../../core/contract/signing';
import { passageOf } from '../../../core/import/passage';
import { classOf } from '../../../core/project/classes';
import { linksOf } from '../../../core/project/requirements';
import { type Assessment, type Finding, openProblems } from '../../../core/rules/finding';
import type { PlainId, Translator } from '../../../messages/translator';
import type { LinkKind } from '../../../schemas/link';
import type { MainNeed, Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { joined, type ReportColumn, type ReportLine, type Span, styled } from './report';

type ReportColumnName<Id = PlainId> = Id extends `contract.column.${infer Name}` ? Name : never;
type WordedNeed = MainNeed | 'changedBy';

/** A longer list of ids is truncated, and ends with the number left out. */
const MAX_LISTED = 40;
const MARKS = { error: '✕', warning: '▲', info: 'i' };

export const column = (t: Translator, name: ReportColumnName, width: number): ReportColumn => ({
  title: t(`contract.column.${name}`),
  csvTitle: name === 'owner' ? t('contract.csv.owner') : undefined,
  width,
});

export const label = (t: Translator, id: PlainId): Span => styled('quiet', t('contract.label', { label: t(id) }));

export function listed(t: Translator, items: readonly string[]): string {
  const more = items.length > MAX_LISTED ? ` ${t('contract.more', { count: items.length - MAX_LISTED })}` : '';
  return t('contract.list', { items: items.slice(0, MAX_LISTED) }) + more;
}

/** As `listed`, for items that have styles or links. */
export function listedLines(t: Translator, items: readonly ReportLine[]): ReportLine {
  const more = items.length > MAX_LISTED ? [` ${t('contract.more', { count: items.length - MAX_LISTED })}`] : [];
  return [...joined(items.slice(0, MAX_LISTED), t('contract.list', { items: ['', ''] })), ...more];
}

export function needId({ kind, about, seenBy, lasts, changedBy }: Needs, name: WordedNeed): PlainId | undefined {
  switch (name) {
    case 'kind':
      return kind && `need.kind.${kind}`;
    case 'about':
      return about && `need.about.${about}`;
    case 'seenBy':
      return seenBy && `need.seenBy.${seenBy}`;
    case 'lasts':
      return lasts && `need.lasts.${lasts}`;
    case 'changedBy':
      return changedBy && `need.changedBy.${changedBy}`;
  }
}

/** Describes a need, and marks it as a guess if nobody has confirmed it. The line is empty if the need is unknown. */
export function needLine({ needs, certainty }: Assessment, name: WordedNeed, t: Translator): ReportLine {
  const id = needId(needs, name);
  if (!id) return [];
  return [certainty[name] === 'set' ? t(id) : styled('guess', t('contract.guess', { value: t(id) }))];
}

export function severitySpan({ severity }: Finding, t: Translator): Span {
  return styled(severity === 'info' ? 'quiet' : severity, `${MARKS[severity]} ${t(`severity.${severity}`)}`);
}

export function findingLine(finding: Finding, t: Translator): ReportLine {
  return [severitySpan(finding, t), t('contract.label', { label: '' }), t(finding.message)];
}

/** Notes are left out, as they ask nothing of the team. */
export function problemLines(card: Assessment, t: Translator): ReportLine[] {
  const { unchecked } = card;
  const lines = openProblems(card).map((finding) => findingLine(finding, t));
  return unchecked
    ? [...lines, [styled('guess', t('contract.unchecked', { question: t(`need.${unchecked}`) }))]]
    : lines;
}

export function waiverLines({ requirement }: Assessment, t: Translator): ReportLine[] {
  return (requirement.waivers ?? []).map(({ rule, reason }) => [t('contract.waived', { rule, reason })]);
}

/** The cards that read, write or call this one, each with its class. */
export function usersOf(project: Project, id: string, kind: LinkKind): string[] {
  return linksOf(project, id)
    .filter((link) => link.to === id && link.kind === kind)
    .map(({ from }) => {
      const user = project.requirements.get(from);
      const holder = user && classOf(project, user);
      return holder ? `${from} (${holder.name})` : from;
    });
}

export function sourceText(project: Project, requirement: Requirement): string {
  const passage = passageOf(project, requirement);
  const trail = passage ? [passage.documentName, passage.headings.at(-1)] : [requirement.section];
  return trail.filter(Boolean).join(' › ');
}

/** Maps the id of each signed card to its signature, or to a warning if it has changed since. */
export function signedLines(signings: readonly SignatureStatus[], t: Translator): Map<string, ReportLine> {
  const lines = new Map<string, ReportLine>();
  for (const { signature, cards, changed, added } of signings) {
    if (!signature) continue;
    for (const id of cards) lines.set(id, [styled('good', `✓ ${signature.name}, ${signature.date}`)]);
    for (const id of [...changed, ...added]) lines.set(id, [styled('warning', t('contract.signing.changed'))]);
  }
  return lines;
}
