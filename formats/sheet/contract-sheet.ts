import { analyse } from '../../core/analysis/analyse';
import { dutiesOf } from '../../core/analysis/duties-of';
import type { Contract } from '../../core/contract/contract';
import { factsOf } from '../../core/project/class-facts';
import { classOf } from '../../core/project/classes';
import { detailsOf, mainCardOf } from '../../core/project/requirements';
import type { Assessment, Finding } from '../../core/rules/finding';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { STATUSES } from '../../schemas/requirement';
import {
  type ReportCell,
  type ReportColumn,
  type ReportLine,
  type ReportRow,
  type ReportTable,
  textOfCell,
} from '../write/tables/report';
import {
  column,
  findingLine,
  listed,
  needLine,
  problemLines,
  signedLines,
  sourceText,
  usersOf,
  waiverLines,
} from '../write/tables/wording';
import { type ContractColumn, classLabel, type EditableCells, editableCells } from './editable-cells';
import { writeStamp } from './stamp';

interface SheetColumn extends ReportColumn {
  readonly name: ContractColumn;
  cell(card: Assessment, editable: EditableCells): ReportCell;
  /** The cell for an error that concerns the whole project, which gets its own row. */
  cellOfError?(finding: Finding): ReportCell;
}

const cellOf = (...lines: ReportLine[]): ReportCell => lines.filter((line) => line.some(Boolean));

function classChoices(project: Project, t: Translator): string[] {
  return [...project.classes.map((each) => classLabel(project, each)), t('contract.unplaced'), t('contract.set-aside')];
}

function sheetColumns({ project, signings }: Contract, t: Translator): SheetColumn[] {
  const signed = signedLines(signings, t);
  const users = ({ requirement }: Assessment, kind: 'reads' | 'writes' | 'calls'): string =>
    listed(t, usersOf(project, requirement.id, kind));
  const named = (name: ContractColumn, width: number) => ({ name, ...column(t, name, width) });
  const need = (card: Assessment, name: 'kind' | 'seenBy' | 'lasts' | 'changedBy'): ReportLine =>
    card.requirement.partOf
      ? name === 'kind'
        ? [t('cards.detail-of', { id: card.requirement.partOf })]
        : []
      : needLine(card, name, t);
  const statuses = STATUSES.map((status) => t(`status.${status}`));
  return [
    { ...named('id', 8), cell: ({ requirement: { id } }) => id },
    { ...named('class', 26), edit: classChoices(project, t), cell: (_, cells) => cells.class },
    { ...named('text', 50), edit: 'freely', cell: (_, { text }) => text },
    { ...named('owner', 16), edit: 'freely', cell: (_, { owner }) => owner },
    { ...named('status', 11), edit: statuses, cell: (_, { status }) => status },
    {
      ...named('problems', 44),
      cell: (card) => problemLines(card, t),
      cellOfError: (finding) => [findingLine(finding, t), [t(finding.reason)]],
    },
    { ...named('symbol', 25), edit: 'freely', cell: (_, cells) => cells.symbol },
    { ...named('type', 14), edit: 'freely', cell: (_, cells) => cells.type },
    { ...named('value', 10), edit: 'freely', cell: (_, cells) => cells.value },
    { ...named('kind', 14), cell: (card) => cellOf(need(card, 'kind')) },
    { ...named('seenBy', 19), cell: (card) => cellOf(need(card, 'seenBy')) },
    { ...named('lasts', 19), cell: (card) => cellOf(need(card, 'lasts')) },
    { ...named('readBy', 28), cell: (card) => users(card, 'reads') },
    { ...named('changedBy', 28), cell: (card) => cellOf(need(card, 'changedBy'), [users(card, 'writes')]) },
    { ...named('calledBy', 28), cell: (card) => users(card, 'calls') },
    {
      ...named('duties', 80),
      cell: ({ requirement: { id } }) => dutiesOf(project, id).map(({ message }) => [t(message)]),
    },
    { ...named('waivers', 36), cell: (card) => waiverLines(card, t) },
    { ...named('signed', 26), cell: ({ requirement: { id } }) => cellOf(signed.get(id) ?? []) },
    { ...named('features', 16), cell: ({ requirement }) => t('contract.list', { items: requirement.tags ?? [] }) },
    { ...named('source', 34), cell: ({ requirement }) => sourceText(project, requirement) },
  ];
}

/**
 * Builds the contract as a spreadsheet, with one row for each requirement, grouped by class, and one column for each
 * fact.
 */
export function contractSheet(contract: Contract, t: Translator): ReportTable {
  const { project, groups, unplaced, setAside, open, mostRows } = contract;
  const columns = sheetColumns(contract, t);
  const { cards: all } = analyse(project);
  const rows = [...groups.flatMap(({ cards }) => cards), ...unplaced, ...setAside]
    .flatMap((card) => [card, ...detailsOf(project, card.requirement.id).flatMap(({ id }) => all.get(id) ?? [])])
    .slice(0, mostRows)
    .map((card): ReportRow => {
      const editable = editableCells(project, card.requirement, t);
      const holder = classOf(project, mainCardOf(project, card.requirement));
      const cells = new Map(columns.map(({ name, cell }) => [name, cell(card, editable)]));
      const stamp = writeStamp((part) => (part === 'project' ? project.name : textOfCell(cells.get(part) ?? '')));
      return {
        cells: [...cells.values(), stamp],
        family: holder && factsOf(project, holder).family,
      };
    });
  const errors = open
    .filter(({ severity, requirement }) => severity === 'error' && requirement === undefined)
    .map((finding): ReportRow => ({ cells: [...columns.map(({ cellOfError }) => cellOfError?.(finding) ?? ''), ''] }));
  const title = t('contract.sheet.contract');
  const stampColumn = { ...column(t, 'stamp', 38), hidden: true };
  return { type: 'table', title, columns: [...columns, stampColumn], rows: [...rows, ...errors], classColumn: 1 };
}
