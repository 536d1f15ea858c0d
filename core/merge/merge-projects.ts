import { type Message, message } from '../../messages/translator';
import { type Conflict, SIDES, type Side } from '../../schemas/conflict';
import type { JsonObject } from '../../schemas/json';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import type { Place } from '../compare/place-of';
import { isAsAgreed } from '../edits/is-as-agreed';
import { patched } from '../edits/patched';
import { followRenumberings } from './follow-renumberings';
import { mergeLayouts } from './merge-layouts';
import { isReordered } from './merge-order';
import { mergePlaces } from './merge-places';
import { sourceMerger } from './merge-sources';
import { mergeValues } from './merge-values';
import { projectOf } from './project-of';
import { renumberClashes } from './renumber-clashes';
import { restoreContested } from './restore-contested';
import { mapVersions, type Versions } from './versions';

export interface Merge {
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
export function mergeProjects(given: Versions<Project>, renumbered: Side = 'theirs'): Merge {
  const { projects: distinct, newIds, nextId } = renumberClashes(given, renumbered);
  const { projects: sides, notes: followed } = followRenumberings(distinct);
  const ours = restoreContested(sides, 'ours');
  const theirs = restoreContested(sides, 'theirs');
  const restored = { base: sides.base, ours: ours.project, theirs: theirs.project };
  const places = mergePlaces(restored);
  const { layout, notes } = mergeLayouts(restored);
  const values = mergeValues(mapVersions(restored, (each) => plainFields(each, places.decided)));
  const { project, repairs } = projectOf({ ...values.merged, nextId, layout });
  const conflicts = [ours, theirs, places, values].flatMap((each) => each.conflicts);
  const sourceOf = sourceMerger(sides, project.documents);
  const requirements = new Map<string, Requirement>();
  for (const [id, card] of project.requirements) {
    const isAgreed = SIDES.some((side) => isAsAgreed(card, sides[side].requirements.get(id)));
    const isOutdated = card.status === 'agreed' && !isAgreed;
    if (isOutdated) notes.push(message('merge.proposed-again', { id }));
    requirements.set(id, patched(card, { source: sourceOf(card), ...(isOutdated && { status: undefined }) }));
  }
  const recorded = conflicts.length > 0 && { conflicts: [...(project.conflicts ?? []), ...conflicts] };
  return {
    project: { ...project, requirements, ...recorded },
    conflicts,
    notes: [...renumberingNotes(newIds, sides, renumbered), ...followed, ...notes, ...orderNotes(sides), ...repairs],
  };
}

/** Prepares a project for `mergeValues` by removing the fields that have their own merge rules. */
function plainFields({ nextId, layout, ...project }: Project, places: ReadonlyMap<string, Place>): JsonObject {
  const requirements = [...project.requirements.values()].map(({ source, ...card }) => {
    const place = places.get(card.id);
    return place ? patched(card, { placedIn: place.placedIn, skip: place.skip }) : card;
  });
  return { ...project, requirements };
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
