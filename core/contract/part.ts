import type { Project } from '../../schemas/project';
import { classOf } from '../project/classes';
import { assigneesOf, tagsOf } from '../project/requirements';
import { classForAnswer } from '../project/roster';
import type { Assessment } from '../rules/finding';
import { isOneClass } from '../unreal/decision-tree';
import { ownerOf } from './owners';

export const PART_KINDS = ['class', 'owner', 'feature'] as const;

/** A part of the contract that can be exported alone. Its key is a class id, an assignee or a feature tag. */
export interface ContractPart {
  readonly by: (typeof PART_KINDS)[number];
  readonly key: string;
}

export function partsOf(project: Project): ContractPart[] {
  return [
    ...project.classes.map(({ id }): ContractPart => ({ by: 'class', key: id })),
    ...assigneesOf(project).map((key): ContractPart => ({ by: 'owner', key })),
    ...tagsOf(project).map((key): ContractPart => ({ by: 'feature', key })),
  ];
}

export function nameOfPart({ classes }: Project, { by, key }: ContractPart): string {
  return by === 'class' ? (classes.find(({ id }) => id === key)?.name ?? key) : key;
}

/** A class's part includes the unplaced cards that are suggested for it, so that its programmer can plan for them. */
export function isInPart(project: Project, { by, key }: ContractPart, { requirement, answer }: Assessment): boolean {
  if (by === 'owner') return ownerOf(project, requirement) === key;
  if (by === 'feature') return requirement.tags?.includes(key) ?? false;
  const holder = classOf(project, requirement);
  if (holder || requirement.skip) return holder?.id === key;
  return isOneClass(answer.best) && classForAnswer(project, answer.best)?.id === key;
}
