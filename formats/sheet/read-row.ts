import { applyChange } from '../../core/edits/change';
import { proposeMember } from '../../core/naming/propose-member';
import { type Message, message, type Translator } from '../../messages/translator';
import type { RequirementChange } from '../../schemas/edit';
import { KINDS } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import {
  currentTexts,
  EDITABLE_COLUMNS,
  type EditableColumn,
  isMemberColumn,
  normaliseCell,
  READ_ONLY_COLUMNS,
} from './editable-cells';
import { cellKey, type ImportedCells } from './imported-cells';
import type { MatchedRow } from './match-rows';
import { READ_CELL } from './read-cell';
import { hasLostCharacters, isAutoConverted } from './spreadsheet-quirks';
import { cellDigest, wordsDigest } from './stamp';

export interface SheetContext {
  readonly project: Project;
  readonly imports: ImportedCells;
  /** The digest of the sheet's file name. */
  readonly sheet: string;
  /** The digests of all the cards' texts. */
  readonly wordings: ReadonlySet<string | undefined>;
  readonly isForced: boolean;
  /** The language of the sheet. */
  readonly t: Translator;
}

/** A cell that differs from the project because someone edited it, or may have. */
interface CellEdit {
  readonly column: EditableColumn;
  readonly text: string;
  readonly remark?: 'overrides' | 'puts-back';
  /** Why it may be no edit of this card after all. */
  readonly doubt?: 'other-card' | 'other-sheet' | 'old-stamp';
}

export interface RowEdit extends MatchedRow {
  readonly change: RequirementChange;
  /** The cells that make up the change. */
  readonly applied: readonly CellEdit[];
  readonly hasDoubts: boolean;
  readonly notices: readonly Message[];
}

export function readRow(context: SheetContext, matched: MatchedRow): RowEdit {
  const { project, isForced, t } = context;
  const { row, card, stamp } = matched;
  const edits = EDITABLE_COLUMNS.flatMap((column) => cellEdit(context, matched, column) ?? []);
  const applied: CellEdit[] = [];
  const notices: Message[] = [];
  let change: RequirementChange = { id: card.id };
  for (const edit of edits) {
    const { column, text, doubt } = edit;
    const place = { row: row.number, id: card.id, column: t(`contract.column.${column}`), cell: text.slice(0, 40) };
    if (currentTexts(project, card, column).some((current) => hasLostCharacters(current, text))) {
      notices.push(message('contract.back.lost-characters', place));
    } else if (doubt && !isForced) {
      notices.push(message(`contract.back.${doubt}`, place));
    } else {
      const result = READ_CELL[column]({
        project,
        requirement: applyChange(card, change),
        cell: text,
        row: row.number,
        t,
      });
      if ('refused' in result) notices.push(result.refused);
      else {
        change = { ...change, ...result.change };
        applied.push(edit);
      }
    }
  }
  const columns = READ_ONLY_COLUMNS.filter((column) => {
    const cell = row[column];
    return cell !== undefined && stamp.has(column) && stamp.get(column) !== wordsDigest(cell);
  }).map((column) => t(`contract.column.${column}`));
  if (columns.length > 0) notices.push(message('contract.back.read-only', { row: row.number, columns }));
  return { ...matched, change, applied, hasDoubts: edits.some(({ doubt }) => doubt), notices };
}

function cellEdit(context: SheetContext, matched: MatchedRow, column: EditableColumn): CellEdit | undefined {
  const { project, imports, sheet } = context;
  const { row, card, stamp } = matched;
  const cell = row[column];
  if (cell === undefined) return undefined;
  const exported = stamp.get(column);
  const last = imports.get(cellKey(card.id, column));
  const isAsExported = cellDigest(cell) === exported;
  if (isAsExported && !last) return undefined;

  const current = currentTexts(project, card, column);
  const normalised = normaliseCell(cell);
  if (current.some((each) => normaliseCell(each) === normalised || isAutoConverted(each.trim(), normalised)))
    return undefined;
  const isNow = (digest: string | undefined): boolean => current.some((each) => cellDigest(each) === digest);
  const isAsImported = last !== undefined && last.exported === exported && isNow(last.imported);
  const isFromThisSheet = isAsImported && last.sheet === sheet;
  const text = cell.replace(/\r\n?/g, '\n').trim();
  // In a teammate's copy of the same export, the cell is merely untouched.
  if (isAsExported) {
    return isAsImported
      ? { column, text, remark: 'puts-back', doubt: isFromThisSheet ? undefined : 'other-sheet' }
      : undefined;
  }
  const remark = exported && !isNow(exported) && !isFromThisSheet ? 'overrides' : undefined;
  if (mayBeAnotherCard(context, matched)) return { column, text, remark, doubt: 'other-card' };
  return { column, text, remark, doubt: mayBeOutdatedMember(matched, column, text) ? 'old-stamp' : undefined };
}

/** A merge may give a card's id to another card, and a copy of a project gives the same new ids to different cards. */
function mayBeAnotherCard({ project, wordings }: SheetContext, { stamp, isRecognised }: MatchedRow): boolean {
  const isRenamed = stamp.has('project') && stamp.get('project') !== cellDigest(project.name);
  return !isRecognised && (isRenamed || wordings.has(stamp.get('text')));
}

/** Septet 0.1.0 did not stamp a member, so one that differs is surely an edit only if nothing else explains it. */
function mayBeOutdatedMember({ card, stamp }: MatchedRow, column: EditableColumn, text: string): boolean {
  if (!isMemberColumn(column) || stamp.size === 0 || stamp.has(column)) return false;
  const isProposal = KINDS.some((kind) => proposeMember(card.text, kind)[column] === text);
  return isProposal || card[column] !== undefined || stamp.get('text') !== cellDigest(card.text);
}
