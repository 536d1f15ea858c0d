import { dutiesOf } from '../../core/analysis/duties-of';
import type { Contract } from '../../core/contract/contract';
import { memberOf } from '../../core/contract/member';
import type { MemberText } from '../../core/naming/propose-member';
import { factsOf } from '../../core/project/class-facts';
import { classOf } from '../../core/project/classes';
import type { Assessment, Finding } from '../../core/rules/finding';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { STATUSES } from '../../schemas/requirement';
import type { ReportCell, ReportColumn, ReportLine, ReportRow, ReportTable } from '../write/tables/report';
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
import { classLabel, type EditableCells, editableCells, stampOf } from './editable-cells';

interface SheetColumn extends ReportColumn {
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
  const member =
    (part: keyof MemberText) =>
    ({ requirement }: Assessment): string =>
      (requirement.skip ? requirement : memberOf(project, requirement.id))[part] ?? '';
  const statuses = STATUSES.map((status) => t(`status.${status}`));
  return [
    { ...column(t, 'id', 8), cell: (_, { id }) => id },
    { ...column(t, 'class', 26), edit: classChoices(project, t), cell: (_, cells) => cells.class },
    { ...column(t, 'text', 50), edit: 'freely', cell: (_, { text }) => text },
    { ...column(t, 'owner', 16), edit: 'freely', cell: (_, { owner }) => owner },
    { ...column(t, 'status', 11), edit: statuses, cell: (_, { status }) => status },
    {
      ...column(t, 'problems', 44),
      cell: (card) => problemLines(card, t),
      cellOfError: (finding) => [findingLine(finding, t), [t(finding.reason)]],
    },
    { ...column(t, 'symbol', 25), cell: member('symbol') },
    { ...column(t, 'type', 14), cell: member('type') },
    { ...column(t, 'value', 10), cell: member('value') },
    { ...column(t, 'kind', 14), cell: (card) => cellOf(needLine(card, 'kind', t)) },
    { ...column(t, 'seenBy', 19), cell: (card) => cellOf(needLine(card, 'seenBy', t)) },
    { ...column(t, 'lasts', 19), cell: (card) => cellOf(needLine(card, 'lasts', t)) },
    { ...column(t, 'readBy', 28), cell: (card) => users(card, 'reads') },
    { ...column(t, 'changedBy', 28), cell: (card) => cellOf(needLine(card, 'changedBy', t), [users(card, 'writes')]) },
    { ...column(t, 'calledBy', 28), cell: (card) => users(card, 'calls') },
    { ...column(t, 'duties', 80), cell: (_, { id }) => dutiesOf(project, id).map(({ message }) => [t(message)]) },
    { ...column(t, 'waivers', 36), cell: (card) => waiverLines(card, t) },
    { ...column(t, 'signed', 26), cell: (_, { id }) => cellOf(signed.get(id) ?? []) },
    { ...column(t, 'features', 16), cell: ({ requirement }) => t('contract.list', { items: requirement.tags ?? [] }) },
    { ...column(t, 'source', 34), cell: ({ requirement }) => sourceText(project, requirement) },
    { ...column(t, 'stamp', 38), hidden: true, cell: (_, cells) => stampOf(cells) },
  ];
}

/**
 * Builds the contract as a spreadsheet, with one row for each requirement, grouped by class, and one column for each
 * fact.
 */
export function contractSheet(contract: Contract, t: Translator): ReportTable {
  const { project, groups, unplaced, setAside, open, mostRows } = contract;
  const columns = sheetColumns(contract, t);
  const rows = [...groups.flatMap(({ cards }) => cards), ...unplaced, ...setAside]
    .slice(0, mostRows)
    .map((card): ReportRow => {
      const editable = editableCells(project, card.requirement, t);
      const holder = classOf(project, card.requirement);
      return {
        cells: columns.map(({ cell }) => cell(card, editable)),
        family: holder && factsOf(project, holder).family,
      };
    });
  const errors = open
    .filter(({ severity, requirement }) => severity === 'error' && requirement === undefined)
    .map((finding): ReportRow => ({ cells: columns.map(({ cellOfError }) => cellOfError?.(finding) ?? '') }));
  const title = t('contract.sheet.contract');
  return { type: 'table', title, columns, rows: [...rows, ...errors], classColumn: 1 };
}
