import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Edit } from '../../schemas/edit';
import { type Link, linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { assertKnown } from './id-checks';

/** A link is nothing but its ends and its kind, so adding one that exists already changes nothing. */
export function addLinks(project: Project, added: readonly Link[]): Project {
  const links = new Map(project.links.map((link) => [linkKey(link), link]));
  for (const link of added) {
    assertKnown('card', project.requirements, [link.from, link.to]);
    if (link.from === link.to) throw new UserError(message('edit.link-to-itself', { id: link.from }));
    if (!links.has(linkKey(link))) links.set(linkKey(link), link);
  }
  return links.size === project.links.length ? project : { ...project, links: [...links.values()] };
}

export function removeLinks(project: Project, removed: readonly Link[]): Project {
  const unmatched = new Map(removed.map((link) => [linkKey(link), link]));
  const links = project.links.filter((link) => !unmatched.delete(linkKey(link)));
  const [absent] = unmatched.values();
  if (absent) throw new UserError(message('edit.missing-link', { from: absent.from, to: absent.to }));
  return links.length === project.links.length ? project : { ...project, links };
}

/** For links that were redirected to another card: one that would now end where it starts is left out. */
export function addRedirectedLinks(links: readonly Link[]): Edit {
  return { type: 'add-links', links: links.filter(({ from, to }) => from !== to) };
}
