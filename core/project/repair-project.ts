import { type Message, message } from '../../messages/translator';
import type { ProjectComment } from '../../schemas/comment';
import type { MatchFlow } from '../../schemas/game';
import { type Link, linkKey } from '../../schemas/link';
import { type Travel, travelKey } from '../../schemas/maps';
import type { Project, ProjectFile } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { type Ids, idsOf, patched, unlessEmpty } from '../collections';
import { withoutMark } from './assistant-marks';
import { withoutStrayNodes } from './graph-layout';
import { nextIdAfter } from './ids';
import { withoutInvalidReferences } from './references';
import { withoutOwnPlace } from './requirements';

export interface Repaired {
  readonly project: Project;
  readonly repairs: readonly Message[];
}

type OnRepair = (repair: Message) => void;

/** Makes every id unique and removes every dangling reference. No card is dropped. */
export function repairProject(file: ProjectFile): Repaired {
  const repairs: Message[] = [];
  const report: OnRepair = (repair) => void repairs.push(repair);
  let nextId = nextIdAfter(idsOf(file.requirements), file.nextId);
  const classes = withUniqueIds(file.classes, report);
  const documents = withUniqueIds(file.documents, report);
  const maps = file.maps && withUniqueIds(file.maps, report);
  const mapIds = idsOf(maps ?? []);
  const known = { classes: idsOf(classes), documents: idsOf(documents) };
  const requirements = new Map(
    withUniqueIds(file.requirements, report, () => `R-${nextId++}`).map((each) => [
      each.id,
      repairRequirement(each, known, report),
    ]),
  );
  repairDetails(requirements, report);
  const project: Project = {
    ...file,
    nextId,
    ...(maps && { maps }),
    ...(file.travels && { travels: repairTravels(file.travels, mapIds, report) }),
    classes: classes.map((each) => repairClass(each, { maps: mapIds, cards: requirements }, report)),
    requirements,
    links: repairLinks(file.links, requirements, report),
    documents,
    ...(file.matchFlow && { matchFlow: repairMatchFlow(file.matchFlow, requirements, report) }),
    ...(file.reviews && { reviews: withUniqueIds(file.reviews, report) }),
    ...(file.comments && { comments: repairReplies(withUniqueIds(file.comments, report), report) }),
    ...(file.signatures && { signatures: withUniqueIds(file.signatures, report) }),
  };
  return { project: withoutInvalidReferences(withoutStrayNodes(project), report), repairs };
}

/** The first thing with an id keeps it, and so keeps every reference. The same file always gets the same new ids. */
function withUniqueIds<Thing extends { id: string }>(
  things: readonly Thing[],
  report: OnRepair,
  freshId?: () => string,
): Thing[] {
  const taken = idsOf(things);
  const seen = new Set<string>();
  let suffix = 2;
  return things.map((thing) => {
    const { id } = thing;
    if (seen.size < seen.add(id).size) return thing;
    let fresh = id;
    while (taken.has(fresh)) fresh = freshId?.() ?? `${id}-${suffix++}`;
    taken.add(fresh);
    report(message('project-file.repeated-id', { id, fresh }));
    return { ...thing, id: fresh };
  });
}

function repairRequirement(card: Requirement, known: { classes: Ids; documents: Ids }, report: OnRepair): Requirement {
  const { id, placedIn, source } = card;
  // A version that does not know the assistant's mark keeps it when the card is agreed.
  let repaired = card.status === 'agreed' ? withoutMark(card) : card;
  if (placedIn !== undefined && !known.classes.has(placedIn)) {
    report(message('project-file.unknown-class', { id, target: placedIn }));
    repaired = patched(repaired, { placedIn: undefined });
  }
  if (source && !known.documents.has(source.document)) {
    report(message('project-file.unknown-document', { id, target: source.document }));
    repaired = patched(repaired, { source: undefined });
  }
  return repaired;
}

/** A detail of a detail belongs to the card at the top. One that leads to no card becomes a card of its own. */
function repairDetails(requirements: Map<string, Requirement>, report: OnRepair): void {
  for (const card of requirements.values()) {
    const { id, partOf: target } = card;
    if (target === undefined) continue;
    const chain = new Set([card]);
    for (const { partOf = '' } of chain) chain.add(requirements.get(partOf) ?? card);
    const last = [...chain].at(-1) ?? card;
    const top = [...chain].find((each) => each.id === last.partOf) ?? last;
    // In a circle, the first card to be met leaves it, and the others then lead to that card.
    const isLost = top === card;
    if (isLost) report(message('project-file.unknown-main-card', { id, target }));
    requirements.set(id, withoutOwnPlace(patched(card, { partOf: isLost ? undefined : top.id })));
  }
}

function repairClass(projectClass: ProjectClass, known: { maps: Ids; cards: Ids }, report: OnRepair): ProjectClass {
  const { name: id, matchFlow } = projectClass;
  const unknown = projectClass.maps?.filter((map) => !known.maps.has(map)) ?? [];
  for (const target of unknown) report(message('project-file.unknown-map', { id, target }));
  return patched(projectClass, {
    ...(unknown.length > 0 && { maps: unlessEmpty(projectClass.maps?.filter((map) => known.maps.has(map)) ?? []) }),
    matchFlow: matchFlow && repairMatchFlow(matchFlow, known.cards, report),
  });
}

function repairTravels(travels: readonly Travel[], maps: Ids, report: OnRepair): Travel[] {
  const kept = new Map<string, Travel>();
  for (const travel of travels) {
    const { from, to } = travel;
    const target = [from, to].find((end) => !maps.has(end));
    if (target !== undefined) report(message('project-file.unknown-travel-end', { from, to, target }));
    else if (kept.has(travelKey(travel))) report(message('project-file.repeated-travel', { from, to }));
    else kept.set(travelKey(travel), travel);
  }
  return [...kept.values()];
}

function repairLinks(links: readonly Link[], requirements: Ids, report: OnRepair): Link[] {
  const kept = new Map<string, Link>();
  for (const link of links) {
    const { from, to } = link;
    const target = [from, to].find((end) => !requirements.has(end));
    const key = linkKey(link);
    if (target !== undefined) report(message('project-file.unknown-link-end', { from, to, target }));
    else if (from === to) report(message('project-file.link-to-itself', { id: from }));
    else if (kept.has(key)) report(message('project-file.repeated-link', { from, to }));
    else kept.set(key, link);
  }
  return [...kept.values()];
}

function repairReplies(comments: readonly ProjectComment[], report: OnRepair): ProjectComment[] {
  const threads = idsOf(comments.filter(({ replyTo }) => replyTo === undefined));
  return comments.map((comment) => {
    const { id, replyTo: target } = comment;
    if (target === undefined || threads.has(target)) return comment;
    report(message('comment.unknown-thread', { id, target }));
    return patched(comment, { replyTo: undefined });
  });
}

function repairMatchFlow(flow: MatchFlow, requirements: Ids, report: OnRepair): MatchFlow {
  const transitions = flow.transitions.map((transition) => ({
    ...transition,
    requirements: transition.requirements.filter((target) => {
      const { from, to } = transition;
      if (!requirements.has(target)) report(message('project-file.unknown-in-transition', { from, to, target }));
      return requirements.has(target);
    }),
  }));
  return { ...flow, transitions };
}
