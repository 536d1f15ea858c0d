import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { ClassChange, Edit } from '../../schemas/edit';
import type { LayoutBox, Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { idsOf, patched } from '../collections';
import { classById } from '../project/classes';
import { withoutStrayNodes } from '../project/graph-layout';
import { lineageOf, subtreeOf } from '../project/hierarchy';
import { plainName } from '../project/new-class';
import { referenceError, referencesOf, withoutInvalidReferences } from '../project/references';
import { applyMarkedChange } from './change';
import { assertKnown, assertNew, missing } from './id-checks';
import { changeRequirements } from './requirement-edits';

function assertReferences(project: Project, projectClass: ProjectClass): void {
  for (const { id, field } of referencesOf(projectClass)) {
    const error = referenceError(project, projectClass, field, id);
    if (error === 'missing') throw missing('class', id);
    const names = { name: projectClass.name, field, target: classById(project, id)?.name ?? id };
    if (error) throw new UserError(message(`edit.${error}`, names));
  }
  assertKnown('map', idsOf(project.maps ?? []), projectClass.maps ?? []);
  for (const { requirements } of projectClass.matchFlow?.transitions ?? []) {
    assertKnown('card', project.requirements, requirements);
  }
}

export function addClass(project: Project, added: ProjectClass): Project {
  assertNew('class', idsOf(project.classes), [added]);
  const next = { ...project, classes: [...project.classes, added] };
  assertReferences(next, added);
  return next;
}

/** A parent and its children have one base, so a new base goes to every class that is still related to this one. */
export function changeClass(project: Project, change: ClassChange): Project {
  const before = classById(project, change.id);
  if (!before) throw missing('class', change.id);
  const after = applyMarkedChange(before, change);
  if (after === before) return project;
  const changed = { classes: project.classes.map((each) => (each === before ? after : each)) };
  const root = after.parent === before.parent ? lineageOf(changed, after).at(-1) : undefined;
  const relatives = subtreeOf(changed, root ?? after);
  const classes = changed.classes.map((each) =>
    relatives.includes(each) ? patched(each, { base: after.base }) : each,
  );
  assertReferences({ ...project, classes }, after);
  return after.base === before.base ? { ...project, classes } : withoutInvalidReferences({ ...project, classes });
}

/** Its cards return to the list, and every reference to it is cleared. */
export function removeClass(project: Project, id: string): Project {
  assertKnown('class', idsOf(project.classes), [id]);
  const held = [...project.requirements.values()].filter(({ placedIn }) => placedIn === id);
  const emptied = changeRequirements(
    project,
    held.map((each) => ({ id: each.id, placedIn: null })),
  );
  const { [id]: _box, ...layout } = project.layout;
  const classes = project.classes.filter((each) => each.id !== id);
  return withoutInvalidReferences(withoutStrayNodes({ ...emptied, layout, classes }));
}

export function changeLayout(project: Project, boxes: readonly { id: string; box: LayoutBox | null }[]): Project {
  const classIds = idsOf(project.classes);
  const layout = new Map(Object.entries(project.layout));
  for (const { id, box } of boxes) {
    // A file may hold a box whose class is gone, and that box can still be cleared.
    if (!box && layout.delete(id)) continue;
    assertKnown('class', classIds, [id]);
    if (box) layout.set(id, box);
  }
  return patched(project, { layout: Object.fromEntries(layout) });
}

/** Renames the classes that are still named after the project's former name, unless the new name is taken. */
export function renameDefaultClasses(project: Project, formerName: string): Edit[] {
  const taken = new Set(project.classes.map((each) => each.name));
  return project.classes.flatMap(({ id, base, name: old }): Edit[] => {
    const name = plainName(project.name, base);
    return old === plainName(formerName, base) && !taken.has(name)
      ? [{ type: 'change-class', change: { id, name } }]
      : [];
  });
}
