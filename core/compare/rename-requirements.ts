import type { Conflict } from '../../schemas/conflict';
import type { MatchFlow } from '../../schemas/game';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import type { Review } from '../../schemas/review';
import type { Signature } from '../../schemas/signature';
import { analyse } from '../analysis/analyse';
import { byId, patched } from '../collections';
import { termsDigest } from '../contract/digest';
import { linksOf } from '../project/requirements';

type Rename = (id: string) => string;

/** Passes every requirement id in the project through `rename`. A new field that holds such ids must be added here. */
export function renameRequirements(project: Project, rename: Rename): Project {
  const { requirements, links, matchFlow, signatures, reviews, comments, conflicts, renumberings } = project;
  const cards = [...requirements.values()].map((card) => inCard(card, rename));
  return {
    ...project,
    classes: project.classes.map((each) => inClass(each, rename)),
    requirements: byId(cards),
    links: links.map((link) => inLink(link, rename)),
    ...(matchFlow && { matchFlow: inMatchFlow(matchFlow, rename) }),
    ...(signatures && { signatures: signatures.map((each) => inSignature(each, rename)) }),
    ...(reviews && { reviews: reviews.map((each) => inReview(each, rename)) }),
    ...(comments && {
      comments: comments.map((each) => (each.of === 'card' ? { ...each, on: rename(each.on) } : each)),
    }),
    ...(conflicts && { conflicts: conflicts.map((each) => inConflict(each, rename)) }),
    ...(renumberings && { renumberings: renumberings.map((each) => ({ ...each, to: rename(each.to) })) }),
  };
}

function inCard(card: Requirement, rename: Rename): Requirement {
  const id = rename(card.id);
  if (!card.waivers && !card.partOf) return id === card.id ? card : { ...card, id };
  const waivers = card.waivers?.map((each) => (each.to ? { ...each, to: rename(each.to) } : each));
  return patched(card, { id, waivers, partOf: card.partOf && rename(card.partOf) });
}

function inClass(projectClass: ProjectClass, rename: Rename): ProjectClass {
  const { matchFlow } = projectClass;
  return matchFlow ? { ...projectClass, matchFlow: inMatchFlow(matchFlow, rename) } : projectClass;
}

function inLink(link: Link, rename: Rename): Link {
  return { ...link, from: rename(link.from), to: rename(link.to) };
}

function inMatchFlow(flow: MatchFlow, rename: Rename): MatchFlow {
  const transitions = flow.transitions.map((each) => ({ ...each, requirements: each.requirements.map(rename) }));
  return { ...flow, transitions };
}

function inReview(review: Review, rename: Rename): Review {
  const { agenda, decisions, unreviewed, baseline } = review;
  return {
    ...review,
    agenda: agenda.map((item) => ({ ...item, id: rename(item.id) })),
    decisions: decisions.map((each) => ({ ...each, on: rename(each.on) })),
    ...(unreviewed && { unreviewed: unreviewed.map(rename) }),
    ...(baseline && {
      baseline: {
        ...baseline,
        classes: baseline.classes.map((each) => inClass(each, rename)),
        requirements: baseline.requirements.map((card) => inCard(card, rename)),
        links: baseline.links.map((link) => inLink(link, rename)),
        ...(baseline.matchFlow && { matchFlow: inMatchFlow(baseline.matchFlow, rename) }),
      },
    }),
  };
}

function inSignature(signature: Signature, rename: Rename): Signature {
  const inLine = (line: string): string => {
    const space = line.lastIndexOf(' ');
    return space < 0 ? line : rename(line.slice(0, space)) + line.slice(space);
  };
  const { covers, linked } = signature;
  return { ...signature, covers: covers.map(inLine), ...(linked && { linked: linked.map(inLine) }) };
}

function inConflict(conflict: Conflict, rename: Rename): Conflict {
  const [list, id] = conflict.at;
  return list === 'requirements' && id ? { ...conflict, at: conflict.at.with(1, rename(id)) } : conflict;
}

/** Gives cards new ids without changing the project's meaning. The new ids must be unused. */
export function renumbered(project: Project, newIds: ReadonlyMap<string, string>): Project {
  if (newIds.size === 0) return project;
  const renamed = renameRequirements(project, (id) => newIds.get(id) ?? id);
  return stillHandedOn(project, stillSigned(project, renamed, newIds), newIds);
}

/** A finding's key includes ids of cards, so the problems that a review left for later get their new keys. */
function stillHandedOn(before: Project, after: Project, newIds: ReadonlyMap<string, string>): Project {
  if (!after.reviews?.some(({ decisions }) => decisions.some(({ problems }) => problems?.length))) return after;
  const [had, has] = [analyse(before).cards, analyse(after).cards];
  const newKeys = new Map<string, string | undefined>();
  for (const [id, { findings }] of had) {
    const renamed = has.get(newIds.get(id) ?? id)?.findings;
    for (const [index, { key }] of findings.entries()) newKeys.set(key, renamed?.[index]?.key);
  }
  const reviews = after.reviews.map((review) => ({
    ...review,
    decisions: review.decisions.map((each) =>
      patched(each, { problems: each.problems?.map((key) => newKeys.get(key) ?? key) }),
    ),
  }));
  return { ...after, reviews };
}

/** A signature's digest includes ids of cards and classes, so it is recomputed to keep signed cards signed. */
export function stillSigned(before: Project, after: Project, newIds: ReadonlyMap<string, string>): Project {
  if (!after.signatures) return after;
  const lines = new Map<string, string>();
  for (const card of before.requirements.values()) {
    const renamed = after.requirements.get(newIds.get(card.id) ?? card.id) ?? card;
    lines.set(`${renamed.id} ${termsDigest(before, card)}`, `${renamed.id} ${termsDigest(after, renamed)}`);
  }
  const signatures = after.signatures.map((each) => ({
    ...each,
    covers: each.covers.map((line) => lines.get(line) ?? line),
  }));
  return { ...after, signatures };
}

/** Finds the cards that a merge gave new ids, and maps each old id to the new one. */
export function findRenumberings(before: Project, after: Project): Map<string, string> {
  const [had, has] = [idsByUniqueText(before), idsByUniqueText(after)];
  const newIds = new Map<string, string>();
  const recorded = new Map(after.renumberings?.map(({ from, to }) => [to, from]));
  for (const [text, id] of has) {
    const was = had.get(text);
    if (was === undefined || id === undefined || before.requirements.has(id)) continue;
    const isSameCard = recorded.get(id) === was || !after.requirements.has(was) || tookOver(before, was, after, id);
    if (isSameCard) newIds.set(was, id);
  }
  for (const { from, to, text } of after.renumberings ?? []) {
    const isSince = after.requirements.has(to) && !before.requirements.has(to);
    if (isSince && before.requirements.get(from)?.text === text) newIds.set(from, to);
  }
  return newIds;
}

/**
 * Release 0.1.0 kept no record of a renumbering, and the text proves nothing, because someone may reword a card and
 * give its old words to a new one. But only a renumbering takes a card's passage or links away to the new id.
 */
function tookOver(before: Project, was: string, after: Project, id: string): boolean {
  const tiesOf = (project: Project, card: string): string[] => {
    const source = project.requirements.get(card)?.source;
    const links = linksOf(project, card).map(({ from, kind, to }) => (from === card ? [kind, to] : [from, kind]));
    return [...links, ...(source ? [source] : [])].map((tie) => JSON.stringify(tie));
  };
  const ties = new Set(tiesOf(before, was));
  const hasTies = (card: string): boolean => tiesOf(after, card).some((tie) => ties.has(tie));
  return hasTies(id) && !hasTies(was);
}

function idsByUniqueText({ requirements }: Project): Map<string, string | undefined> {
  const ids = new Map<string, string | undefined>();
  for (const { id, text } of requirements.values()) ids.set(text, ids.has(text) ? undefined : id);
  return ids;
}
