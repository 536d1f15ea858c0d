import { applyEdits } from '../../../core/edits/apply-edits';
import type { Change, Edit } from '../../../core/edits/edit';
import { patched } from '../../../core/edits/patched';
import { groupBy } from '../../../core/group-by';
import { type Message, message, type Translator, translators } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { statusOf } from '../../../schemas/requirement';
import { comparable, EDITABLE, type Editable, editableCells, markOf, STAMPED } from '../../write/tables/editable-cells';
import { READ_CELL } from './cell-changes';
import type { ContractRow } from './find-contract';
import { isRetyped, mayBeRetyped } from './is-retyped';
import { hasLostCharacters } from './lost-characters';

export interface ContractChange {
  readonly field: Editable;
  readonly before: Requirement;
  readonly after: Requirement;
  /** The project has changed this too since the export, and the sheet wins. */
  readonly overrides: boolean;
}

/** What an edited contract would do to a project. */
export interface ContractEdits {
  readonly project: Project;
  readonly edits: readonly Edit[];
  readonly changes: readonly ContractChange[];
  /** The rows and cells that were left out, and why. */
  readonly notices: readonly Message[];
}

type Marks = ReadonlyMap<(typeof STAMPED)[number], string | undefined>;

function marksOf({ stamp = '' }: ContractRow): Marks {
  const marks = stamp.trim().split('.').slice(1);
  return new Map(marks.length === STAMPED.length ? STAMPED.map((name, index) => [name, marks[index]]) : []);
}

/** Finds a row's card, also where a spreadsheet has turned the id `1.10` into `1.1`. */
function finderOf({ requirements }: Project): (row: ContractRow) => Requirement | undefined {
  const byId = groupBy(requirements.values(), ({ id }) => comparable(id));
  const retypable = [...requirements.values()].filter(({ id }) => mayBeRetyped(id));
  const byMark = groupBy(retypable, ({ id }) => markOf(id));
  return (row) => {
    const id = comparable(row.id ?? '');
    const stamped = byMark.get(marksOf(row).get('id') ?? '')?.find((each) => isRetyped(each.id, id));
    return stamped ?? requirements.get(row.id ?? '') ?? byId.get(id)?.[0];
  };
}

interface RowEdit {
  readonly change: Change<Requirement>;
  readonly overridden: ReadonlySet<Editable>;
}

function readRow(project: Project, before: Requirement, row: ContractRow, notices: Message[], t: Translator): RowEdit {
  const today = Object.values(translators).map((each) => editableCells(project, before, each));
  const stamped = marksOf(row);
  // A row that was copied and given another id carries a stamp that is not its own.
  const marks: Marks = stamped.get('id') === markOf(before.id) ? stamped : new Map();
  const overridden = new Set<Editable>();
  let change: Change<Requirement> = { id: before.id };
  for (const field of EDITABLE) {
    const cell = row[field]?.replace(/\r\n?/g, '\n').trim();
    const mark = marks.get(field);
    if (cell === undefined || markOf(row[field] ?? '') === mark) continue;
    const wordings = today.map((cells) => cells[field]);
    const said = comparable(row[field] ?? '');
    if (wordings.some((wording) => comparable(wording) === said || isRetyped(wording.trim(), said))) continue;
    if (wordings.some((wording) => hasLostCharacters(wording, cell))) {
      notices.push(message('contract.back.lost-characters', { row: row.number, cell: cell.slice(0, 40) }));
      continue;
    }
    const reading = READ_CELL[field]({ project, requirement: patched(before, change), cell, row: row.number, t });
    if ('refused' in reading) notices.push(reading.refused);
    else change = { ...change, ...reading.change };
    if (mark && !wordings.some((wording) => markOf(wording) === mark)) overridden.add(field);
  }
  return { change, overridden };
}

const DIFFERS: Readonly<Record<Editable, (before: Requirement, after: Requirement) => boolean>> = {
  text: (before, after) => before.text !== after.text,
  class: (before, after) => before.placedIn !== after.placedIn || !before.skip !== !after.skip,
  owner: (before, after) => before.owner !== after.owner,
  status: (before, after) => statusOf(before) !== statusOf(after),
};

/** Only the cells that someone edited count. A missing row deletes nothing, since the sheet may be one owner's part. */
export function contractEdits(project: Project, rows: readonly ContractRow[]): ContractEdits {
  const find = finderOf(project);
  const t = rows.some(({ status }) => /\p{Script=Han}/u.test(status ?? '')) ? translators.zh : translators.en;
  const notices: Message[] = [];
  const read = new Map<Requirement, RowEdit>();
  for (const row of rows) {
    const requirement = find(row);
    const place = { row: row.number, id: row.id?.trim() ?? '' };
    if (requirement && !read.has(requirement)) read.set(requirement, readRow(project, requirement, row, notices, t));
    else if (requirement) notices.push(message('contract.back.repeated-id', place));
    else if (place.id) notices.push(message('contract.back.unknown-id', place));
    else if (row.text?.trim()) notices.push(message('contract.back.no-id', place));
  }
  const asked = [...read.values()].map(({ change }) => change).filter((change) => Object.keys(change).length > 1);
  const edits: Edit[] = [{ type: 'change-requirements', changes: asked }];
  const { requirements } = applyEdits(project, edits);
  const changes = [...read].flatMap(([before, { overridden }]) => {
    const after = requirements.get(before.id) ?? before;
    const fields = EDITABLE.filter((field) => DIFFERS[field](before, after));
    return fields.map((field) => ({ field, before, after, overrides: overridden.has(field) }));
  });
  return { project, edits: changes.length > 0 ? edits : [], changes, notices };
}
