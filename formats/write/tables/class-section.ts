import { dutiesOf } from '../../../core/analysis/duties-of';
import type { ClassGroup, Contract } from '../../../core/contract/contract';
import { memberOf } from '../../../core/contract/member';
import { ownerOf } from '../../../core/contract/owners';
import { factsOf, owningActor } from '../../../core/project/class-facts';
import { classOf } from '../../../core/project/classes';
import { linksOf } from '../../../core/project/requirements';
import { classForAnswer, gameModeOf } from '../../../core/project/roster';
import type { Assessment } from '../../../core/rules/finding';
import { isOneClass } from '../../../core/unreal/decision-tree';
import { instanceCount } from '../../../core/unreal/instances';
import type { PlainId, Translator } from '../../../messages/translator';
import { LINK_KINDS } from '../../../schemas/link';
import type { Kind } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { defaultClassLines, whereItLives } from './overview-tables';
import {
  paragraph,
  type ReportBlock,
  type ReportCell,
  type ReportLine,
  type ReportTable,
  type Section,
  styled,
  withoutEmptyColumns,
} from './report';
import {
  column,
  label,
  listed,
  needLine,
  problemLines,
  signedLines,
  sourceText,
  usersOf,
  waiverLines,
} from './wording';

type CardsTable = (title: string, cards: readonly Assessment[]) => ReportTable;

const USER_LABELS = { reads: 'readBy', writes: 'changedBy', calls: 'calledBy' } as const;

const labelled = (t: Translator, id: PlainId, line: ReportLine): ReportLine[] =>
  line.some(Boolean) ? [[label(t, id), ...line]] : [];

function memberCell(project: Project, id: string): ReportCell {
  const { symbol, type, value } = memberOf(project, id);
  const declaration = styled('code', type === 'void' ? `void ${symbol}()` : `${type} ${symbol}`);
  return value ? [[declaration], [styled('strong', value)]] : [[declaration]];
}

function needsCell(card: Assessment, t: Translator): ReportCell {
  const kind = needLine(card, 'kind', t);
  return [
    ...(kind.length > 0 ? [kind] : []),
    ...(['seenBy', 'lasts', 'changedBy'] as const).flatMap((name) =>
      labelled(t, `contract.column.${name}`, needLine(card, name, t)),
    ),
  ];
}

function linksCell(project: Project, id: string, t: Translator): ReportCell {
  const outgoing = linksOf(project, id).filter(({ from }) => from === id);
  return LINK_KINDS.flatMap((kind) => {
    const targets = outgoing.filter((link) => link.kind === kind).map(({ to }) => to);
    return [
      ...labelled(t, `contract.column.${USER_LABELS[kind]}`, [listed(t, usersOf(project, id, kind))]),
      ...labelled(t, `contract.link.${kind}`, [listed(t, targets)]),
    ];
  });
}

function suggestion(project: Project, { answer: { best } }: Assessment, t: Translator): ReportCell {
  if (!isOneClass(best)) return '';
  return [[styled('guess', t('contract.suggested', { name: classForAnswer(project, best)?.name ?? best }))]];
}

/** Builds a contract's card tables for a page. Related facts share a cell, so that a row fits the page's width. */
export function cardsTableOf({ project, signings, mostRows }: Contract, t: Translator): CardsTable {
  const signed = signedLines(signings, t);
  const columns = [
    column(t, 'id', 10),
    column(t, 'text', 38),
    column(t, 'symbol', 30),
    column(t, 'needs', 28),
    column(t, 'links', 28),
    column(t, 'duties', 19),
    column(t, 'owner', 15),
    column(t, 'status', 16),
    column(t, 'problems-waivers', 34),
    column(t, 'source', 17),
  ];
  const cellsOf = (card: Assessment): ReportCell[] => {
    const { requirement } = card;
    const { id, text, skip, status = 'proposed' } = requirement;
    const signedLine = signed.get(id);
    const source = sourceText(project, requirement);
    return [
      id,
      text,
      classOf(project, requirement) ? memberCell(project, id) : skip ? '' : suggestion(project, card, t),
      skip ? '' : needsCell(card, t),
      linksCell(project, id, t),
      dutiesOf(project, id).map((duty) => [styled('code', duty.id)]),
      ownerOf(project, requirement),
      [[t(`status.${status}`)], ...(signedLine ? [signedLine] : [])],
      [...problemLines(card, t), ...waiverLines(card, t)],
      source && [[styled('quiet', source)]],
    ];
  };
  return (title, cards) =>
    withoutEmptyColumns({
      type: 'table',
      title,
      columns,
      rows: cards.slice(0, mostRows).map((card) => ({ cells: cellsOf(card) })),
    });
}

/** The page of a single class groups its cards by kind. */
const CARD_GROUPS: readonly (readonly [title: PlainId, kinds: readonly (Kind | undefined)[]])[] = [
  ['contract.section.values', ['data']],
  ['contract.section.calls', ['input', 'action', 'event']],
  ['contract.section.rules', ['rule']],
  ['contract.section.display', ['display']],
  ['contract.section.other', [undefined]],
];

const withHeading = (table: ReportTable): ReportBlock[] =>
  table.rows.length > 0 ? [{ type: 'subheading', text: table.title }, table] : [];

function factBlocks(project: Project, holder: ProjectClass, t: Translator): ReportBlock[] {
  const actor = owningActor(project, holder);
  const facts = [
    ...(actor === holder ? [] : [t('contract.attached', { actor: actor.name })]),
    ...whereItLives(project, holder, t),
    t('contract.instances', { count: instanceCount(factsOf(project, holder), project.game) }),
  ];
  const owner = holder.owner ? [' · ', label(t, 'contract.column.owner'), styled('strong', holder.owner)] : [];
  const roster = holder === gameModeOf(project) ? defaultClassLines(project) : [];
  const blocks = [paragraph(t(`base.${holder.base}.summary`), ' ', styled('quiet', facts.join(' · ')), ...owner)];
  return roster.length > 0 ? [...blocks, { type: 'list', lines: roster }] : blocks;
}

/** Each duty once, with the cards that call for it. */
function dutiesTable(project: Project, cards: readonly Assessment[], t: Translator): ReportTable {
  const duties = new Map<string, { name: string; ids: string[] }>();
  for (const { requirement } of cards) {
    for (const { id, message } of dutiesOf(project, requirement.id)) {
      const wording = t(message);
      if (!duties.get(wording)?.ids.push(requirement.id)) duties.set(wording, { name: id, ids: [requirement.id] });
    }
  }
  return {
    type: 'table',
    title: t('contract.section.duties'),
    columns: [column(t, 'duty', 22), column(t, 'to-do', 110), column(t, 'for', 36)],
    rows: [...duties].map(([wording, { name, ids }]) => ({
      cells: [[[styled('code', name)]], wording, listed(t, ids)],
    })),
  };
}

/** The other end of a link is on another class's page, so its text is repeated here. */
function neighboursTable(project: Project, holder: ProjectClass, t: Translator): ReportTable {
  const endOf = (id: string): { isHere: boolean; cell: ReportCell } => {
    const requirement = project.requirements.get(id);
    const itsClass = requirement && classOf(project, requirement);
    const where = itsClass ? styled('code', itsClass.name) : t('contract.unplaced');
    return { isHere: itsClass === holder, cell: [[where, ' ', styled('quiet', id), ' ', requirement?.text ?? '']] };
  };
  const rows = project.links.flatMap((link) => {
    const [from, to] = [endOf(link.from), endOf(link.to)];
    return from.isHere === to.isHere ? [] : [{ cells: [from.cell, t(`link.${link.kind}`), to.cell] }];
  });
  const columns = [column(t, 'from', 70), column(t, 'link', 10), column(t, 'to', 70)];
  return { type: 'table', title: t('contract.section.neighbours'), columns, rows };
}

/**
 * Builds a class's section of the contract. If the class is exported alone, its cards are grouped by kind and its links
 * are listed.
 */
export function classSection(
  { project, part, mostRows }: Contract,
  { holder, cards }: ClassGroup,
  tableOf: CardsTable,
  t: Translator,
): Section {
  const isSingleClass = part?.by === 'class';
  const ofKinds = (kinds: readonly (Kind | undefined)[]): Assessment[] =>
    cards.filter(({ needs }) => kinds.includes(needs.kind));
  const tables = isSingleClass
    ? CARD_GROUPS.flatMap(([title, kinds]) => withHeading(tableOf(t(title), ofKinds(kinds))))
    : [tableOf(holder.name, cards)];
  return {
    title: holder.name,
    subtitle: holder.base,
    family: factsOf(project, holder).family,
    blocks: [
      ...factBlocks(project, holder, t),
      ...(cards.length > 0 ? tables : [paragraph(styled('quiet', t('contract.empty-class')))]),
      ...withHeading(dutiesTable(project, cards.slice(0, mostRows), t)),
      ...(isSingleClass ? withHeading(neighboursTable(project, holder, t)) : []),
    ],
  };
}
