import { groupBy } from '../../core/collections';
import { type Message, message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { EDITABLE_COLUMNS, normaliseCell } from './editable-cells';
import type { ContractRow } from './find-contract';
import { cellKey, type ImportedCells } from './imported-cells';
import { isAutoConverted, mayBeAutoConverted } from './spreadsheet-quirks';
import { cellDigest, readStamp, type Stamp } from './stamp';

/** A row with the card that has its id. */
export interface MatchedRow {
  readonly row: ContractRow;
  readonly card: Requirement;
  readonly stamp: Stamp;
  /** The wording shows that the row is about this card, and not about another that once had the id. */
  readonly isRecognised: boolean;
}

/** Finds a row's card, even if a spreadsheet has turned the id `1.10` into `1.1`. */
function requirementFinder({ requirements }: Project): (row: ContractRow) => Requirement | undefined {
  const byId = groupBy(requirements.values(), ({ id }) => normaliseCell(id));
  const convertible = [...requirements.values()].filter(({ id }) => mayBeAutoConverted(id));
  const byDigest = groupBy(convertible, ({ id }) => cellDigest(id));
  return (row) => {
    const id = normaliseCell(row.id ?? '');
    const stamped = byDigest.get(readStamp(row.stamp).get('id') ?? '')?.find((each) => isAutoConverted(each.id, id));
    return stamped ?? requirements.get(row.id ?? '') ?? byId.get(id)?.[0];
  };
}

/** Pairs each row with its card, and reports the rows that have none. */
export function matchRows(
  project: Project,
  rows: readonly ContractRow[],
  imports: ImportedCells,
): { matched: MatchedRow[]; notices: Message[] } {
  const find = requirementFinder(project);
  const matched = new Map<Requirement, MatchedRow>();
  const notices: Message[] = [];
  for (const row of rows) {
    const card = find(row);
    const place = { row: row.number, id: row.id?.trim() ?? '' };
    if (card && !matched.has(card)) matched.set(card, matchRow(row, card, imports));
    else if (card) notices.push(message('contract.back.repeated-id', place));
    else if (place.id) notices.push(message('contract.back.unknown-id', place));
    else if (EDITABLE_COLUMNS.some((column) => row[column]?.trim()))
      notices.push(message('contract.back.no-id', place));
  }
  return { matched: [...matched.values()], notices };
}

function matchRow(row: ContractRow, card: Requirement, imports: ImportedCells): MatchedRow {
  const given = readStamp(row.stamp);
  // A row that was copied and given another id still has the stamp of the original row.
  const stamp: Stamp = given.get('id') === cellDigest(card.id) ? given : new Map();
  const wordings = [stamp.get('text'), row.text && cellDigest(row.text)].filter(Boolean);
  const earlier = imports.get(cellKey(card.id, 'text'));
  const isRecognised =
    wordings.length === 0 || wordings.some((each) => each === cellDigest(card.text) || each === earlier?.exported);
  return { row, card, stamp, isRecognised };
}

/** Fewer reworded cards than this say nothing against a sheet that has the project's name. */
const MIN_UNRECOGNISED = 3;

/** Every project counts its ids from R-1, so a sheet is known by its wordings and by the project's name. */
export function isOfAnotherProject(project: Project, matched: readonly MatchedRow[]): boolean {
  const unrecognised = matched.filter(({ isRecognised }) => !isRecognised);
  if (unrecognised.length * 2 <= matched.length) return false;
  const classNames = new Set<string | undefined>(project.classes.map(({ name }) => name));
  // Where no stamp has the name, the classes' names are the next best thing, since they are made from it.
  const hasName = matched.some(({ row, stamp }) =>
    stamp.has('project') ? stamp.get('project') === cellDigest(project.name) : classNames.has(row.class),
  );
  return !hasName || unrecognised.filter(({ stamp }) => stamp.size > 0).length >= MIN_UNRECOGNISED;
}
