import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import { type Conflict, SIDES, type Side } from '../../schemas/conflict';
import { type JsonObject, own } from '../../schemas/json';
import type { BlockRange, DesignDocument, RequirementSource } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Rig } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { byId, patched } from '../collections';
import { type CardPlacement, cardPlacementOf } from '../compare/compare-projects';
import { byKey } from '../compare/list-keys';
import { outdatedAgreements } from '../edits/changed-terms';
import { followingText } from '../edits/derived-fields';
import { isAsAgreed } from '../edits/requirement-edits';
import { rangesOf, sourceOf } from '../import/draft';
import { goneSource, isGone } from '../import/passage';
import { withoutMark } from '../project/assistant-marks';
import { classById } from '../project/classes';
import { graphLayoutOf, movedNodesOf } from '../project/graph-layout';
import { presetOf } from '../unreal/rig';
import { alignColumns } from './align-columns';
import { alignMatchStates } from './align-match-states';
import { followMatchFlow } from './follow-match-flow';
import { keepDiscussed } from './keep-discussed';
import { withMergedMark } from './merge-marks';
import { isReordered, mapVersions, mergeValues, otherSide, type Versions, validatedProject } from './merge-values';
import { followRenumberings, renumberClashes } from './renumber-clashes';
import { restoreContested } from './restore-contested';
import { uniteClasses } from './unite-classes';
import { uniteMaps } from './unite-maps';

export interface MergeResult {
  /** The project is valid even with conflicts, which are recorded in it. */
  readonly project: Project;
  /** The conflicts that arose in this merge. */
  readonly conflicts: readonly Conflict[];
  /** The automatic decisions that both sides should be told about. */
  readonly notes: readonly Message[];
}

/**
 * Merges both sides' changes since `base`. Every change ends up in the result, in a conflict or in a note.
 * `renumbered` is the side whose card gets a new id when both added a card with the same id.
 */
export function mergeProjects(given: Versions<Project>, renumbered: Side = 'theirs'): MergeResult {
  const { projects: distinct, newIds, nextId } = renumberClashes(given, renumbered);
  const followed = followRenumberings(distinct);
  const united = uniteClasses(followed.projects, renumbered);
  const maps = uniteMaps(united.projects, renumbered);
  const states = alignMatchStates(followMatchFlow(alignColumns(maps.projects)));
  const discussed = keepDiscussed(states.projects);
  const sides = discussed.projects;
  const ours = restoreContested(sides, 'ours');
  const theirs = restoreContested(sides, 'theirs');
  const restored = { base: sides.base, ours: ours.project, theirs: theirs.project };
  const places = mergePlaces(restored);
  const rigs = mergeRigs(restored);
  const { layout, notes } = mergeLayouts(restored);
  const values = mergeValues(mapVersions(restored, (each) => plainFields(each, places.decided, rigs.decided)));
  const { project, repairs } = validatedProject({ ...values.merged, nextId, layout, ...mergeGraphLayouts(restored) });
  const conflicts = [ours, theirs, states, places, rigs, values].flatMap((each) => each.conflicts);
  const mergedSource = sourceMerger(sides, project.documents);
  const requirements = new Map<string, Requirement>();
  const outdated = mapVersions(sides, (each) => new Set(outdatedAgreements(each, project)));
  for (const [id, merged] of project.requirements) {
    // What one side stored from a card's text does not survive the other side's rewording.
    const pinned = SIDES.flatMap((side) => sides[side].requirements.get(id) ?? []).filter((each) => each.derived);
    const card = withMergedMark(
      pinned.every(({ text }) => text !== merged.text) && pinned[0] ? followingText(pinned[0], merged) : merged,
      mapVersions(sides, (each) => each.requirements.get(id)),
    );
    const isAgreed = SIDES.some(
      (side) => isAsAgreed(card, sides[side].requirements.get(id)) && !outdated[side].has(id),
    );
    const isOutdated = card.status === 'agreed' && (!isAgreed || card.assistant !== undefined);
    if (isOutdated) notes.push(message('merge.proposed-again', { id }));
    requirements.set(
      id,
      patched(withPlaceBack(card, sides, project), {
        source: mergedSource(card),
        ...(isOutdated && { status: undefined }),
      }),
    );
  }
  const recorded = conflicts.length > 0 && { conflicts: [...(project.conflicts ?? []), ...conflicts] };
  const classes = project.classes.map((merged) =>
    withMergedMark(
      merged,
      mapVersions(sides, (each) => classById(each, merged.id)),
    ),
  );
  return {
    project: withMergedMark({ ...project, classes, requirements, ...recorded }, sides),
    conflicts,
    notes: [
      ...renumberingNotes(newIds, sides, renumbered),
      ...followed.notes,
      ...united.notes,
      ...maps.notes,
      ...discussed.notes,
      ...notes,
      ...orderNotes(sides),
      ...repairs,
    ],
  };
}

/** If each side made one of two cards a detail of the other, the one that leaves the circle keeps its class. */
function withPlaceBack(card: Requirement, sides: Versions<Project>, merged: Project): Requirement {
  if (card.partOf !== undefined || card.placedIn !== undefined || card.skip) return card;
  const versions = SIDES.flatMap((side) => sides[side].requirements.get(card.id) ?? []);
  const leadsBack = ({ partOf = '' }: Requirement): boolean => merged.requirements.get(partOf)?.partOf === card.id;
  const placedIn = versions.some(leadsBack) ? versions.find((each) => each.placedIn)?.placedIn : undefined;
  return classById(merged, placedIn) ? { ...card, placedIn } : card;
}

/** Prepares a project for `mergeValues` by removing the fields that have their own merge rules. */
function plainFields(
  { nextId, layout, graphLayout, assistant, ...project }: Project,
  places: ReadonlyMap<string, CardPlacement>,
  rigs: MergedRigs['decided'],
): JsonObject {
  const requirements = [...project.requirements.values()].map(({ source, assistant: _mark, ...card }) => {
    const place = places.get(card.id);
    return place ? patched(card, { placedIn: place.placedIn, partOf: place.partOf, skip: place.skip }) : card;
  });
  const classes = project.classes
    .map(withoutMark)
    .map((each) => (rigs.has(each.id) ? patched(each, { rig: rigs.get(each.id) }) : each));
  return { ...project, classes, requirements };
}

function renumberingNotes(newIds: ReadonlyMap<string, string>, sides: Versions<Project>, side: Side): Message[] {
  return [...newIds].flatMap(([id, fresh]) => {
    const card = sides[side].requirements.get(fresh);
    return card ? [message('merge.renumbered', { id, fresh, side, text: card.text })] : [];
  });
}

function orderNotes(projects: Versions<Project>): Message[] {
  const { base, ours, theirs } = mapVersions(projects, ({ requirements }) => [...requirements.keys()]);
  const isContested = isReordered(base, ours) && isReordered(base, theirs) && isReordered(ours, theirs);
  return isContested ? [message('merge.our-order')] : [];
}

interface MergedPlaces {
  /** The placement of each card that both sides moved, by id. */
  readonly decided: ReadonlyMap<string, CardPlacement>;
  readonly conflicts: readonly Conflict[];
}

/** `placedIn`, `partOf` and `skip` merge together, or a card could end up both placed and set aside. */
function mergePlaces(projects: Versions<Project>): MergedPlaces {
  const classIds = mapVersions(projects, ({ classes }) => new Set(classes.map(({ id }) => id)));
  const decided = new Map<string, CardPlacement>();
  const conflicts: Conflict[] = [];
  for (const id of projects.ours.requirements.keys()) {
    if (!projects.theirs.requirements.has(id)) continue;
    const places = mapVersions(projects, ({ requirements }) => cardPlacementOf(requirements.get(id) ?? {}));
    const { base, ours, theirs } = places;
    const isSamePlace = ours.placedIn === theirs.placedIn && ours.partOf === theirs.partOf;
    if (isSamePlace || dequal(base, ours) || dequal(base, theirs)) continue;
    // A card that is unplaced only because its class was removed was not moved, so the other side's move wins.
    const classRemover = SIDES.find(
      (side) => base.placedIn !== undefined && !classIds[side].has(base.placedIn) && dequal(places[side], {}),
    );
    decided.set(id, classRemover ? places[otherSide(classRemover)] : ours);
    if (!classRemover) conflicts.push({ kind: 'changed', at: ['requirements', id], ours, theirs });
  }
  return { decided, conflicts };
}

interface MergedRigs {
  /** Our rig of each body whose rig is in conflict, by class id. */
  readonly decided: ReadonlyMap<string, Rig | undefined>;
  readonly conflicts: readonly Conflict[];
}

/**
 * A rig's switches work together, so the choice is between two whole rigs. They merge switch by switch only if both
 * sides adjusted different switches, and neither chose a preset or cleared the rig.
 */
function mergeRigs(projects: Versions<Project>): MergedRigs {
  const classes = mapVersions(projects, (project) => byId(project.classes));
  const decided = new Map<string, Rig | undefined>();
  const conflicts: Conflict[] = [];
  for (const [id, ours] of classes.ours) {
    const [base, theirs] = [classes.base.get(id), classes.theirs.get(id)];
    if (!theirs || dequal(ours.rig, theirs.rig) || [ours, theirs].some(({ rig }) => dequal(rig, base?.rig))) continue;
    const isAdjusted = [ours, theirs].every((body) => body.rig && !presetOf(body));
    const rigs = mapVersions({ base, ours, theirs }, (body) => (body?.rig ? { rig: body.rig } : {}));
    if (isAdjusted && mergeValues(mapVersions(rigs, ({ rig = {} }) => rig)).conflicts.length === 0) continue;
    decided.set(id, ours.rig);
    conflicts.push({ kind: 'changed', at: ['classes', id], ours: rigs.ours, theirs: rigs.theirs });
  }
  return { decided, conflicts };
}

/** Layout carries no meaning, so it never causes a conflict. If both sides moved a box, ours wins. */
function mergeLayouts(projects: Versions<Project>): { layout: JsonObject; notes: Message[] } {
  const names = mapVersions(projects, ({ classes }) => new Map(classes.map(({ id, name }) => [id, name])));
  const notes: Message[] = [];
  const boxes = Object.keys({ ...projects.ours.layout, ...projects.theirs.layout }).flatMap((id) => {
    const { base, ours, theirs } = mapVersions(projects, ({ layout }) => own(layout, id));
    const isClassRemoved = names.base.has(id) && !(names.ours.has(id) && names.theirs.has(id));
    if (isClassRemoved && !(ours && theirs)) return [];
    const box = dequal(base, ours) ? theirs : ours;
    if (!dequal(box, theirs) && !dequal(base, theirs)) {
      notes.push(message('merge.our-layout', { name: names.ours.get(id) ?? id }));
    }
    return box === undefined ? [] : [[id, box]];
  });
  return { layout: Object.fromEntries(boxes), notes };
}

/** As on the board, ours wins if both sides moved a node. */
function mergeGraphLayouts(projects: Versions<Project>): Pick<Project, 'graphLayout'> {
  const { base, ours, theirs } = mapVersions(projects, movedNodesOf);
  const merged = [...new Set([...ours.keys(), ...theirs.keys()])].flatMap(
    (key) => (dequal(base.get(key), ours.get(key)) ? theirs : ours).get(key) ?? [],
  );
  const graphLayout = graphLayoutOf(merged);
  return graphLayout ? { graphLayout } : {};
}

/**
 * Finds each merged card's source. A source has a block index, which is valid only in its own side's document,
 * so it is taken from one side and mapped to the same block of the merged document.
 */
function sourceMerger(
  projects: Versions<Project>,
  documents: readonly DesignDocument[],
): (card: Requirement) => RequirementSource | undefined {
  const moves = mapVersions(projects, (project) => blockMoves(project.documents, documents));
  return (card) => {
    const cards = mapVersions(projects, ({ requirements }) => requirements.get(card.id));
    let side = sideOfSource(card, cards);
    const other = cards[otherSide(side)]?.source;
    // A side that removed a document cleared its sources, and the merge may have kept that document.
    if (!cards[side]?.source && other && !moves[side].has(other.document)) side = otherSide(side);
    const source = moved(cards[side]?.source, moves[side]);
    if (!source || isWhole(source)) return source;
    // A passage that was reworded in place keeps its index, but only one side has its block.
    const reworded = moved(cards[otherSide(side)]?.source, moves[otherSide(side)]);
    if (reworded && isWhole(reworded)) return reworded;
    const [first, ...more] = rangesOf(source).filter(({ block }) => block >= 0);
    return first ? sourceOf(source.document, { ...first, more }) : goneSource(source.document);
  };
}

const isWhole = (source: RequirementSource): boolean => rangesOf(source).every(({ block }) => block >= 0);

/** An empty range means that the passage is gone, so its block index is left alone. */
function moved(
  source: RequirementSource | undefined,
  moves: ReadonlyMap<string, readonly number[]>,
): RequirementSource | undefined {
  const blocks = source && moves.get(source.document);
  if (!source || !blocks) return undefined;
  const move = <Part extends BlockRange>(part: Part): Part => ({ ...part, block: blocks[part.block] ?? part.block });
  return isGone(source) ? source : patched(move(source), { more: source.more?.map(move) });
}

function sideOfSource({ text }: Requirement, { base, ours, theirs }: Versions<Requirement | undefined>): Side {
  if (!ours || !theirs) return ours ? 'ours' : 'theirs';
  if (dequal(base?.source, theirs.source)) return 'ours';
  if (dequal(base?.source, ours.source)) return 'theirs';
  return text === ours.text ? 'ours' : 'theirs';
}

/** For each document id, lists the index of each block in the merged document, or -1 if it is not there. */
function blockMoves(from: readonly DesignDocument[], to: readonly DesignDocument[]): Map<string, number[]> {
  const keysOf = ({ blocks }: DesignDocument): string[] => [...byKey(blocks, '/documents[]/blocks').keys()];
  const merged = byId(to);
  const moves = new Map<string, number[]>();
  for (const document of from) {
    const target = merged.get(document.id);
    if (!target) continue;
    const indexes = new Map(keysOf(target).map((key, index) => [key, index]));
    moves.set(
      document.id,
      keysOf(document).map((key) => indexes.get(key) ?? -1),
    );
  }
  return moves;
}
