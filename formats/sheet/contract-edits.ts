import { groupBy } from '../../core/collections';
import { ownerChange } from '../../core/contract/owners';
import { applyEdits } from '../../core/edits/apply-edits';
import { applyChange } from '../../core/edits/change';
import { type Message, message, type PlainId, type Translator, translators } from '../../messages/translator';
import type { Edit, RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { type Requirement, STATUSES, statusOf } from '../../schemas/requirement';
import {
  cellDigest,
  classLabel,
  EDITABLE_COLUMNS,
  type EditableColumn,
  editableCells,
  MAX_COMPARED_LENGTH,
  normaliseCell,
  STAMPED_COLUMNS,
} from './editable-cells';
import { type ContractRow, normaliseLabel } from './find-contract';
import { hasLostCharacters, isAutoConverted, mayBeAutoConverted } from './spreadsheet-quirks';

/** The change that an edited cell asks for, or why it cannot be made. */
export type CellResult = { readonly change: RequirementChange } | { readonly refused: Message };

interface EditedCell {
  readonly project: Project;
  readonly requirement: Requirement;
  readonly cell: string;
  readonly row: number;
  /** The language of the sheet. */
  readonly t: Translator;
}

const matchesMessage = (cell: string, id: PlainId): boolean =>
  Object.values(translators).some((t) => normaliseLabel(t(id)) === normaliseLabel(cell));

/** Finds the one class that a cell names: by its drop-down label, its name in any case, its id or its parent class. */
function classNamed(project: Project, cell: string): ProjectClass | undefined {
  const matchers = [
    (each: ProjectClass) => classLabel(project, each).trim() === cell,
    ({ name }: ProjectClass) => normaliseLabel(name) === normaliseLabel(cell),
    ({ id }: ProjectClass) => id === cell,
    ({ base }: ProjectClass) => normaliseLabel(base) === normaliseLabel(cell),
    ({ base }: ProjectClass) => normaliseLabel(base) === `${normaliseLabel(cell)}base`,
  ];
  return matchers.map((matches) => project.classes.filter(matches)).find(({ length }) => length === 1)?.[0];
}

const READ_CELL: Readonly<Record<EditableColumn, (edited: EditedCell) => CellResult>> = {
  text({ requirement: { id, text }, cell, row }) {
    if (cell === '') return { refused: message('contract.back.empty-text', { row }) };
    return text.length > MAX_COMPARED_LENGTH
      ? { refused: message('contract.back.long-text', { row }) }
      : { change: { id, text: cell } };
  },
  class({ project, requirement: { id }, cell, row }) {
    if (matchesMessage(cell, 'contract.set-aside')) return { change: { id, placedIn: null, skip: true } };
    const isUnplaced = cell === '' || matchesMessage(cell, 'contract.unplaced');
    const holder = isUnplaced ? undefined : classNamed(project, cell);
    if (!isUnplaced && !holder) return { refused: message('contract.back.unknown-class', { row, name: cell }) };
    return { change: { id, placedIn: holder?.id ?? null, skip: null } };
  },
  owner: ({ project, requirement, cell }) => ({ change: ownerChange(project, requirement, cell) }),
  status({ requirement: { id }, cell, row, t }) {
    const status = cell === '' ? 'proposed' : STATUSES.find((each) => matchesMessage(cell, `status.${each}`));
    if (status) return { change: { id, status: status === 'proposed' ? null : status } };
    const choices = STATUSES.map((each) => t(`status.${each}`));
    return { refused: message('contract.back.unknown-status', { row, name: cell, choices }) };
  },
};

export interface ContractChange {
  readonly field: EditableColumn;
  readonly before: Requirement;
  readonly after: Requirement;
  /** The project also changed this field after the export, and the sheet's value replaces that change. */
  readonly overrides: boolean;
}

/** What an edited contract would do to a project. */
export interface ContractEdits {
  readonly project: Project;
  /** Kept so that they can be read against a newer version of the project. */
  readonly rows: readonly ContractRow[];
  readonly edits: readonly Edit[];
  readonly changes: readonly ContractChange[];
  /** The rows and cells that were left out, and why. */
  readonly notices: readonly Message[];
}

type CellDigests = ReadonlyMap<(typeof STAMPED_COLUMNS)[number], string | undefined>;

function stampedDigests({ stamp = '' }: ContractRow): CellDigests {
  const digests = stamp.trim().split('.').slice(1);
  return new Map(
    digests.length === STAMPED_COLUMNS.length ? STAMPED_COLUMNS.map((name, index) => [name, digests[index]]) : [],
  );
}

/** Finds a row's card, even if a spreadsheet has turned the id `1.10` into `1.1`. */
function requirementFinder({ requirements }: Project): (row: ContractRow) => Requirement | undefined {
  const byId = groupBy(requirements.values(), ({ id }) => normaliseCell(id));
  const convertible = [...requirements.values()].filter(({ id }) => mayBeAutoConverted(id));
  const byDigest = groupBy(convertible, ({ id }) => cellDigest(id));
  return (row) => {
    const id = normaliseCell(row.id ?? '');
    const stamped = byDigest.get(stampedDigests(row).get('id') ?? '')?.find((each) => isAutoConverted(each.id, id));
    return stamped ?? requirements.get(row.id ?? '') ?? byId.get(id)?.[0];
  };
}

interface RowEdit {
  readonly change: RequirementChange;
  readonly overridden: ReadonlySet<EditableColumn>;
}

function readRow(project: Project, before: Requirement, row: ContractRow, notices: Message[], t: Translator): RowEdit {
  const currentCells = Object.values(translators).map((each) => editableCells(project, before, each));
  const stamped = stampedDigests(row);
  // A row that was copied and given another id still has the stamp of the original row.
  const digests: CellDigests = stamped.get('id') === cellDigest(before.id) ? stamped : new Map();
  const overridden = new Set<EditableColumn>();
  let change: RequirementChange = { id: before.id };
  for (const field of EDITABLE_COLUMNS) {
    const cell = row[field]?.replace(/\r\n?/g, '\n').trim();
    const digest = digests.get(field);
    if (cell === undefined || cellDigest(row[field] ?? '') === digest) continue;
    const currentTexts = currentCells.map((cells) => cells[field]);
    const normalised = normaliseCell(row[field] ?? '');
    if (
      currentTexts.some(
        (current) => normaliseCell(current) === normalised || isAutoConverted(current.trim(), normalised),
      )
    )
      continue;
    if (currentTexts.some((current) => hasLostCharacters(current, cell))) {
      notices.push(message('contract.back.lost-characters', { row: row.number, cell: cell.slice(0, 40) }));
      continue;
    }
    const result = READ_CELL[field]({ project, requirement: applyChange(before, change), cell, row: row.number, t });
    if ('refused' in result) notices.push(result.refused);
    else change = { ...change, ...result.change };
    if (digest && !currentTexts.some((current) => cellDigest(current) === digest)) overridden.add(field);
  }
  return { change, overridden };
}

const DIFFERS: Readonly<Record<EditableColumn, (before: Requirement, after: Requirement) => boolean>> = {
  text: (before, after) => before.text !== after.text,
  class: (before, after) => before.placedIn !== after.placedIn || !before.skip !== !after.skip,
  owner: (before, after) => before.owner !== after.owner,
  status: (before, after) => statusOf(before) !== statusOf(after),
};

/**
 * Only edited cells become changes. A missing row deletes nothing, since the sheet may list only one assignee's cards.
 */
export function contractEdits(project: Project, rows: readonly ContractRow[]): ContractEdits {
  const find = requirementFinder(project);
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
    const fields = EDITABLE_COLUMNS.filter((field) => DIFFERS[field](before, after));
    return fields.map((field) => ({ field, before, after, overrides: overridden.has(field) }));
  });
  return { project, rows, edits: changes.length > 0 ? edits : [], changes, notices };
}
