import type { Edit } from '../../schemas/edit';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { placeOnAnswers } from '../edits/place';
import type { Family } from '../framework/facts';
import { decide, isOneClass } from '../framework/tree';
import { requirementIds } from '../project/ids';
import type { Proposal } from './implied-state';

/** Adds a card for each missing value, places it in the recommended class, and links the cards that use it. */
export function acceptImplied(project: Project, proposals: readonly Proposal[]): Edit[] {
  const nextId = requirementIds(project);
  const requirements: Requirement[] = [];
  const answers: [string, Family][] = [];
  const links: Link[] = [];
  for (const { text, needs, holder, uses } of proposals) {
    const to = holder ?? nextId();
    for (const { id, kind } of uses) links.push({ from: id, to, kind });
    if (holder !== undefined) continue;
    const section = uses[0] && project.requirements.get(uses[0].id)?.section;
    requirements.push({ id: to, text, ...(section !== undefined && { section }), needs });
    const { best } = decide(needs, project.game);
    if (isOneClass(best)) answers.push([to, best]);
  }
  return [
    { type: 'add-requirements', requirements },
    ...placeOnAnswers(project, answers),
    { type: 'add-links', links },
  ];
}
