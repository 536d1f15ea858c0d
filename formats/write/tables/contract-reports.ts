import { suggestionFor } from '../../../core/analysis/suggest';
import type { ClassGroup, Contract } from '../../../core/contract/contract';
import { nameOfPart } from '../../../core/contract/part';
import { CARD_PROGRESS } from '../../../core/contract/progress';
import { titleOfCard } from '../../../core/naming/plain-name';
import { factsOf } from '../../../core/project/class-facts';
import type { ClassFolder } from '../../../core/project/class-tree';
import type { Assessment } from '../../../core/rules/finding';
import { hasGuesses } from '../../../core/rules/read-card';
import type { Translator } from '../../../messages/translator';
import { contractSheet } from '../../sheet/contract-sheet';
import { MAX_COMPARED_LENGTH } from '../../sheet/editable-cells';
import { requirementCell } from './card-cells';
import { classSection } from './class-section';
import { ContractPage } from './contract-page';
import { designFigures, figureOf, flowFigures } from './figures';
import { ANCHORS, classesSheet, classTree, foldersOf, summaryOf, titleOfFolder, travelKindsOf } from './glance';
import {
  cardsCell,
  conventionsTable,
  mapsTable,
  placementTable,
  problemsTable,
  signaturesTable,
} from './overview-tables';
import {
  paragraph,
  type Report,
  type ReportBlock,
  type ReportCell,
  type ReportTable,
  type Section,
  styled,
  withoutEmptyColumns,
} from './report';
import { ticketsReport, ticketsSheet } from './tickets';
import { column } from './wording';

const TITLES = { nameOf: titleOfCard };

const sectionOf = (table: ReportTable, anchor?: string): Section[] =>
  table.rows.length > 0 ? [{ title: table.title, anchor, blocks: [table] }] : [];
const sectionWith = (title: string, blocks: ReportBlock[]): Section[] => (blocks.length > 0 ? [{ title, blocks }] : []);
const note = (text: string): ReportBlock => paragraph(styled('quiet', text));

export function titleOf({ project, part }: Contract, t: Translator): string {
  const { name } = project;
  return part ? t('contract.title.part', { name, part: nameOfPart(project, part) }) : t('contract.title', { name });
}

function placementReport(contract: Contract, t: Translator): Report {
  const figures = contract.part ? [] : [figureOf(contract, 'placement', t), figureOf(contract, 'classes', t)];
  return {
    title: t('contract.title.placement', { name: contract.project.name }),
    language: t.language,
    lead: [...summaryOf(contract, t), placementTable(contract, TITLES, t)],
    sections: [
      ...sectionOf(problemsTable(contract, t), ANCHORS.problems),
      ...sectionWith(t('contract.section.diagrams'), figures),
    ],
  };
}

/** The placement table without what the class tree above it has said. */
function holdingsTable(page: ContractPage): ReportTable {
  const { project, contract, t } = page;
  const rows = groupsInTreeOrder(contract)
    .filter(({ cards }) => cards.length > 0)
    .map(({ holder, cards }) => ({
      family: factsOf(project, holder).family,
      cells: [[[page.classLink(holder)]], cardsCell(cards, TITLES, t)],
    }));
  const columns = [column(t, 'class', 24), { ...column(t, 'holds', 101), isInline: true }];
  return { type: 'table', title: t('contract.sheet.placement'), columns, rows, classColumn: 0 };
}

/** Each assignee's cards, counted by how far the code has come with them. */
function progressTable({ progress, part, signings }: Contract, t: Translator): ReportTable {
  const rows = [...(progress?.assignees ?? [])]
    .filter(([name]) => !part || signings.some(({ owner }) => owner === name))
    .map(([name, counts]) => ({
      cells: [name || t('progress.unassigned'), ...CARD_PROGRESS.map((state) => String(counts[state]))],
    }));
  const columns = [
    column(t, 'owner', 30),
    ...CARD_PROGRESS.map((each) => ({ title: t(`progress.${each}`), width: 16 })),
  ];
  return { type: 'table', title: t('contract.column.progress'), columns, rows };
}

/** The cards that are in no class. */
function looseCardsTable(page: ContractPage, title: string, cards: readonly Assessment[]): ReportTable {
  const { project, contract, t } = page;
  const suggested = (card: Assessment): ReportCell => {
    const best = card.requirement.skip ? undefined : suggestionFor(project, card)?.target;
    return best ? [[styled('guess', typeof best === 'string' ? best : best.name)]] : '';
  };
  const rows = cards.slice(0, contract.mostRows).map((card) => ({
    anchor: page.anchorOf(card.requirement),
    cells: [requirementCell(page, card), suggested(card), [[styled('quiet', card.requirement.id)]]],
  }));
  const columns = [column(t, 'text', 96), column(t, 'suggested', 21), column(t, 'id', 8)];
  return withoutEmptyColumns({ type: 'table', title, columns, rows });
}

/** The classes in the order of the class tree, each with its folder and its depth there. */
function groupsInTreeOrder(contract: Contract): (ClassGroup & { folder: ClassFolder; depth: number })[] {
  const groups = new Map(contract.groups.map((group) => [group.holder, group]));
  return foldersOf(contract).flatMap((folder) =>
    folder.branches.flatMap(({ projectClass, depth }) => {
      const group = groups.get(projectClass);
      return group ? { ...group, folder, depth } : [];
    }),
  );
}

function classSections(page: ContractPage): Section[] {
  return groupsInTreeOrder(page.contract).map((group) => ({
    ...classSection(page, group),
    index: { heading: titleOfFolder(group.folder, page.t), depth: group.depth },
  }));
}

function contractReport(contract: Contract, t: Translator): Report {
  const { part, groups, unplaced, setAside } = contract;
  const page = new ContractPage(contract, t);
  const hasGuess = [...groups.flatMap(({ cards }) => cards), ...unplaced].some(hasGuesses);
  const notes = [
    ...(travelKindsOf(contract).has('seamless') ? [note(t('travel.seamless.conditions'))] : []),
    ...(hasGuess ? [note(t('contract.guess-note'))] : []),
  ];
  const maps = mapsTable(contract, t);
  const problems = sectionOf(problemsTable(contract, t), ANCHORS.problems);
  const flows = sectionWith(t('contract.section.flows'), flowFigures(contract, t));
  const body =
    part?.by === 'class'
      ? [...classSections(page), ...problems, ...flows]
      : [
          ...sectionWith(t('contract.section.glance'), [
            ...(maps.rows.length > 0 ? [maps] : []),
            classTree(page),
            ...notes,
          ]),
          ...sectionOf(progressTable(contract, t)),
          ...problems,
          ...sectionOf(holdingsTable(page)),
          ...sectionOf(conventionsTable(contract, t)),
          ...sectionWith(t('contract.section.diagrams'), part ? [] : designFigures(contract, t)),
          ...classSections(page),
          ...flows,
        ];
  return {
    title: titleOf(contract, t),
    language: t.language,
    isPortrait: true,
    lead: [...summaryOf(contract, t), ...(part?.by === 'class' && hasGuess ? [note(t('contract.guess-note'))] : [])],
    sections: [
      ...body,
      ...sectionOf(looseCardsTable(page, t('contract.unplaced'), unplaced), ANCHORS.unplaced),
      ...sectionOf(looseCardsTable(page, t('contract.set-aside'), setAside)),
      ...sectionOf(signaturesTable(contract, t), ANCHORS.signatures),
    ],
  };
}

export const TABLES = ['contract', 'placement', 'tickets', 'feature-tickets'] as const;
export type TableName = (typeof TABLES)[number];

const TICKET_KINDS = { tickets: 'class', 'feature-tickets': 'feature' } as const;

/** Builds the report that the Markdown and HTML writers take. */
export function reportOf(contract: Contract, table: TableName, t: Translator): Report {
  if (table === 'contract') return contractReport(contract, t);
  return table === 'placement' ? placementReport(contract, t) : ticketsReport(contract, TICKET_KINDS[table], t);
}

/** Builds the single table of a CSV file. Programs read it, so its placement has a card's whole text. */
export function sheetOf(contract: Contract, table: TableName, t: Translator): ReportTable {
  if (table === 'contract') return contractSheet(contract, t);
  return table === 'placement'
    ? placementTable(contract, { nameOf: ({ title, text }) => title || text, characters: MAX_COMPARED_LENGTH }, t)
    : ticketsSheet(contract, TICKET_KINDS[table], t);
}

/** Builds a table for people to read in a spreadsheet or on a slide. */
export function mainSheetOf(contract: Contract, table: TableName, t: Translator): ReportTable {
  return table === 'placement'
    ? placementTable(contract, { ...TITLES, characters: MAX_COMPARED_LENGTH }, t)
    : sheetOf(contract, table, t);
}

/** Builds a workbook's sheets: the chosen table, then the related tables that have any rows. */
export function sheetsOf(contract: Contract, table: TableName, t: Translator): ReportTable[] {
  const more =
    table === 'contract'
      ? [
          classesSheet(contract, t),
          mainSheetOf(contract, 'placement', t),
          mapsTable(contract, t),
          progressTable(contract, t),
          problemsTable(contract, t),
          signaturesTable(contract, t),
        ]
      : [problemsTable(contract, t)];
  return [mainSheetOf(contract, table, t), ...more.filter(({ rows }) => rows.length > 0)];
}

/** Removes a sheet's hidden and empty columns, for copying to the clipboard. */
export function pastable(sheet: ReportTable): ReportTable {
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, index) => (sheet.columns[index]?.hidden ? '' : cell)),
  }));
  return rows.length > 0 ? withoutEmptyColumns({ ...sheet, rows }) : sheet;
}
