import type { Contract } from '../../../core/contract/contract';
import { nameOfPart } from '../../../core/contract/part';
import { conditionsOf } from '../../../core/project/conditions';
import { hasGuesses } from '../../../core/rules/read-card';
import type { Translator } from '../../../messages/translator';
import { contractSheet } from '../../sheet/contract-sheet';
import { MAX_COMPARED_LENGTH } from '../../sheet/editable-cells';
import { cardsTableOf, classSection } from './class-section';
import { conventionsTable, mapsTable, placementTable, problemsTable, signaturesTable } from './overview-tables';
import {
  paragraph,
  type Report,
  type ReportBlock,
  type ReportTable,
  type Section,
  type Span,
  styled,
  withoutEmptyColumns,
} from './report';

const sectionOf = (table: ReportTable, title = table.title): Section[] =>
  table.rows.length > 0 ? [{ title, blocks: [table] }] : [];

/** Summarises the game's settings and the progress of the work, including everything that is still open. */
function summaryOf({ project, groups, unplaced, open, elsewhere }: Contract, t: Translator): ReportBlock[] {
  const { net, players } = conditionsOf(project).game;
  const travels = new Set(project.travels?.map(({ kind }) => kind) ?? [project.game.travel]);
  const game =
    net === 'standalone'
      ? []
      : [t('contract.players', { count: players }), ...[...travels].map((each) => t(`travel.${each}`))];
  const placed = groups.flatMap(({ cards }) => cards);
  const errors = open.filter(({ severity }) => severity === 'error').length;
  const warnings = open.length - errors;
  const unchecked = placed.filter((card) => card.unchecked).length;
  const waived = placed.flatMap(({ findings }) => findings).filter(({ waiver }) => waiver).length;
  const state: Span[] = [t('contract.placed', { placed: placed.length, total: placed.length + unplaced.length })];
  if (errors > 0) state.push(' · ', styled('error', t('contract.errors', { count: errors })));
  if (warnings > 0) state.push(' · ', styled('warning', t('contract.warnings', { count: warnings })));
  if (open.length + unchecked + waived === 0) state.push(' · ', styled('good', t('contract.clean')));
  if (unchecked > 0) state.push(' · ', t('contract.unchecked-count', { count: unchecked }));
  if (waived > 0) state.push(' · ', t('problems.waived', { count: waived }));
  return [
    paragraph([t(`net.${net}`), ...game].join(' · '), ' · ', ...state),
    ...(travels.has('seamless') ? [paragraph(t('travel.seamless.conditions'))] : []),
    ...(elsewhere.errors + elsewhere.unplaced > 0 ? [paragraph(t('contract.elsewhere', elsewhere))] : []),
  ];
}

export function titleOf({ project, part }: Contract, t: Translator): string {
  const { name } = project;
  return part ? t('contract.title.part', { name, part: nameOfPart(project, part) }) : t('contract.title', { name });
}

function placementReport(contract: Contract, t: Translator): Report {
  return {
    title: t('contract.title.placement', { name: contract.project.name }),
    language: t.language,
    lead: [...summaryOf(contract, t), placementTable(contract, 'all', t)],
    sections: sectionOf(problemsTable(contract, t)),
  };
}

function contractReport(contract: Contract, t: Translator): Report {
  const { part, groups, unplaced, setAside } = contract;
  const tableOf = cardsTableOf(contract, t);
  const isSingleClass = part?.by === 'class';
  const needsNote = [...groups.flatMap(({ cards }) => cards), ...unplaced].some(hasGuesses);
  const classes = groups.map((group) => classSection(contract, group, tableOf, t));
  const statusSections = [...sectionOf(problemsTable(contract, t)), ...sectionOf(signaturesTable(contract, t))];
  const overview = [
    ...sectionOf(mapsTable(contract, t)),
    ...sectionOf(placementTable(contract, 'count', t), t('contract.section.classes')),
    ...sectionOf(conventionsTable(contract, t)),
  ];
  return {
    title: titleOf(contract, t),
    language: t.language,
    lead: [...summaryOf(contract, t), ...(needsNote ? [paragraph(styled('quiet', t('contract.guess-note')))] : [])],
    sections: [
      ...(isSingleClass ? [...classes, ...statusSections] : [...overview, ...statusSections, ...classes]),
      ...sectionOf(tableOf(t('contract.unplaced'), unplaced)),
      ...sectionOf(tableOf(t('contract.set-aside'), setAside)),
    ],
  };
}

export const TABLES = ['contract', 'placement'] as const;
export type TableName = (typeof TABLES)[number];

/** Builds the report that the Markdown and HTML writers take. */
export function reportOf(contract: Contract, table: TableName, t: Translator): Report {
  return table === 'contract' ? contractReport(contract, t) : placementReport(contract, t);
}

/** Builds the single table of a CSV file. */
export function sheetOf(contract: Contract, table: TableName, t: Translator): ReportTable {
  return table === 'contract'
    ? contractSheet(contract, t)
    : placementTable(contract, { characters: MAX_COMPARED_LENGTH }, t);
}

/** Builds a workbook's sheets: the chosen table, then the related tables that have any rows. */
export function sheetsOf(contract: Contract, table: TableName, t: Translator): ReportTable[] {
  const more =
    table === 'contract'
      ? [
          sheetOf(contract, 'placement', t),
          mapsTable(contract, t),
          problemsTable(contract, t),
          signaturesTable(contract, t),
        ]
      : [problemsTable(contract, t)];
  return [sheetOf(contract, table, t), ...more.filter(({ rows }) => rows.length > 0)];
}

/** Removes a sheet's hidden and empty columns, for copying to the clipboard. */
export function pastable(sheet: ReportTable): ReportTable {
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, index) => (sheet.columns[index]?.hidden ? '' : cell)),
  }));
  return rows.length > 0 ? withoutEmptyColumns({ ...sheet, rows }) : sheet;
}
