import { linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { classOf } from '../project/classes';
import { detailsOf, linksOf } from '../project/requirements';
import { hashOf } from '../suggest/text/hash';

export const DIGEST_LENGTH = 6;

/** A short hash of the text. It detects edits, but it is not cryptographic. */
export function digestOf(text: string): string {
  return hashOf(text).toString(36).padStart(DIGEST_LENGTH, '0');
}

/** Hashes what the programmer builds from. Signatures store it, so what it covers is fixed: see `classTerms` for the rest. */
export function termsDigest(project: Project, requirement: Requirement): string {
  const { id, text, symbol, params, type, value, status, needs = {}, waivers = [] } = requirement;
  const holder = classOf(project, requirement);
  const terms = [
    [project.game.net, project.game.travel, holder?.name, holder?.base, holder?.attachedTo],
    [text, symbol, type, value, status === 'disputed' || status === 'deferred' ? status : null],
    Object.entries(needs).map(String).sort(),
    waivers.map(({ rule, to, reason }) => JSON.stringify([rule, to, reason])).sort(),
    linksOf(project, id)
      .map((link) => linkKey(link) + (link.otherPlayer ? ' of another player' : ''))
      .sort(),
    // These add nothing to a card that has none of them.
    ...(params ? [params] : []),
    ...detailsOf(project, id).map((detail) => detail.text),
  ];
  return digestOf(JSON.stringify(terms));
}
