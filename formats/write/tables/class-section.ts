import { analyse } from '../../../core/analysis/analyse';
import { dutiesOf } from '../../../core/analysis/duties-of';
import { groupBy, idsOf } from '../../../core/collections';
import type { ClassGroup } from '../../../core/contract/contract';
import { memberOf } from '../../../core/contract/member';
import { columnsOf } from '../../../core/contract/table-columns';
import { factsOf } from '../../../core/project/class-facts';
import { classById, classOf } from '../../../core/project/classes';
import { statedPurposeOf } from '../../../core/project/framework';
import { attachmentsOf, childrenOf, inherited, lineageOf, partsAttachedTo } from '../../../core/project/hierarchy';
import { pinnedMapsOf } from '../../../core/project/maps';
import type { Assessment } from '../../../core/rules/finding';
import { FACTS, isGameMode } from '../../../core/unreal/facts';
import type { PlainId } from '../../../messages/translator';
import { own } from '../../../schemas/json';
import type { ProjectClass } from '../../../schemas/project-class';
import type { CarrierRpc } from '../cpp/class-draft';
import { modulesComment, overridesOf, sourceIncludes } from '../cpp/class-files';
import { spaced } from '../cpp/cpp-text';
import { blueprintChecklist } from './blueprint-checklist';
import {
  accessorLines,
  declarationLine,
  groupOfCard,
  hopLine,
  labelled,
  lifetimeLines,
  memberCell,
  networkLine,
  progressLine,
  requirementCell,
} from './card-cells';
import type { ContractPage } from './contract-page';
import { defaultClassLines, whereItLives } from './overview-tables';
import {
  joined,
  paragraph,
  type ReportBlock,
  type ReportCell,
  type ReportLine,
  type ReportRow,
  type ReportTable,
  type Section,
  styled,
  withoutEmptyColumns,
} from './report';
import { column, listed, listedLines } from './wording';

const unlessEmpty = (table: ReportTable): ReportBlock[] => (table.rows.length > 0 ? [table] : []);
const withHeading = (text: string, blocks: ReportBlock[]): ReportBlock[] =>
  blocks.length > 0 ? [{ type: 'subheading', text }, ...blocks] : [];
const cellOf = (...lines: ReportLine[]): ReportCell => lines.filter(({ length }) => length > 0);

/** The first line of its header, or else what it is in place of C++. */
export function declarationOfClass(page: ContractPage, holder: ProjectClass): ReportLine {
  const draft = page.drafts.get(holder);
  if (!draft) return holder.blueprint ? [page.t('contract.blueprint', holder)] : [];
  const parents = draft.parents.map((name) => `public ${name}`).join(', ');
  return [styled('code', `${draft.isStruct ? 'struct' : 'class'} ${draft.name} : ${parents}`)];
}

/** A class's relations with other classes, from both ends. */
export function relationLines(page: ContractPage, holder: ProjectClass): ReportLine[] {
  const { project, t } = page;
  const named = (field: 'parent' | 'possessedBy' | 'ownedBy'): ProjectClass[] =>
    [classById(project, inherited(project, holder, field)) ?? []].flat();
  const relations: [PlainId, readonly ProjectClass[]][] = [
    ['contract.relation.parent', named('parent')],
    ['contract.relation.children', childrenOf(project, holder)],
    ['contract.relation.possessedBy', named('possessedBy')],
    ['contract.relation.possesses', project.classes.filter(({ possessedBy }) => possessedBy === holder.id)],
    ['contract.relation.ownedBy', named('ownedBy')],
    ['contract.relation.owns', project.classes.filter(({ ownedBy }) => ownedBy === holder.id)],
    ['contract.relation.attachedTo', attachmentsOf(project, holder)],
    ['contract.relation.has', partsAttachedTo(project, holder)],
  ];
  const maps = pinnedMapsOf(project, holder).map(({ name }) => name);
  return [
    ...relations.flatMap(([id, classes]) => {
      const links = classes.map((each) => [page.classLink(each)]);
      return labelled(t, id, listedLines(t, links));
    }),
    ...labelled(t, 'contract.section.maps', [listed(t, maps)]),
  ];
}

function introduction(page: ContractPage, holder: ProjectClass): ReportBlock[] {
  const { project, contract, t } = page;
  const roster = isGameMode(FACTS[holder.base]) ? defaultClassLines(project, holder) : [];
  const lines = [
    joined([declarationOfClass(page, holder), [statedPurposeOf(project, holder, t)]]),
    joined([
      ...labelled(t, 'contract.column.owner', holder.owner ? [styled('strong', holder.owner)] : []),
      progressLine(contract.progress?.classes.get(holder.id)?.state, t),
      [styled('quiet', whereItLives(project, holder, t).join(' · '))],
      ...relationLines(page, holder),
    ]),
    joined(roster),
  ];
  return lines.filter(({ length }) => length > 0).map((line) => paragraph(...line));
}

/** What an RPC that serves a card of its own or of another class has to do. */
export function carrierLine(page: ContractPage, holder: ProjectClass, { kind, target }: CarrierRpc): ReportLine {
  return [page.t('contract.label', { label: page.t(`contract.carrier.${kind}`) }), ...page.cardLink(target.id, holder)];
}

function carrierRow(page: ContractPage, holder: ProjectClass, rpc: CarrierRpc): ReportRow {
  const { t } = page;
  const callers = rpc.callers.map((id) => page.cardLink(id, holder));
  return {
    cells: [
      [[styled('code', `void ${rpc.name}(${rpc.parameters})`)]],
      [carrierLine(page, holder, rpc), ...labelled(t, 'contract.column.calledBy', listedLines(t, callers))],
      t(`contract.carrier.${rpc.kind}.runs-on`),
      '',
      '',
    ],
  };
}

/** The values, functions and responsibilities among some cards, as tables whose last columns line up. */
function memberTables(page: ContractPage, cards: readonly Assessment[], rpcs: readonly ReportRow[]): ReportBlock[] {
  const { project, contract, t } = page;
  const groups = groupBy(cards.slice(0, contract.mostRows), (card) => groupOfCard(project, card));
  return (['values', 'functions', 'responsibilities'] as const).flatMap((group) => {
    const title = t(`contract.section.${group}`);
    const hasMembers = group !== 'responsibilities';
    const rows = (groups.get(group) ?? []).map((card): ReportRow => {
      const { requirement } = card;
      const cells = [
        ...(hasMembers ? [memberCell(page, card)] : []),
        requirementCell(page, card),
        cellOf(networkLine(page, card), ...lifetimeLines(page, card)),
        cellOf(progressLine(contract.progress?.cards.get(requirement.id), t)),
        [[styled('quiet', requirement.id)]],
      ];
      return { cells, anchor: page.anchorOf(requirement) };
    });
    const columns = [
      ...(hasMembers ? [{ title, width: 36 }, column(t, 'text', 60)] : [{ title, width: 96 }]),
      column(t, group === 'values' ? 'replication' : 'runs-on', 21),
      column(t, 'progress', 13),
      column(t, 'id', 8),
    ];
    const all = group === 'functions' ? [...rows, ...rpcs] : rows;
    return unlessEmpty(withoutEmptyColumns({ type: 'table', title, columns, rows: all }));
  });
}

function rowsTable({ project, t }: ContractPage, holder: ProjectClass): ReportTable {
  const members = holder.rows ? columnsOf(project, holder) : [];
  const columns = [t('field.rows'), ...members.map(({ symbol }) => symbol)].map((title) => ({ title, width: 18 }));
  const rows = (holder.rows ?? []).map(({ name, values }) => ({
    cells: [name, ...members.map(({ key, value }) => String(own(values, key) ?? value))],
  }));
  return { type: 'table', title: t('contract.section.rows'), columns, rows };
}

export interface SharedDuty {
  readonly name: string;
  readonly wording: string;
  /** The members and the ids of the cards that call for it. */
  readonly subjects: ReportLine;
}

/** Each duty of some cards once. */
export function sharedDuties({ project, t }: ContractPage, cards: readonly Assessment[]): SharedDuty[] {
  const duties = cards.flatMap(({ requirement: { id } }) => dutiesOf(project, id).map((duty) => ({ duty, id })));
  return [...groupBy(duties, ({ duty }) => duty.id)].map(([name, uses]) => {
    const names = new Set(uses.map(({ id }) => memberOf(project, id)?.symbol ?? id));
    const subjects = [...names].map((each) => [styled('code', each)]);
    return { name, wording: t(`duty.${name}`), subjects: listedLines(t, subjects) };
  });
}

function dutiesTable(page: ContractPage, cards: readonly Assessment[]): ReportTable {
  const { t } = page;
  const title = t('contract.section.duties');
  return {
    type: 'table',
    title,
    columns: [{ title, width: 66 }, column(t, 'for', 30), column(t, 'duty', 29)],
    rows: sharedDuties(page, cards).map(({ name, wording, subjects }) => ({
      cells: [wording, [subjects], [[styled('quiet', name)]]],
    })),
  };
}

/** The includes, the constructor and the engine's functions, which follow from the contract alone. */
function setupCode({ drafts, t }: ContractPage, holder: ProjectClass, isOpen: boolean): ReportBlock[] {
  const draft = drafts.get(holder);
  if (!draft) return [];
  const definitions = [...overridesOf(draft).map(({ definition }) => definition), ...draft.engineDefinitions];
  const lines = spaced([modulesComment(draft, t), sourceIncludes(draft), ...definitions]);
  return lines.length > 0 ? [{ type: 'code', summary: t('contract.section.setup'), lines, isOpen }] : [];
}

/** A class that is exported alone repeats what its parents hold, since their pages are not there. */
function inheritedTables(page: ContractPage, holder: ProjectClass): ReportBlock[] {
  const parents = idsOf(lineageOf(page.project, holder).slice(1));
  const cards = analyse(page.project).cards.inOrder.filter((card) => parents.has(card.holder?.classId ?? ''));
  return memberTables(page, cards, []);
}

/** The other end of a link is on another class's page, so its declaration and its text are repeated here. */
function neighboursTable(page: ContractPage, holder: ProjectClass): ReportTable {
  const { project, t } = page;
  const { cards } = analyse(project);
  const rows = project.links.flatMap((link): ReportRow[] => {
    const [from, to] = [cards.get(link.from), cards.get(link.to)];
    const [isOutgoing, isIncoming] = [from, to].map((card) => card?.holder?.classId === holder.id);
    if (!from || !to || isOutgoing === isIncoming) return [];
    const endCell = (card: Assessment): ReportCell => {
      const { id, text } = card.requirement;
      const itsClass = classOf(project, card.requirement);
      if (itsClass === holder) return [page.cardLink(id, holder)];
      const where = itsClass ? page.classLink(itsClass) : t('contract.unplaced');
      return [
        joined([[where], itsClass ? declarationLine(page, card) : []]),
        [styled('quiet', id), ' ', text],
        ...accessorLines(page, card),
      ];
    };
    return [{ cells: [endCell(from), cellOf([t(`link.${link.kind}`)], hopLine(page, link, holder)), endCell(to)] }];
  });
  const columns = [column(t, 'from', 47), column(t, 'link', 31), column(t, 'to', 47)];
  return { type: 'table', title: t('contract.section.neighbours'), columns, rows };
}

/** Builds a class's section, which reads like its header. Exported alone, it repeats what it needs of other classes. */
export function classSection(page: ContractPage, { holder, cards }: ClassGroup): Section {
  const { project, contract, t } = page;
  const isAlone = contract.part?.by === 'class';
  const rpcs = (page.drafts.get(holder)?.carriers ?? []).slice(0, contract.mostRows);
  const members = memberTables(
    page,
    cards,
    rpcs.map((rpc) => carrierRow(page, holder, rpc)),
  );
  return {
    title: holder.name,
    subtitle: holder.base,
    family: factsOf(project, holder).family,
    anchor: page.anchorOf(holder),
    blocks: [
      ...introduction(page, holder),
      ...(members.length > 0 ? members : [paragraph(styled('quiet', t('contract.empty-class')))]),
      ...unlessEmpty(rowsTable(page, holder)),
      ...unlessEmpty(dutiesTable(page, cards.slice(0, contract.mostRows))),
      ...setupCode(page, holder, isAlone),
      ...blueprintChecklist(project, holder, cards.slice(0, contract.mostRows), t),
      ...(isAlone ? withHeading(t('class.inherited'), inheritedTables(page, holder)) : []),
      ...(isAlone ? withHeading(t('contract.section.neighbours'), unlessEmpty(neighboursTable(page, holder))) : []),
    ],
  };
}
