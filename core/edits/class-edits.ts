import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { classById } from '../project/classes';
import type { Change } from './edit';
import { patched } from './patched';
import { changeRequirements } from './requirement-edits';

export function addClass(project: Project, added: ProjectClass): Project {
  return classById(project, added.id) ? project : { ...project, classes: [...project.classes, added] };
}

export function changeClass(project: Project, change: Change<ProjectClass>): Project {
  return patched(project, {
    classes: project.classes.map((each) => (each.id === change.id ? patched(each, change) : each)),
  });
}

/** Its cards return to the list, and nothing names it any more. */
export function removeClass(project: Project, id: string): Project {
  if (!classById(project, id)) return project;
  const held = [...project.requirements.values()].filter(({ placedIn }) => placedIn === id);
  const emptied = changeRequirements(
    project,
    held.map((each) => ({ id: each.id, placedIn: undefined })),
  );
  const { [id]: _box, ...layout } = project.layout;
  const classes = project.classes.filter((each) => each.id !== id).map((each) => forgetting(each, id));
  return { ...emptied, classes, layout };
}

function forgetting(projectClass: ProjectClass, id: string): ProjectClass {
  let { roster, attachedTo } = projectClass;
  for (const slot of ROSTER_SLOTS) if (roster?.[slot] === id) roster = patched(roster, { [slot]: undefined });
  return patched(projectClass, { roster, attachedTo: attachedTo === id ? undefined : attachedTo });
}
