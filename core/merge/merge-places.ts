import { dequal } from 'dequal';
import { type Conflict, SIDES } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { type Place, placeOf } from '../compare/place-of';
import { mapVersions, otherSide, type Versions } from './versions';

interface MergedPlaces {
  /** By card, for those that both sides moved. */
  readonly decided: ReadonlyMap<string, Place>;
  readonly conflicts: readonly Conflict[];
}

/** Two fields say where a card is. Merged apart, they could leave it both placed and set aside. */
export function mergePlaces(projects: Versions<Project>): MergedPlaces {
  const classIds = mapVersions(projects, ({ classes }) => new Set(classes.map(({ id }) => id)));
  const decided = new Map<string, Place>();
  const conflicts: Conflict[] = [];
  for (const id of projects.ours.requirements.keys()) {
    if (!projects.theirs.requirements.has(id)) continue;
    const places = mapVersions(projects, ({ requirements }) => placeOf(requirements.get(id) ?? {}));
    const { base, ours, theirs } = places;
    if (ours.placedIn === theirs.placedIn || dequal(base, ours) || dequal(base, theirs)) continue;
    // A card that fell out of a removed class was not moved, so the other side's move stands.
    const fallen = SIDES.find(
      (side) => base.placedIn !== undefined && !classIds[side].has(base.placedIn) && dequal(places[side], {}),
    );
    decided.set(id, fallen ? places[otherSide(fallen)] : ours);
    if (!fallen) conflicts.push({ kind: 'changed', at: ['requirements', id], ours, theirs });
  }
  return { decided, conflicts };
}
