import { linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { classOf } from '../project/classes';
import { linksOf } from '../project/links';
import { digestOf } from './digest';

/** Hashes everything that the programmer builds from. A card's section, tags and agreement are left out. */
export function termsOf(project: Project, requirement: Requirement): string {
  const { id, text, symbol, type, value, status, needs = {}, waivers = [] } = requirement;
  const holder = classOf(project, requirement);
  const terms = [
    [project.game.net, project.game.travel, holder?.name, holder?.base, holder?.attachedTo],
    [text, symbol, type, value, status === 'disputed' || status === 'deferred' ? status : null],
    Object.entries(needs).map(String).sort(),
    waivers.map(({ rule, to, reason }) => JSON.stringify([rule, to, reason])).sort(),
    linksOf(project, id).map(linkKey).sort(),
  ];
  return digestOf(JSON.stringify(terms));
}
