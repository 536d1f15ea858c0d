import { applyEdits } from '../../../core/edits/apply-edits';
import { applyChange } from '../../../core/edits/change';
import { groupBy } from '../../../core/group-by';
import { type Message, message, type Translator, translators } from '../../../messages/translator';
import type { Edit, RequirementChange } from '../../../schemas/edit';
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
  /** The project also changed this field after the export, and the sheet's value replaces that change. */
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
  const digests = stamp.trim().split('.').slice(1);
  return new Map(digests.length === STAMPED.length ? STAMPED.map((name, index) => [name, digests[index]]) : []);
}

/** Finds a row's card, even if a spreadsheet has turned the id `1.10` into `1.1`. */
function finderOf({ requirements }: Project): (row: ContractRow) => Requirement | undefined {
  const byId = groupBy(requirements.values(), ({ id }) => comparable(id));
  const convertible = [...requirements.values()].filter(({ id }) => mayBeRetyped(id));
  const byDigest = groupBy(convertible, ({ id }) => markOf(id));
  return (row) => {
    const id = comparable(row.id ?? '');
    const stamped = byDigest.get(marksOf(row).get('id') ?? '')?.find((each) => isRetyped(each.id, id));
    return stamped ?? requirements.get(row.id ?? '') ?? byId.get(id)?.[0];
  };
}

interface RowEdit {
  readonly change: RequirementChange;
  readonly overridden: ReadonlySet<Editable>;
}

function readRow(project: Project, before: Requirement, row: ContractRow, notices: Message[], t: Translator): RowEdit {
  const currentCells = Object.values(translators).map((each) => editableCells(project, before, each));
  const stamped = marksOf(row);
  // A row that was copied and given another id still has the stamp of the original row.
  const digests: Marks = stamped.get('id') === markOf(before.id) ? stamped : new Map();
  const overridden = new Set<Editable>();
  let change: RequirementChange = { id: before.id };
  for (const field of EDITABLE) {
    const cell = row[field]?.replace(/\r\n?/g, '\n').trim();
    const digest = digests.get(field);
    if (cell === undefined || markOf(row[field] ?? '') === digest) continue;
    const currentTexts = currentCells.map((cells) => cells[field]);
    const normalised = comparable(row[field] ?? '');
    if (currentTexts.some((current) => comparable(current) === normalised || isRetyped(current.trim(), normalised)))
      continue;
    if (currentTexts.some((current) => hasLostCharacters(current, cell))) {
      notices.push(message('contract.back.lost-characters', { row: row.number, cell: cell.slice(0, 40) }));
      continue;
    }
    const result = READ_CELL[field]({ project, requirement: applyChange(before, change), cell, row: row.number, t });
    if ('refused' in result) notices.push(result.refused);
    else change = { ...change, ...result.change };
    if (digest && !currentTexts.some((current) => markOf(current) === digest)) overridden.add(field);
  }
  return { change, overridden };
}

const DIFFERS: Readonly<Record<Editable, (before: Requirement, after: Requirement) => boolean>> = {
  text: (before, after) => before.text !== after.text,
  class: (before, after) => before.placedIn !== after.placedIn || !before.skip !== !after.skip,
  owner: (before, after) => before.owner !== after.owner,
  status: (before, after) => statusOf(before) !== statusOf(after),
};

/**
 * Only edited cells become changes. A missing row deletes nothing, since the sheet may list only one assignee's cards.
 */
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
