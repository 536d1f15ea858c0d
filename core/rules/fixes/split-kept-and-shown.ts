import { message } from '../../../messages/translator';
import type { Link } from '../../../schemas/link';
import type { Project } from '../../../schemas/project';
import { addRedirectedLinks } from '../../edits/link-edits';
import { patched } from '../../edits/patched';
import type { Card, Fix } from '../../judge/analysis';
import { addDerivedCard, derivedCard, placeByNeeds } from './derived-card';

/**
 * No class both outlives the level and reaches other machines. So the card keeps the value for the server, and a new
 * one shows it for the match. What read the value now reads what is shown, unless it is a rule or runs on the server.
 */
export function splitKeptAndShown(project: Project, { requirement, needs, answer }: Card): Fix[] {
  if (answer.best !== 'split') return [];
  const { id } = requirement;
  const about = needs.about ?? 'player';
  const sending = { changedBy: undefined, bytes: undefined, hz: undefined };
  const kept = { id, needs: patched(needs, { about, seenBy: 'server', ...sending }) };
  const shownNeeds = patched(needs, { about, lasts: 'match', reconnect: undefined });
  const shown = derivedCard(project, requirement, (source) => message('new-card.shown', source), shownNeeds);

  const isServers = ({ from }: Link): boolean => {
    const reader = project.requirements.get(from)?.needs;
    return reader?.kind === 'rule' || reader?.seenBy === 'server';
  };
  const readers = project.links.filter((link) => link.to === id && link.kind === 'reads' && !isServers(link));
  const links: Link[] = [
    { from: id, to: shown.id, kind: 'writes' },
    ...readers.map((link) => ({ ...link, to: shown.id })),
  ];
  return [
    {
      label: message('fix.split-kept-and-shown'),
      edits: [
        { type: 'change-requirements', changes: [kept] },
        ...addDerivedCard(project, shown, id),
        ...placeByNeeds(project, [kept, shown]),
        { type: 'remove-links', links: readers },
        addRedirectedLinks(links),
      ],
    },
  ];
}
