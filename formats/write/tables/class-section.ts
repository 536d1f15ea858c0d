import type { ClassGroup, Contract } from '../../../core/contract/contract';
import { dutiesOf } from '../../../core/duties/duties-of';
import { instanceCount } from '../../../core/engine/instances';
import type { Assessment } from '../../../core/judge/analysis';
import { carrierOf, classOf, factsOf } from '../../../core/project/classes';
import { gameModeOf } from '../../../core/project/roster';
import type { PlainId, Translator } from '../../../messages/translator';
import type { Kind } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { CardsTable } from './cards-table';
import { rosterLines, whereItLives } from './placement-table';
import { type Block, type Cell, paragraph, type Section, styled, type Table } from './report';
import { column, label, listed } from './wording';

/** The page of a single class groups its cards by kind. */
const CHAPTERS: readonly (readonly [title: PlainId, kinds: readonly (Kind | undefined)[]])[] = [
  ['contract.section.values', ['data']],
  ['contract.section.calls', ['input', 'action', 'event']],
  ['contract.section.rules', ['rule']],
  ['contract.section.display', ['display']],
  ['contract.section.other', [undefined]],
];

const headed = (table: Table): Block[] =>
  table.rows.length > 0 ? [{ type: 'subheading', text: table.title }, table] : [];

function factBlocks(project: Project, holder: ProjectClass, t: Translator): Block[] {
  const actor = carrierOf(project, holder);
  const facts = [
    ...(actor === holder ? [] : [t('contract.attached', { carrier: actor.name })]),
    ...whereItLives(project, holder, t),
    t('contract.instances', { count: instanceCount(factsOf(project, holder), project.game) }),
  ];
  const owner = holder.owner ? [' · ', label(t, 'contract.column.owner'), styled('strong', holder.owner)] : [];
  const roster = holder === gameModeOf(project) ? rosterLines(project) : [];
  const blocks = [paragraph(t(`base.${holder.base}.summary`), ' ', styled('quiet', facts.join(' · ')), ...owner)];
  return roster.length > 0 ? [...blocks, { type: 'list', lines: roster }] : blocks;
}

/** Each duty once, with the cards that call for it. */
function dutiesTable(project: Project, cards: readonly Assessment[], t: Translator): Table {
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
function neighboursTable(project: Project, holder: ProjectClass, t: Translator): Table {
  const endOf = (id: string): { isHere: boolean; cell: Cell } => {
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
    ? CHAPTERS.flatMap(([title, kinds]) => headed(tableOf(t(title), ofKinds(kinds))))
    : [tableOf(holder.name, cards)];
  return {
    title: holder.name,
    subtitle: holder.base,
    family: factsOf(project, holder).family,
    blocks: [
      ...factBlocks(project, holder, t),
      ...(cards.length > 0 ? tables : [paragraph(styled('quiet', t('contract.empty-class')))]),
      ...headed(dutiesTable(project, cards.slice(0, mostRows), t)),
      ...(isSingleClass ? headed(neighboursTable(project, holder, t)) : []),
    ],
  };
}
