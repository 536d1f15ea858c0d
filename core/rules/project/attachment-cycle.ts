import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { owningChain } from '../../project/class-facts';
import { classById } from '../../project/classes';
import { attachmentsOf } from '../../project/hierarchy';
import { FACTS } from '../../unreal/facts';
import { projectRule } from '../rule';

/** A component lives only on an actor, and components that are attached to each other never reach one. */
export const attachmentCycle = projectRule({
  id: 'attachment-cycle',
  severity: 'error',
  find: (project) => {
    const reported = new Set<ProjectClass>();
    return project.classes.flatMap((each) => {
      const cycle = reported.has(each) ? [] : cycleThrough(project, each);
      for (const member of cycle) reported.add(member);
      const names = cycle.map(({ name }) => name);
      return names.length > 0 ? [{ classId: each.id, message: message('seen.attachment-cycle', { names }) }] : [];
    });
  },
  fixes: (project, { classId }) => {
    const component = classById(project, classId);
    return (component ? cycleThrough(project, component) : []).map(({ id, name }) => ({
      label: message('fix.detach', { name }),
      edits: [{ type: 'change-class', change: { id, attachedTo: null } }],
    }));
  },
});

function cycleThrough(project: Project, component: ProjectClass): ProjectClass[] {
  const leadsBack = (each: ProjectClass): boolean =>
    FACTS[each.base].livesWithOwner === true &&
    attachmentsOf(project, each).some((owner) => owningChain(project, owner).includes(component));
  return owningChain(project, component).filter(leadsBack);
}
