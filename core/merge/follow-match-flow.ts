import { SIDES } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { patched } from '../collections';
import { classById } from '../project/classes';
import { gameModeOf } from '../project/roster';
import { mapVersions, type Versions } from './merge-values';

/**
 * Adding a map moves the project's match flow to its GameMode. If one side did so, the other versions follow, or what
 * the other side changed in the flow would be hidden behind the GameMode's own.
 */
export function followMatchFlow(projects: Versions<Project>): Versions<Project> {
  const mode = gameModeOf(projects.base);
  if (!mode || mode.matchFlow) return projects;
  const hasMoved = (project: Project): boolean =>
    !project.matchFlow && classById(project, mode.id)?.matchFlow !== undefined;
  if (!SIDES.some((side) => hasMoved(projects[side]))) return projects;
  return mapVersions(projects, (project) => {
    const [{ matchFlow }, own] = [project, classById(project, mode.id)];
    if (!matchFlow || !own || own.matchFlow) return project;
    const classes = project.classes.map((each) => (each === own ? { ...own, matchFlow } : each));
    return patched(project, { classes, matchFlow: undefined });
  });
}
