import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { columnKeyOf } from '../edits/renamed-columns';
import { type ContractMember, membersOfClass } from './member';

export interface TableColumn extends ContractMember {
  /** Where a row keeps its value. It differs from the symbol if the name that a person set had to be corrected. */
  readonly key: string;
}

/** The properties of a DataTable's row struct. */
export function columnsOf(project: Project, table: ProjectClass): TableColumn[] {
  const isStored = (key: string): boolean => table.rows?.some(({ values }) => Object.hasOwn(values, key)) === true;
  return membersOfClass(project, table).flatMap((member) => {
    const card = project.requirements.get(member.declaredBy);
    if (!card || member.isFunction) return [];
    const key = columnKeyOf(card);
    return { ...member, key: !isStored(key) && isStored(member.symbol) ? member.symbol : key };
  });
}
