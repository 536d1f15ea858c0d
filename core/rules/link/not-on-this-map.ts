import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import { place } from '../../edits/place';
import { classById } from '../../project/classes';
import { inherited } from '../../project/hierarchy';
import { rosterClassOn } from '../../project/maps';
import type { Fix } from '../finding';
import { moveToSharedParent } from '../fixes/move-card';
import { type LinkedCards, mapsWithoutTarget } from '../read-card';
import { linkRule } from '../rule';

/** Each map makes the classes of its own GameMode, so a cast to another map's class gives null. */
export const notOnThisMap = linkRule({
  id: 'not-on-this-map',
  severity: 'error',
  holds: ({ isOffMap }) => isOffMap,
  problem: (to, linked) =>
    message('seen.not-on-this-map', { to, maps: mapsWithoutTarget(linked).map(({ name }) => name) }),
  fixes: (project, linked) => {
    const target = classById(project, linked.to.holder?.classId);
    if (!target) return [];
    const { id } = linked.to.requirement;
    const counterparts = counterpartsOf(project, target, linked);
    return [
      ...(counterparts.length > 0 ? moveToSharedParent(project, id, [target, ...counterparts], 'named') : []),
      ...counterparts.map((each) => ({
        label: message('fix.move-other', { id, best: each.name }),
        edits: [place([id], each.id)],
      })),
      ...putOnMaps(project, target, linked),
    ];
  },
});

/** The classes that do the target's job on the maps that lack it. */
function counterpartsOf(project: Project, { base }: ProjectClass, linked: LinkedCards): ProjectClass[] {
  const named = mapsWithoutTarget(linked).flatMap((map) => [
    classById(project, map.mode),
    ...ROSTER_SLOTS.map((slot) => rosterClassOn(project, map, slot)),
  ]);
  return [...new Set(named)].flatMap((each) => (each?.base === base ? each : []));
}

/** Only a class that lists its maps can be added to one. The engine decides where the others are. */
function putOnMaps(project: Project, target: ProjectClass, linked: LinkedCards): Fix[] {
  const listed = inherited(project, target, 'maps');
  if (!listed) return [];
  const missing = mapsWithoutTarget(linked);
  return [
    {
      label: message('fix.put-on-maps', { name: target.name, maps: missing.map(({ name }) => name) }),
      edits: [{ type: 'change-class', change: { id: target.id, maps: [...listed, ...missing.map(({ id }) => id)] } }],
    },
  ];
}
