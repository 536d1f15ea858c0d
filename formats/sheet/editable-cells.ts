import { digestOf } from '../../core/contract/digest';
import { ownerOf } from '../../core/contract/owners';
import { classOf } from '../../core/project/classes';
import { type Translator, translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { type Requirement, statusOf } from '../../schemas/requirement';

/** The columns of the contract whose edits come back into the project. */
export const EDITABLE_COLUMNS = ['text', 'class', 'owner', 'status'] as const;
export type EditableColumn = (typeof EDITABLE_COLUMNS)[number];
export const STAMPED_COLUMNS = ['id', ...EDITABLE_COLUMNS] as const;
export type EditableCells = Readonly<Record<(typeof STAMPED_COLUMNS)[number], string>>;

/** A little under Excel's limit of 32,767 characters in a cell, beyond which text is truncated. */
export const MAX_COMPARED_LENGTH = 32_000;

/** Removes what spreadsheets change on their own: line endings, spacing, control characters and leading apostrophes. */
export function normaliseCell(cell: string): string {
  return cell
    .slice(0, MAX_COMPARED_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\s\ufffd-\uffff]+/gu, ' ')
    .replace(/^[' ]+| $/g, '');
}

/** Returns a class's name, followed by its id if the name alone is ambiguous. */
export function classLabel({ classes }: Pick<Project, 'classes'>, { id, name }: ProjectClass): string {
  const isTaken =
    classes.some((other) => other.id !== id && other.name === name) ||
    Object.values(translators).some((t) => name === t('contract.unplaced') || name === t('contract.set-aside'));
  return isTaken || !normaliseCell(name) ? `${name} (${id})` : name;
}

export function editableCells(project: Project, requirement: Requirement, t: Translator): EditableCells {
  const holder = classOf(project, requirement);
  return {
    id: requirement.id,
    text: requirement.text,
    class: holder ? classLabel(project, holder) : t(requirement.skip ? 'contract.set-aside' : 'contract.unplaced'),
    owner: ownerOf(project, requirement),
    status: t(`status.${statusOf(requirement)}`),
  };
}

export const cellDigest = (cell: string): string => digestOf(normaliseCell(cell));

/** The stamp records a digest of each exported cell, so that importing an old sheet does not undo newer changes. */
export function stampOf(cells: EditableCells): string {
  return ['s', ...STAMPED_COLUMNS.map((name) => cellDigest(cells[name]))].join('.');
}
