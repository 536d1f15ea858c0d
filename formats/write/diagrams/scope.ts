import { classTreeOf, folderOf } from '../../../core/project/class-tree';
import { isOnMap, mapById } from '../../../core/project/maps';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';

export const SCOPE_KINDS = ['map', 'folder'] as const;

/** The classes of one map or one folder, which a diagram has room to show in full. */
export interface DiagramScope {
  readonly by: (typeof SCOPE_KINDS)[number];
  /** A map's id or a folder's name. */
  readonly key: string;
  readonly name: string;
}

export function scopesOf(project: Project): DiagramScope[] {
  const folders = classTreeOf(project).flatMap(({ name }) => name || []);
  return [
    ...(project.maps ?? []).map(({ id, name }): DiagramScope => ({ by: 'map', key: id, name })),
    ...folders.map((name): DiagramScope => ({ by: 'folder', key: name, name })),
  ];
}

export function isInScope(project: Project, { by, key }: DiagramScope, projectClass: ProjectClass): boolean {
  if (by === 'folder') return folderOf(project, projectClass) === key;
  const map = mapById(project, key);
  return map !== undefined && isOnMap(project, projectClass, map);
}
