import { analyse } from '../../../core/analysis/analyse';
import { dutiesOf } from '../../../core/analysis/duties-of';
import { suggestionFor } from '../../../core/analysis/suggest';
import { idsOf } from '../../../core/collections';
import type { ClassGroup, Contract } from '../../../core/contract/contract';
import { declarationOf, memberOf, needsName } from '../../../core/contract/member';
import { ownerOf } from '../../../core/contract/owners';
import { columnsOf } from '../../../core/contract/table-columns';
import { factsOf } from '../../../core/project/class-facts';
import { classById, classOf, purposeOf } from '../../../core/project/classes';
import { conditionsOf } from '../../../core/project/conditions';
import { attachmentsOf, inherited, lineageOf } from '../../../core/project/hierarchy';
import { pinnedMapsOf } from '../../../core/project/maps';
import { detailsOf, linksOf } from '../../../core/project/requirements';
import type { Assessment } from '../../../core/rules/finding';
import { FACTS, isGameMode } from '../../../core/unreal/facts';
import { instanceCount } from '../../../core/unreal/instances';
import type { PlainId, Translator } from '../../../messages/translator';
import { own } from '../../../schemas/json';
import { LINK_KINDS } from '../../../schemas/link';
import type { Kind } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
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

function memberCell(project: Project, card: Assessment, t: Translator): ReportCell {
  const { id, value } = card.requirement;
  const member = memberOf(project, id);
  const shownValue = member ? member.value : value;
  const valueLines = shownValue ? [[styled('strong', shownValue)]] : [];
  if (!member) {
    const isUnnamed = needsName(project, card);
    const note = isUnnamed ? styled('guess', t('member.needs-name')) : styled('quiet', t('member.responsibility'));
    return [[note], ...valueLines];
  }
  return [
    [styled('code', declarationOf(member))],
    ...valueLines,
    ...(member.declaredBy === id ? [] : [[styled('quiet', t('member.shared', { id: member.declaredBy }))]]),
  ];
}

/** A card's title if a person gave it one, then its text, then its details. */
function textCell(project: Project, { id, title, text }: Requirement): ReportCell {
  const details = detailsOf(project, id).map(
    (each): ReportLine => [
      styled('quiet', each.id),
      ' ',
      each.text,
      ...(each.value ? [' ', styled('strong', each.value)] : []),
    ],
  );
  return title || details.length > 0 ? [...(title ? [[styled('strong', title)]] : []), [text], ...details] : text;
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
    const targets = outgoing
      .filter((link) => link.kind === kind)
      .map(({ to, otherPlayer }) => (otherPlayer ? t('link.of-other-player', { id: to }) : to));
    return [
      ...labelled(t, `contract.column.${USER_LABELS[kind]}`, [listed(t, usersOf(project, id, kind))]),
      ...labelled(t, `contract.link.${kind}`, [listed(t, targets)]),
    ];
  });
}

function suggestion(project: Project, card: Assessment, t: Translator): ReportCell {
  const best = suggestionFor(project, card)?.target;
  return best
    ? [[styled('guess', t('contract.suggested', { name: typeof best === 'string' ? best : best.name }))]]
    : '';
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
    const { id, skip, status = 'proposed' } = requirement;
    const signedLine = signed.get(id);
    const source = sourceText(project, requirement);
    return [
      id,
      textCell(project, requirement),
      classOf(project, requirement) ? memberCell(project, card, t) : skip ? '' : suggestion(project, card, t),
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

/** Who the class derives from, is possessed or owned by and is attached to, and where it is used. */
function relationFacts(project: Project, holder: ProjectClass, t: Translator): string[] {
  const named = (['parent', 'possessedBy', 'ownedBy'] as const).flatMap((field) => {
    const other = classById(project, inherited(project, holder, field));
    return other ? t(`contract.relation.${field}`, other) : [];
  });
  const owners = attachmentsOf(project, holder).map(({ name }) => name);
  const maps = pinnedMapsOf(project, holder).map(({ name }) => name);
  return [
    ...named,
    ...(owners.length > 0 ? [t('contract.attached', { actor: listed(t, owners) })] : []),
    ...(maps.length > 0 ? [t('contract.on-maps', { maps: listed(t, maps) })] : []),
  ];
}

function factBlocks(project: Project, holder: ProjectClass, t: Translator): ReportBlock[] {
  const count = instanceCount(factsOf(project, holder), conditionsOf(project, holder).game);
  const facts = [
    ...relationFacts(project, holder, t),
    ...whereItLives(project, holder, t),
    t('contract.instances', { count }),
  ];
  const owner = holder.owner ? [' · ', label(t, 'contract.column.owner'), styled('strong', holder.owner)] : [];
  const roster = isGameMode(FACTS[holder.base]) ? defaultClassLines(project, holder) : [];
  const purpose = purposeOf(holder, t);
  const separator = /[.!?。！？]$/.test(purpose) ? ' ' : ' · ';
  const blocks = [paragraph(purpose, separator, styled('quiet', facts.join(' · ')), ...owner)];
  return roster.length > 0 ? [...blocks, { type: 'list', lines: roster }] : blocks;
}

function rowsTable(project: Project, holder: ProjectClass, t: Translator): ReportTable {
  const members = holder.rows ? columnsOf(project, holder) : [];
  const columns = [t('field.rows'), ...members.map(({ symbol }) => symbol)].map((title) => ({ title, width: 18 }));
  const rows = (holder.rows ?? []).map(({ name, values }) => ({
    cells: [name, ...members.map(({ key, value }) => String(own(values, key) ?? value))],
  }));
  return { type: 'table', title: t('contract.section.rows'), columns, rows };
}

/** A class that is exported alone repeats what its parents hold, since their pages are not there. */
function inheritedTable(project: Project, holder: ProjectClass, tableOf: CardsTable, t: Translator): ReportTable {
  const parents = idsOf(lineageOf(project, holder).slice(1));
  const cards = analyse(project).cards.inOrder.filter((card) => parents.has(card.holder?.classId ?? ''));
  return tableOf(t('class.inherited'), cards);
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
      ...withHeading(rowsTable(project, holder, t)),
      ...(isSingleClass ? withHeading(inheritedTable(project, holder, tableOf, t)) : []),
      ...withHeading(dutiesTable(project, cards.slice(0, mostRows), t)),
      ...(isSingleClass ? withHeading(neighboursTable(project, holder, t)) : []),
    ],
  };
}
