import { type Link, linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';

export function addLinks(project: Project, added: readonly Link[]): Project {
  const links = new Map(project.links.map((link) => [linkKey(link), link]));
  for (const link of added) {
    const joinsTwo = link.from !== link.to && project.requirements.has(link.from) && project.requirements.has(link.to);
    if (joinsTwo && !links.has(linkKey(link))) links.set(linkKey(link), link);
  }
  return links.size === project.links.length ? project : { ...project, links: [...links.values()] };
}

export function removeLinks(project: Project, removed: readonly Link[]): Project {
  const keys = new Set(removed.map(linkKey));
  const links = project.links.filter((link) => !keys.has(linkKey(link)));
  return links.length === project.links.length ? project : { ...project, links };
}
