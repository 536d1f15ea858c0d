import { memberOf } from '../../core/contract/member';
import { ownerOf } from '../../core/contract/owners';
import { MEMBER_FIELDS, type MemberField } from '../../core/naming/propose-member';
import { classOf } from '../../core/project/classes';
import { mainCardOf } from '../../core/project/requirements';
import { type Translator, translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { type Requirement, statusOf } from '../../schemas/requirement';

/** The columns of the contract whose edits come back into the project. */
export const EDITABLE_COLUMNS = ['text', 'class', 'owner', 'status', ...MEMBER_FIELDS] as const;
export type EditableColumn = (typeof EDITABLE_COLUMNS)[number];
export type EditableCells = Readonly<Record<EditableColumn, string>>;

/** The columns whose edits are only reported. */
export const READ_ONLY_COLUMNS = [
  'problems',
  'kind',
  'seenBy',
  'lasts',
  'readBy',
  'changedBy',
  'calledBy',
  'duties',
  'waivers',
  'signed',
  'features',
  'source',
] as const;

export const CONTRACT_COLUMNS = ['id', ...EDITABLE_COLUMNS, ...READ_ONLY_COLUMNS, 'stamp'] as const;
export type ContractColumn = (typeof CONTRACT_COLUMNS)[number];

export const isMemberColumn = (column: EditableColumn): column is MemberField =>
  MEMBER_FIELDS.some((each) => each === column);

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
  const main = mainCardOf(project, requirement);
  const holder = classOf(project, main);
  const { symbol = '', type = '', value = '' } = memberOf(project, requirement.id) ?? requirement;
  return {
    text: requirement.text,
    class: holder ? classLabel(project, holder) : t(main.skip ? 'contract.set-aside' : 'contract.unplaced'),
    owner: ownerOf(project, requirement),
    status: t(`status.${statusOf(requirement)}`),
    symbol,
    type,
    value,
  };
}

/** What a card's cell says now, in each language that a sheet may have been exported in. */
export function currentTexts(project: Project, requirement: Requirement, column: EditableColumn): string[] {
  return Object.values(translators).map((t) => editableCells(project, requirement, t)[column]);
}
