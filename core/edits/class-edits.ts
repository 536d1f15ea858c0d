import type { ClassChange, Edit } from '../../schemas/edit';
import type { LayoutBox, Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { idsOf, patched } from '../collections';
import { plainName } from '../project/new-class';
import { applyChange } from './change';
import { assertKnown, assertNew } from './id-checks';
import { changeRequirements } from './requirement-edits';

function assertReferences(classes: readonly ProjectClass[], { attachedTo, roster }: ClassChange | ProjectClass): void {
  assertKnown('class', idsOf(classes), [attachedTo, ...ROSTER_SLOTS.map((slot) => roster?.[slot])]);
}

export function addClass(project: Project, added: ProjectClass): Project {
  assertNew('class', idsOf(project.classes), [added]);
  const classes = [...project.classes, added];
  assertReferences(classes, added);
  return { ...project, classes };
}

export function changeClass(project: Project, change: ClassChange): Project {
  assertKnown('class', idsOf(project.classes), [change.id]);
  assertReferences(project.classes, change);
  return patched(project, {
    classes: project.classes.map((each) => (each.id === change.id ? applyChange(each, change) : each)),
  });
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
  const classes = project.classes.filter((each) => each.id !== id).map((each) => withoutReferencesTo(id, each));
  return { ...emptied, classes, layout };
}

function withoutReferencesTo(id: string, projectClass: ProjectClass): ProjectClass {
  let { roster, attachedTo } = projectClass;
  for (const slot of ROSTER_SLOTS) if (roster?.[slot] === id) roster = patched(roster, { [slot]: undefined });
  return patched(projectClass, { roster, attachedTo: attachedTo === id ? undefined : attachedTo });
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
