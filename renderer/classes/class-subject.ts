import { classById } from '../../core/project/classes';
import { type Message, message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';

/** For a live dialog about a class. */
export function classSubject({ id, name }: ProjectClass): {
  find(project: Project): ProjectClass | undefined;
  gone: Message;
} {
  return { find: (project) => classById(project, id), gone: message('class.gone', { name }) };
}
