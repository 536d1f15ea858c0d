import { setStatus } from '../../core/actions/card-actions';
import { memberOf } from '../../core/contract/member';
import { ownerOf } from '../../core/contract/owners';
import { applyEdits } from '../../core/edits/apply-edits';
import { type Message, message, type Translator, translators } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { type Requirement, statusOf } from '../../schemas/requirement';
import { EDITABLE_COLUMNS, type EditableColumn, editableCells } from './editable-cells';
import type { ContractSheet } from './find-contract';
import { cellKey, importedCellsOf, storedCells } from './imported-cells';
import { isOfAnotherProject, matchRows } from './match-rows';
import { type RowEdit, readRow, type SheetContext } from './read-row';
import { cellDigest } from './stamp';

export interface ContractChange {
  readonly field: EditableColumn;
  readonly before: Requirement;
  readonly after: Requirement;
  /** What the user may not expect of this change. */
  readonly remark?: 'overrides' | 'puts-back' | 'follows-class';
}

/** What an edited contract would do to a project. */
export interface ContractEdits {
  readonly project: Project;
  /** The project after the edits. */
  readonly edited: Project;
  /** Kept so that it can be read against a newer version of the project. */
  readonly sheet: ContractSheet;
  readonly edits: readonly Edit[];
  readonly changes: readonly ContractChange[];
  /** The rows and cells that were left out, and why. */
  readonly notices: readonly Message[];
  /** What applies only if it is forced: the whole sheet, which seems to be another project's, or some of its cells. */
  readonly doubted?: 'sheet' | 'cells';
}

/**
 * Only edited cells become changes. A missing row deletes nothing, since the sheet may list only one assignee's cards.
 */
export function contractEdits(project: Project, sheet: ContractSheet, isForced = false): ContractEdits {
  const imports = importedCellsOf(project);
  const { matched, notices: unmatched } = matchRows(project, sheet.rows, imports);
  const isForeign = isOfAnotherProject(project, matched);
  if (isForeign && !isForced) {
    const notices = [message('contract.back.other-project', { name: sheet.name, project: project.name })];
    return { project, edited: project, sheet, edits: [], changes: [], notices, doubted: 'sheet' };
  }
  const t = sheet.rows.some(({ status }) => /\p{Script=Han}/u.test(status ?? '')) ? translators.zh : translators.en;
  const wordings = new Set([...project.requirements.values()].map(({ text }) => cellDigest(text)));
  const context = { project, imports, sheet: cellDigest(sheet.name), wordings, isForced, t };
  const rows = matched.map((each) => readRow(context, each));
  const editedRows = rows.filter(({ applied }) => applied.length > 0);
  const cardEdit: Edit = { type: 'change-requirements', changes: editedRows.map(({ change }) => change) };
  const edited = applyEdits(project, [cardEdit]);
  const changes = editedRows.flatMap((row) => changesOf(project, edited, row));
  const agreed = changes.flatMap(({ field, after }) =>
    field === 'status' && after.status === 'agreed' ? after.id : [],
  );
  return {
    project,
    edited,
    sheet,
    edits:
      changes.length > 0
        ? [cardEdit, ...setStatus(edited, agreed, 'agreed'), recordOfImport(context, edited, editedRows)]
        : [],
    changes,
    notices: [
      ...rows.flatMap((row) => [...row.notices, ...substitutesIn(edited, row, t)]),
      ...unmatched,
      ...sheet.addedColumns.map((name) => message('contract.back.added-column', { name })),
    ],
    doubted: isForeign ? 'sheet' : rows.some(({ hasDoubts }) => hasDoubts) ? 'cells' : undefined,
  };
}

const cardAfter = (edited: Project, { card }: RowEdit): Requirement => edited.requirements.get(card.id) ?? card;

/** Lists what a row's edits change, with what follows from them: the class's assignee, and the end of an agreement. */
function changesOf(project: Project, edited: Project, row: RowEdit): ContractChange[] {
  const [before, after] = [row.card, cardAfter(edited, row)];
  const differs: Readonly<Record<EditableColumn, boolean>> = {
    text: before.text !== after.text,
    class: before.placedIn !== after.placedIn || !before.skip !== !after.skip,
    owner: ownerOf(project, before) !== ownerOf(edited, after),
    status: statusOf(before) !== statusOf(after),
    symbol: before.symbol !== after.symbol,
    type: before.type !== after.type,
    value: before.value !== after.value,
  };
  return EDITABLE_COLUMNS.filter((field) => differs[field]).map((field) => {
    const cell = row.applied.find(({ column }) => column === field);
    return { field, before, after, remark: !cell && field === 'owner' ? 'follows-class' : cell?.remark };
  });
}

/** Names the cells that the next export will not show as they were typed. */
function substitutesIn(edited: Project, row: RowEdit, t: Translator): Message[] {
  return row.applied.flatMap(({ column, text }) => {
    const value = editableCells(edited, cardAfter(edited, row), t)[column];
    const place = { row: row.row.number, column: t(`contract.column.${column}`), cell: text, value };
    if (column === 'symbol' && memberOf(edited, row.card.id)?.symbolError)
      return message('contract.back.bad-symbol', place);
    return text === '' && value !== '' && column !== 'class' && column !== 'status'
      ? message('contract.back.default', place)
      : [];
  });
}

function recordOfImport({ imports, sheet, t }: SheetContext, edited: Project, rows: readonly RowEdit[]): Edit {
  const cells = new Map(imports);
  for (const row of rows) {
    const texts = editableCells(edited, cardAfter(edited, row), t);
    for (const { column } of row.applied) {
      const [key, exported, imported] = [
        cellKey(row.card.id, column),
        row.stamp.get(column),
        cellDigest(texts[column]),
      ];
      if (exported === undefined || exported === imported) cells.delete(key);
      else cells.set(key, { exported, imported, sheet });
    }
  }
  return { type: 'change-settings', change: { importedCells: cells.size > 0 ? storedCells(cells) : null } };
}
