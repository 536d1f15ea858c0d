import { analyse } from '../../../core/analysis/analyse';
import { declarationOf, memberOf, needsName } from '../../../core/contract/member';
import type { ClassProgress } from '../../../core/contract/progress';
import { reachOfValue, runsOn } from '../../../core/contract/runs-on';
import { pinOf, wireOf } from '../../../core/flow/flow';
import { labelOfWire } from '../../../core/flow/steps';
import { passageOf } from '../../../core/import/passage';
import { classOf } from '../../../core/project/classes';
import { detailsOf, linksOf } from '../../../core/project/requirements';
import type { Assessment } from '../../../core/rules/finding';
import type { PlainId, Translator } from '../../../messages/translator';
import { LINK_KINDS, type Link } from '../../../schemas/link';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import type { ContractPage } from './contract-page';
import { type Fold, joined, type ReportCell, type ReportLine, type Span, type SpanStyle, styled } from './report';
import { label, listedLines, needLine, problemLines, sourceText, waiverLines } from './wording';

const USER_LABELS = { reads: 'readBy', writes: 'changedBy', calls: 'calledBy' } as const;

export const labelled = (t: Translator, id: PlainId, line: ReportLine): ReportLine[] =>
  line.some(Boolean) ? [[label(t, id), ...line]] : [];

/** A number that a rule states is a value too, and a value is one even before it has a name. */
export function groupOfCard(project: Project, card: Assessment): 'values' | 'functions' | 'responsibilities' {
  const member = memberOf(project, card.requirement.id);
  if (member) return member.isFunction ? 'functions' : 'values';
  return needsName(project, card) ? 'values' : 'responsibilities';
}

/** A card's declaration and its value. The line is empty for a responsibility. */
export function declarationLine({ project, t }: ContractPage, card: Assessment): ReportLine {
  const member = memberOf(project, card.requirement.id);
  if (!member) return needsName(project, card) ? [styled('guess', t('member.needs-name'))] : [];
  const value = member.value ? [member.isFunction ? ' · ' : ' = ', styled('strong', member.value)] : [];
  return [styled('code', declarationOf(member)), ...value];
}

/** A replicated value is protected. Other code goes through these, so that its RepNotify also runs on the server. */
export function accessorLines({ project, drafts }: ContractPage, { requirement }: Assessment): ReportLine[] {
  const holder = classOf(project, requirement);
  const member = memberOf(project, requirement.id);
  const names = holder && member && drafts.get(holder)?.accessors.get(member.symbol);
  return names ? [[styled('quiet', names.join(' · '))]] : [];
}

export function memberCell(page: ContractPage, card: Assessment): ReportCell {
  const { project, t } = page;
  const { id, placedIn } = card.requirement;
  const declaring = project.requirements.get(memberOf(project, id)?.declaredBy ?? id);
  const parent = declaring && declaring.placedIn !== placedIn ? classOf(project, declaring) : undefined;
  const note = parent
    ? t('member.overrides', parent)
    : declaring && declaring.id !== id && t('member.shared', declaring);
  return [declarationLine(page, card), ...(note ? [[styled('quiet', note)]] : accessorLines(page, card))];
}

/** How a value replicates or where a function runs, marked as a guess unless a person set the needs behind it. */
export function networkLine({ project, t }: ContractPage, card: Assessment): ReportLine {
  const { certainty, needs } = card;
  const isValue = groupOfCard(project, card) === 'values';
  const [reach, machine] = isValue ? [reachOfValue(project, card)] : [undefined, runsOn(project, card)];
  const wording = reach ? t(`contract.reach.${reach}`) : machine && t(`contract.runs-on.${machine}`);
  if (!wording) return [];
  const restsOnAudience = reach ? reach !== 'constant' : needs.kind === 'event' || needs.kind === 'display';
  const isSet = certainty.kind === 'set' && (!restsOnAudience || certainty.seenBy === 'set');
  return [isSet ? wording : styled('guess', t('contract.guess', { value: wording }))];
}

/** What a value that changes must outlast, and whether a client asks for the change. */
export function lifetimeLines({ project, t }: ContractPage, card: Assessment): ReportLine[] {
  const { needs } = card;
  if (needs.kind !== 'data' || reachOfValue(project, card) === 'constant') return [];
  return [
    ...labelled(t, 'contract.column.lasts', needLine(card, 'lasts', t)),
    ...(needs.reconnect ? [[t('contract.survives-reconnect')]] : []),
    ...(needs.changedBy === 'client' ? labelled(t, 'contract.column.changedBy', needLine(card, 'changedBy', t)) : []),
  ];
}

/** How a link crosses the network, if it does, with the RPC to call. */
export function hopLine(page: ContractPage, link: Link, here: ProjectClass | undefined): ReportLine {
  const { project, t } = page;
  const [from, to] = [link.from, link.to].map((id) => analyse(project).cards.get(id));
  const wire = from && to && wireOf(link, pinOf(project, from), pinOf(project, to));
  if (!wire?.hop || wire.hop === 'local') return [];
  const [rpc] = wire.hop === 'broken' ? [] : page.carrierLinks(link.to, here, link.from);
  const hop = t(labelOfWire(wire));
  if (rpc) return [styled('quiet', t('contract.label', { label: hop })), rpc];
  return [styled(wire.hop === 'broken' ? 'error' : 'quiet', hop)];
}

/** Whom a card reads, writes and calls, who does so to it, and the RPCs that lead to it. */
export function linkLines(page: ContractPage, requirement: Requirement): ReportLine[] {
  const { project, t } = page;
  const { id } = requirement;
  const here = classOf(project, requirement);
  const target = (link: Link): ReportLine => {
    const whose = link.otherPlayer ? [styled('quiet', t('contract.link.other-player'))] : [];
    const notes = listedLines(t, [whose, hopLine(page, link, here)]);
    return [...page.cardLink(link.to, here), ...(notes.length > 0 ? [' (', ...notes, ')'] : [])];
  };
  const byKind = LINK_KINDS.flatMap((kind) => {
    const links = linksOf(project, id).filter((link) => link.kind === kind);
    const targets = links.filter(({ from }) => from === id).map(target);
    const users = links.filter(({ to }) => to === id).map(({ from }) => page.cardLink(from, here));
    return [
      ...labelled(t, `contract.link.${kind}`, listedLines(t, targets)),
      ...labelled(t, `contract.column.${USER_LABELS[kind]}`, listedLines(t, users)),
    ];
  });
  const carriers = page.carrierLinks(id, here).map((span) => [span]);
  return [...byKind, ...labelled(t, 'contract.link.through', listedLines(t, carriers))];
}

/** A card's text, with a value that no declaration shows. */
export function textLine(project: Project, { id, text, value }: Requirement): ReportLine {
  return value && !memberOf(project, id) ? [text, ' · ', styled('strong', value)] : [text];
}

function detailsFold({ project, t }: ContractPage, { id }: Requirement): Fold[] {
  const lines = detailsOf(project, id).map((each) => [styled('quiet', each.id), ' ', ...textLine(project, each)]);
  return lines.length > 0 ? [{ summary: t('contract.details', { count: lines.length }), lines }] : [];
}

/** Where a card comes from, and its passage if that says more than the card. */
function sourceFold({ project, t }: ContractPage, requirement: Requirement): Fold[] {
  const trail = sourceText(project, requirement);
  if (!trail) return [];
  const { before = '', text = requirement.text, after = '' } = passageOf(project, requirement) ?? {};
  const saysMore = (before + after).trim() !== '' || text !== requirement.text;
  const passage = saysMore ? [[styled('quiet', before), text, styled('quiet', after)]] : [];
  return [{ summary: t('contract.column.source'), lines: [[styled('quiet', trail)], ...passage], isAside: true }];
}

/** What sets a card apart from the rest of its class: its own assignee, its status and its signature. */
export function standingLine({ project, signed, t }: ContractPage, requirement: Requirement): ReportLine {
  const { id, owner, status = 'proposed' } = requirement;
  const isReassigned = owner && owner !== classOf(project, requirement)?.owner;
  return joined([
    ...(isReassigned ? labelled(t, 'contract.column.owner', [owner]) : []),
    status === 'proposed' ? [] : [styled(status === 'agreed' ? 'good' : 'warning', t(`status.${status}`))],
    signed.get(id) ?? [],
  ]);
}

export function requirementCell(page: ContractPage, card: Assessment): ReportCell {
  const { project, t } = page;
  const { requirement } = card;
  const lines = [
    textLine(project, requirement),
    joined(linkLines(page, requirement)),
    standingLine(page, requirement),
    ...problemLines(card, t),
    ...waiverLines(card, t),
  ];
  const folds = [...detailsFold(page, requirement), ...sourceFold(page, requirement)];
  return [...lines.filter(({ length }) => length > 0), ...folds];
}

const PROGRESS_STYLES: Readonly<Record<ClassProgress, SpanStyle>> = {
  'not-started': 'quiet',
  stub: 'warning',
  'partly-built': 'warning',
  built: 'good',
  drifted: 'error',
  unchecked: 'quiet',
};

export function progressLine(state: ClassProgress | undefined, t: Translator): Span[] {
  return state ? [styled(PROGRESS_STYLES[state], t(`progress.${state}`))] : [];
}
