import type { Project } from '../../schemas/project';
import { isOneClass } from '../framework/tree';
import type { Assessment } from '../judge/analysis';
import { classOf } from '../project/classes';
import { ownersOf, tagsOf } from '../project/labels';
import { classForAnswer } from '../project/roster';
import { ownerOf } from './owners';

export const PART_KINDS = ['class', 'owner', 'feature'] as const;

/** A part of the contract that can be exported alone. Its key is a class id, an assignee or a feature tag. */
export interface Part {
  readonly by: (typeof PART_KINDS)[number];
  readonly key: string;
}

export function partsOf(project: Project): Part[] {
  return [
    ...project.classes.map(({ id }): Part => ({ by: 'class', key: id })),
    ...ownersOf(project).map((key): Part => ({ by: 'owner', key })),
    ...tagsOf(project).map((key): Part => ({ by: 'feature', key })),
  ];
}

export function nameOfPart({ classes }: Project, { by, key }: Part): string {
  return by === 'class' ? (classes.find(({ id }) => id === key)?.name ?? key) : key;
}

/** A class's part includes the unplaced cards that are suggested for it, so that its programmer can plan for them. */
export function isInPart(project: Project, { by, key }: Part, { requirement, answer }: Assessment): boolean {
  if (by === 'owner') return ownerOf(project, requirement) === key;
  if (by === 'feature') return requirement.tags?.includes(key) ?? false;
  const holder = classOf(project, requirement);
  if (holder || requirement.skip) return holder?.id === key;
  return isOneClass(answer.best) && classForAnswer(project, answer.best)?.id === key;
}
