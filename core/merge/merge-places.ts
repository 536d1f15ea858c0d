import { dequal } from 'dequal';
import { type Conflict, SIDES } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { type Place, placeOf } from '../compare/place-of';
import { mapVersions, otherSide, type Versions } from './versions';

interface MergedPlaces {
  /** The placement of each card that both sides moved, by id. */
  readonly decided: ReadonlyMap<string, Place>;
  readonly conflicts: readonly Conflict[];
}

/** `placedIn` and `skip` merge together, or a card could end up both placed and set aside. */
export function mergePlaces(projects: Versions<Project>): MergedPlaces {
  const classIds = mapVersions(projects, ({ classes }) => new Set(classes.map(({ id }) => id)));
  const decided = new Map<string, Place>();
  const conflicts: Conflict[] = [];
  for (const id of projects.ours.requirements.keys()) {
    if (!projects.theirs.requirements.has(id)) continue;
    const places = mapVersions(projects, ({ requirements }) => placeOf(requirements.get(id) ?? {}));
    const { base, ours, theirs } = places;
    if (ours.placedIn === theirs.placedIn || dequal(base, ours) || dequal(base, theirs)) continue;
    // A card that is unplaced only because its class was removed was not moved, so the other side's move wins.
    const classRemover = SIDES.find(
      (side) => base.placedIn !== undefined && !classIds[side].has(base.placedIn) && dequal(places[side], {}),
    );
    decided.set(id, classRemover ? places[otherSide(classRemover)] : ours);
    if (!classRemover) conflicts.push({ kind: 'changed', at: ['requirements', id], ours, theirs });
  }
  return { decided, conflicts };
}
