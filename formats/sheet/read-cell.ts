import { ownerChange } from '../../core/contract/owners';
import { type Message, message, type PlainId, type Translator, translators } from '../../messages/translator';
import type { RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { type Requirement, STATUSES } from '../../schemas/requirement';
import { classLabel, type EditableColumn, MAX_COMPARED_LENGTH } from './editable-cells';
import { normaliseLabel } from './find-contract';

/** The change that an edited cell asks for, or why it cannot be made. */
type CellResult = { readonly change: RequirementChange } | { readonly refused: Message };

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

export const READ_CELL: Readonly<Record<EditableColumn, (edited: EditedCell) => CellResult>> = {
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
  symbol: ({ requirement: { id }, cell }) => ({ change: { id, symbol: cell || null } }),
  type: ({ requirement: { id }, cell }) => ({ change: { id, type: cell || null } }),
  value: ({ requirement: { id }, cell }) => ({ change: { id, value: cell || null } }),
};
