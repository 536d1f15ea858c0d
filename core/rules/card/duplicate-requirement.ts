import { message } from '../../../messages/translator';
import type { Link } from '../../../schemas/link';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { changeBetween } from '../../edits/change';
import { addRedirectedLinks } from '../../edits/link-edits';
import { linksOf } from '../../project/requirements';
import type { Fix } from '../finding';
import { setCardAside } from '../fixes/move-card';
import { cardRule } from '../rule';

/** Two cards for one thing get built twice, or one of them is changed and the other not. */
export const duplicateRequirement = cardRule({
  id: 'duplicate-requirement',
  severity: 'warning',
  find: ({ requirement }, { claims, firsts }) => {
    const wording = claims.find((claim) => claim.startsWith('says '));
    const first = (wording && firsts.get(wording)) ?? requirement.id;
    return first === requirement.id ? [] : [{ detail: first, message: message('seen.duplicate', { first }) }];
  },
  fixes: (project, card, { detail = '' }) => {
    const first = project.requirements.get(detail);
    return first ? [mergeInto(project, card.requirement, first), setCardAside(card)] : [];
  },
});

/** The first card takes the other's links and tags, and whatever else was settled only on the other. */
function mergeInto(project: Project, duplicate: Requirement, first: Requirement): Fix {
  const { id, placedIn, needs, symbol, type, value, owner } = duplicate;
  const tags = [...new Set([...(first.tags ?? []), ...(duplicate.tags ?? [])])];
  const merged = { placedIn, needs, symbol, type, value, owner, ...first, tags: tags.length > 0 ? tags : first.tags };
  const change = { ...changeBetween(first, merged), id: first.id };
  const renamed = (end: string): string => (end === id ? first.id : end);
  const links = linksOf(project, id).map((link): Link => ({ ...link, from: renamed(link.from), to: renamed(link.to) }));
  return {
    label: message('fix.merge', { first: first.id }),
    edits: [
      { type: 'change-requirements', changes: [change] },
      addRedirectedLinks(links),
      { type: 'remove-requirements', ids: [id] },
    ],
  };
}
