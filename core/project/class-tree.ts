import type { ProjectClass } from '../../schemas/project-class';
import { groupBy } from '../collections';
import type { Classes } from './classes';
import { inherited } from './hierarchy';

export interface ClassBranch {
  readonly projectClass: ProjectClass;
  /** How many of its ancestors stand above it in its folder. */
  readonly depth: number;
}

export interface ClassFolder {
  /** It is empty for the classes that are in no folder. */
  readonly name: string;
  readonly branches: readonly ClassBranch[];
}

export const folderOf = (project: Classes, projectClass: ProjectClass): string =>
  inherited(project, projectClass, 'folder') ?? '';

/** Groups classes by folder, those in none first, and puts each child under its parent. */
export function classTreeOf(project: Classes, classes: readonly ProjectClass[] = project.classes): ClassFolder[] {
  const folders = [...groupBy(classes, (each) => folderOf(project, each))];
  return folders
    .sort(([a], [b]) => Number(a !== '') - Number(b !== ''))
    .map(([name, held]) => ({ name, branches: branchesOf(held) }));
}

function branchesOf(classes: readonly ProjectClass[]): ClassBranch[] {
  const ids = new Set<string | undefined>(classes.map(({ id }) => id));
  const children = groupBy(classes, ({ parent }) => (ids.has(parent) ? parent : undefined));
  const under = (parent: string | undefined, depth: number): ClassBranch[] =>
    (children.get(parent) ?? []).flatMap((each) => [{ projectClass: each, depth }, ...under(each.id, depth + 1)]);
  return under(undefined, 0);
}
