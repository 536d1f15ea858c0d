import type { Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import { instanceCount } from '../engine/instances';
import { factsOf } from '../project/classes';

/** For each parent class in the project, counts the instances of one such class across all machines. */
export function instancesOf(project: Pick<Project, 'classes' | 'game'>): Partial<Record<Base, number>> {
  const counts: Partial<Record<Base, number>> = {};
  for (const each of project.classes) counts[each.base] ??= instanceCount(factsOf(project, each), project.game);
  return counts;
}
