import { message } from '../../../messages/translator';
import type { Link } from '../../../schemas/link';
import type { Project } from '../../../schemas/project';
import type { Fix } from '../../judge/analysis';
import { setCardAside } from '../fixes/set-card-aside';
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
  fixes: (project, card, { detail: first }) =>
    first === undefined ? [] : [mergeInto(project, card.requirement.id, first), setCardAside(card)],
});

function mergeInto(project: Project, id: string, first: string): Fix {
  const renamed = (end: string): string => (end === id ? first : end);
  const links = project.links
    .filter(({ from, to }) => from === id || to === id)
    .map((link): Link => ({ ...link, from: renamed(link.from), to: renamed(link.to) }));
  return {
    label: message('fix.merge', { first }),
    edits: [
      { type: 'add-links', links },
      { type: 'remove-requirements', ids: [id] },
    ],
  };
}
