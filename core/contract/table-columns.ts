import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { columnKeyOf } from '../edits/renamed-columns';
import { lineageOf } from '../project/hierarchy';
import { cardsIn } from '../project/inheritance';
import { type ContractMember, membersOfClass } from './member';

export interface TableColumn extends ContractMember {
  /** Where a row keeps its value. It differs from the symbol if the name that a person set had to be corrected. */
  readonly key: string;
}

/** The properties of a DataTable's row struct, in the order of their cards, so that naming one does not move it. */
export function columnsOf(project: Project, table: ProjectClass): TableColumn[] {
  const isStored = (key: string): boolean => table.rows?.some(({ values }) => Object.hasOwn(values, key)) === true;
  const cards = lineageOf(project, table)
    .toReversed()
    .flatMap((each) => cardsIn(project, each));
  const positionOf = ({ declaredBy }: ContractMember): number => cards.findIndex(({ id }) => id === declaredBy);
  const members = membersOfClass(project, table).sort((a, b) => positionOf(a) - positionOf(b));
  return members.flatMap((member) => {
    const card = project.requirements.get(member.declaredBy);
    if (!card || member.isFunction) return [];
    const key = columnKeyOf(card);
    return { ...member, key: !isStored(key) && isStored(member.symbol) ? member.symbol : key };
  });
}
