import { type Message, message } from '../../messages/translator';
import type { Conflict, Side } from '../../schemas/conflict';
import { travelKey } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { patched } from '../collections';
import { stillSigned } from '../compare/rename-requirements';
import type { Versions } from './merge-values';
import { type NewIds, uniteNamesakes } from './unite-namesakes';

/** Makes one map of those that both sides added with the same name. If they differ, that is then a conflict. */
export function uniteMaps(given: Versions<Project>, side: Side): { projects: Versions<Project>; notes: Message[] } {
  const { projects, united } = uniteNamesakes(given, side, {
    listOf: ({ maps = [] }) => maps,
    keyOf: ({ name }) => name,
    withIds,
  });
  return { projects, notes: united.map(({ name }) => message('merge.one-map', { name })) };
}

/** A new field that holds map ids must be added here. */
function withIds(project: Project, newIds: NewIds): Project {
  if (newIds.size === 0) return project;
  const rename = (id: string): string => newIds.get(id) ?? id;
  const inGame = ({ maps, travels, classes }: Pick<Project, 'maps' | 'travels' | 'classes'>) => ({
    classes: classes.map((each) => patched(each, { maps: each.maps?.map(rename) })),
    ...(maps && { maps: maps.map((each) => patched(each, { id: rename(each.id) })) }),
    ...(travels && { travels: travels.map((each) => patched(each, { from: rename(each.from), to: rename(each.to) })) }),
  });
  const newKeys = new Map(
    project.travels?.map(({ from, to }) => [
      travelKey({ from, to }),
      travelKey({ from: rename(from), to: rename(to) }),
    ]),
  );
  const inConflict = (conflict: Conflict): Conflict => {
    const [list, key = ''] = conflict.at;
    const newKey = (list === 'maps' && newIds.get(key)) || (list === 'travels' && newKeys.get(key));
    return newKey ? { ...conflict, at: conflict.at.with(1, newKey) } : conflict;
  };
  const renamed = patched(project, {
    ...inGame(project),
    conflicts: project.conflicts?.map(inConflict),
    reviews: project.reviews?.map(({ baseline, ...review }) => ({
      ...review,
      ...(baseline && { baseline: { ...baseline, ...inGame(baseline) } }),
    })),
  });
  return stillSigned(project, renamed, new Map());
}
