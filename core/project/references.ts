import { type Message, message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import { patched, unlessEmpty } from '../collections';
import { FACTS, isGameMode } from '../unreal/facts';
import { type Classes, classById } from './classes';

export type ReferenceField = 'parent' | 'possessedBy' | 'ownedBy' | 'attachedTo' | RosterSlot;

/** Passes every class id that a class holds through `replace`. A reference for which it returns nothing is removed. */
export function replaceReferences(
  projectClass: ProjectClass,
  replace: (id: string, field: ReferenceField) => string | undefined,
): ProjectClass {
  const one = (field: ReferenceField, id: string | undefined): string | undefined =>
    id === undefined ? undefined : replace(id, field);
  let { roster } = projectClass;
  for (const slot of ROSTER_SLOTS) roster &&= patched(roster, { [slot]: one(slot, roster[slot]) });
  const { parent, possessedBy, ownedBy, attachedTo } = projectClass;
  return patched(projectClass, {
    parent: one('parent', parent),
    possessedBy: one('possessedBy', possessedBy),
    ownedBy: one('ownedBy', ownedBy),
    attachedTo: Array.isArray(attachedTo)
      ? unlessEmpty([...new Set(attachedTo.flatMap((id) => replace(id, 'attachedTo') ?? []))])
      : one('attachedTo', attachedTo),
    roster,
  });
}

export function referencesOf(projectClass: ProjectClass): { id: string; field: ReferenceField }[] {
  const references: { id: string; field: ReferenceField }[] = [];
  replaceReferences(projectClass, (id, field) => {
    references.push({ id, field });
    return id;
  });
  return references;
}

/** Why a class cannot refer to another in this field, if it cannot. */
export function referenceError(
  project: Classes,
  from: ProjectClass,
  field: ReferenceField,
  id: string,
): 'missing' | 'other-base' | 'not-a-controller' | 'circle' | undefined {
  const target = classById(project, id);
  if (!target) return 'missing';
  if (field === 'parent' && target.base !== from.base) return 'other-base';
  if (field === 'possessedBy' && !target.base.endsWith('Controller')) return 'not-a-controller';
  if (field !== 'parent' && field !== 'ownedBy') return undefined;
  const chain = new Set([target]);
  for (const each of chain) chain.add(classById(project, each[field]) ?? target);
  return [...chain].some((each) => each.id === from.id) ? 'circle' : undefined;
}

/** Clears each reference to a class that is gone or no longer fits, and reports it. A convention goes with its class. */
export function withoutInvalidReferences(project: Project, report?: (repair: Message) => void): Project {
  let { classes } = project;
  for (const [index, each] of project.classes.entries()) {
    const kept = replaceReferences(each, (target, field) => {
      // A circle is broken at its first class, after which the others are in order.
      const error = referenceError({ classes }, each, field, target);
      if (error) report?.(message(`project-file.reference.${error}`, { id: each.name, field, target }));
      return error ? undefined : target;
    });
    if (kept !== each) classes = classes.with(index, kept);
  }
  const maps = project.maps?.map((map) => {
    const mode = classById(project, map.mode);
    if (map.mode === undefined || (mode && isGameMode(FACTS[mode.base]))) return map;
    report?.(message('project-file.unknown-mode', { id: map.name, target: map.mode }));
    return patched(map, { mode: undefined });
  });
  const conventions = project.conventions?.filter(({ class: target }) => {
    if (!classById(project, target)) report?.(message('project-file.unknown-in-convention', { target }));
    return classById(project, target);
  });
  const isSame = conventions?.length === project.conventions?.length;
  return patched(project, { classes, maps, ...(!isSame && { conventions: unlessEmpty(conventions ?? []) }) });
}
