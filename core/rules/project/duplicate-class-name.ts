import { message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { groupBy } from '../../collections';
import { changeBetween } from '../../edits/change';
import { place } from '../../edits/place';
import { memoize } from '../../memoize';
import { classNameKey } from '../../project/class-names';
import { classById } from '../../project/classes';
import { commentsOn, subjectKey } from '../../project/comments';
import { replaceReferences } from '../../project/references';
import { deferredFix } from '../finding';
import { renameClass } from '../fixes/rename-class';
import { projectRule } from '../rule';

/** Maps each class whose name is taken to the first class of that name. */
const namesakesIn = memoize((classes: Project['classes']) => {
  const named = classes.filter(({ name }) => name !== '');
  // A Blueprint is known by its folder as well as its name.
  const keyOf = ({ name, blueprint, folder }: ProjectClass): string =>
    blueprint && folder ? `${folder}/${classNameKey(name)}` : classNameKey(name);
  const groups = [...groupBy(named, keyOf).values()];
  return new Map(groups.flatMap(([first, ...rest]) => (first ? rest.map((each) => [each, first] as const) : [])));
});

/** The Unreal Header Tool refuses two classes whose names differ only in prefix or letter case. */
export const duplicateClassName = projectRule({
  id: 'duplicate-class-name',
  severity: 'error',
  find: ({ classes }) =>
    [...namesakesIn(classes)].map(([{ id, name }, first]) => ({
      classId: id,
      message: message('seen.duplicate-class', { name, first: first.name }),
    })),
  fixes: (project, { classId }) => {
    const duplicate = classById(project, classId);
    const first = duplicate && namesakesIn(project.classes).get(duplicate);
    if (!duplicate || !first) return [];
    const merge = deferredFix(message('fix.merge-classes'), () => mergeInto(project, duplicate, first));
    return [renameClass(project, duplicate), ...(first.base === duplicate.base ? [merge] : [])];
  },
});

/** The first class takes the duplicate's cards, components and roles, and any setting that it lacks. */
function mergeInto(project: Project, duplicate: ProjectClass, first: ProjectClass): Edit[] {
  const held = [...project.requirements.values()].filter(({ placedIn, skip }) => placedIn === duplicate.id && !skip);
  // A card that has its assignee from its class keeps that assignee.
  const owner = first.owner !== undefined && first.owner !== duplicate.owner ? duplicate.owner : undefined;
  const assigned = owner === undefined ? [] : held.filter((card) => card.owner === undefined);
  const redirected = (each: ProjectClass): ProjectClass =>
    replaceReferences(each, (id) => {
      if (id !== duplicate.id && id !== first.id) return id;
      // The two become one class, which cannot refer to itself.
      return each.id === first.id ? undefined : first.id;
    });
  const merged = project.classes.map((each) => redirected(each === first ? { ...duplicate, ...first } : each));
  const classChanges = project.classes.flatMap((each, index): Edit[] => {
    const change = changeBetween(each, merged[index] ?? each);
    const isChanged = each !== duplicate && Object.keys(change).length > 0;
    return isChanged ? [{ type: 'change-class', change: { ...change, id: each.id } }] : [];
  });
  const uses = [
    ...(project.maps ?? [])
      .filter(({ mode }) => mode === duplicate.id)
      .map(({ id }): Edit => ({ type: 'change-map', change: { id, mode: first.id } })),
    ...(project.conventions ?? [])
      .filter((each) => each.class === duplicate.id)
      .map((each): Edit => ({ type: 'store-convention', convention: { ...each, class: first.id } })),
    ...commentsOn(project, subjectKey({ of: 'class', on: duplicate.id })).map(
      ({ id }): Edit => ({ type: 'change-comments', changes: [{ id, on: first.id }] }),
    ),
  ];
  return [
    ...classChanges,
    place(
      held.map(({ id }) => id),
      first.id,
    ),
    { type: 'change-requirements', changes: assigned.map(({ id }) => ({ id, owner: owner ?? null })) },
    ...uses,
    { type: 'remove-class', id: duplicate.id },
  ];
}
