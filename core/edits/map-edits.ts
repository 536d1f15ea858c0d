import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { MapChange } from '../../schemas/edit';
import { type GameMap, type Travel, travelKey } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { idsOf, patched, unlessEmpty } from '../collections';
import { classById } from '../project/classes';
import { FACTS, isGameMode } from '../unreal/facts';
import { applyChange } from './change';
import { assertKnown, assertNew } from './id-checks';

function assertMode(project: Project, mode: string | null | undefined): void {
  assertKnown('class', idsOf(project.classes), [mode]);
  const named = classById(project, mode ?? undefined);
  if (named && !isGameMode(FACTS[named.base])) throw new UserError(message('edit.not-a-game-mode', named));
}

export function addMap(project: Project, added: GameMap): Project {
  const { maps = [] } = project;
  assertNew('map', idsOf(maps), [added]);
  assertMode(project, added.mode);
  return { ...project, maps: [...maps, added] };
}

export function changeMap(project: Project, change: MapChange): Project {
  const { maps = [] } = project;
  assertKnown('map', idsOf(maps), [change.id]);
  assertMode(project, change.mode);
  return patched(project, { maps: maps.map((each) => (each.id === change.id ? applyChange(each, change) : each)) });
}

/** Its travels go with it. Its classes stay, and are no longer pinned to it. */
export function removeMap(project: Project, id: string): Project {
  const { maps = [], travels = [], classes } = project;
  assertKnown('map', idsOf(maps), [id]);
  return patched(project, {
    maps: unlessEmpty(maps.filter((each) => each.id !== id)),
    travels: unlessEmpty(travels.filter(({ from, to }) => from !== id && to !== id)),
    classes: classes.map((each) =>
      each.maps?.includes(id) ? patched(each, { maps: unlessEmpty(each.maps.filter((map) => map !== id)) }) : each,
    ),
  });
}

/** Adds a travel, or replaces the one between the same maps. */
export function storeTravel(project: Project, travel: Travel): Project {
  assertKnown('map', idsOf(project.maps ?? []), [travel.from, travel.to]);
  const travels = new Map([...(project.travels ?? []), travel].map((each) => [travelKey(each), each]));
  return patched(project, { travels: [...travels.values()] });
}

export function removeTravel(project: Project, ends: Pick<Travel, 'from' | 'to'>): Project {
  const { travels = [] } = project;
  const rest = travels.filter((each) => travelKey(each) !== travelKey(ends));
  if (rest.length === travels.length) throw new UserError(message('edit.missing-travel', ends));
  return patched(project, { travels: unlessEmpty(rest) });
}
