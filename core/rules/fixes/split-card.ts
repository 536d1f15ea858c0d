import { message } from '../../../messages/translator';
import type { Link } from '../../../schemas/link';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { patched } from '../../collections';
import { addRedirectedLinks } from '../../edits/link-edits';
import { placeOnAnswers } from '../../edits/place';
import { requirementIds } from '../../project/ids';
import { guessNeeds } from '../../suggest/guess-needs';
import { splitSentence } from '../../suggest/split-sentence';
import { isOneClass } from '../../unreal/decision-tree';
import type { Fix } from '../finding';
import { likelyLink } from '../likely-link';
import { type Card, readCard } from '../read-card';
import { addDerivedCard, derivedCard, placeByNeeds } from './derived-card';

/**
 * Makes a card of each thing that a sentence asks for, linked where one uses another. The parts of a placed card go to
 * their own classes where those are sure, and else stay where it was.
 */
export function splitInParts(project: Project, { requirement, holder }: Card): Fix[] {
  const [first, ...others] = splitSentence(requirement.text);
  if (first === undefined || others.length === 0) return [];
  const { id, section, tags, owner, source, placedIn } = requirement;
  const nextId = requirementIds(project);
  const added = others.map((text) =>
    patched<Requirement>({ id: nextId(), text }, { section, tags, owner, source, placedIn }),
  );

  const parts = [{ id, text: first }, ...added].map((part) =>
    readCard(part, guessNeeds(part.text, section), undefined, project.game),
  );
  const links = parts.flatMap((part, index) => {
    const next = parts[index + 1];
    return (next && likelyLink(part, next)) ?? [];
  });
  const answers = parts.flatMap(({ requirement: part, sure, answer: { best } }) =>
    holder && sure && isOneClass(best) && best !== holder.facts.family ? [[part.id, best] as const] : [],
  );
  return [
    {
      label: message('fix.split-in-parts', { count: parts.length }),
      edits: [
        { type: 'change-requirements', changes: [{ id, text: first, needs: null }] },
        { type: 'add-requirements', requirements: added, after: id },
        ...placeOnAnswers(project, answers),
        { type: 'add-links', links },
      ],
    },
  ];
}

/**
 * No class both outlives the level and reaches other machines. So the card keeps the value for the server, and a new
 * one shows it for the match. What read the value now reads what is shown, unless it is a rule or runs on the server.
 */
export function splitKeptAndShown(project: Project, { requirement, needs, answer, holder }: Card): Fix[] {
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
        ...placeByNeeds(project, [kept, shown], holder),
        { type: 'remove-links', links: readers },
        addRedirectedLinks(links),
      ],
    },
  ];
}
