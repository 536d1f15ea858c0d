import { message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import { groupBy } from '../../collections';
import { place } from '../../edits/place';
import { memoize } from '../../memoize';
import { classNameKey } from '../../project/class-names';
import { classById } from '../../project/classes';
import { deferredFix } from '../finding';
import { renameClass } from '../fixes/rename-class';
import { projectRule } from '../rule';

/** Maps each class whose name is taken to the first class of that name. */
const namesakesIn = memoize((classes: Project['classes']) => {
  const named = classes.filter(({ name }) => name !== '');
  const groups = [...groupBy(named, ({ name }) => classNameKey(name)).values()];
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
  const references = project.classes.flatMap(({ id, attachedTo, roster }): Edit[] => {
    const slots = ROSTER_SLOTS.filter((slot) => roster?.[slot] === duplicate.id).map((slot) => [slot, first.id]);
    const change = {
      ...(attachedTo === duplicate.id && id !== first.id && { attachedTo: first.id }),
      ...(slots.length > 0 && { roster: { ...roster, ...Object.fromEntries(slots) } }),
    };
    return Object.keys(change).length > 0 ? [{ type: 'change-class', change: { ...change, id } }] : [];
  });
  const { attachedTo, ...settings } = duplicate;
  return [
    { type: 'change-class', change: { ...(attachedTo === first.id ? settings : duplicate), ...first } },
    place(
      held.map(({ id }) => id),
      first.id,
    ),
    { type: 'change-requirements', changes: assigned.map(({ id }) => ({ id, owner })) },
    ...references,
    { type: 'remove-class', id: duplicate.id },
  ];
}
