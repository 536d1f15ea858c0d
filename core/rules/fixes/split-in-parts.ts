import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { patched } from '../../edits/patched';
import { placeOnAnswers } from '../../edits/place';
import { isOneClass } from '../../framework/tree';
import type { Card, Fix } from '../../judge/analysis';
import { likelyLink } from '../../judge/likely-link';
import { readCard } from '../../judge/read-card';
import { requirementIds } from '../../project/ids';
import { guessNeeds } from '../../suggest/guess-needs';
import { splitSentence } from '../../suggest/split-sentence';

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
