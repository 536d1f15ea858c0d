import { message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import { travelKey } from '../../../schemas/maps';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { place } from '../../edits/place';
import { sharedParent } from '../../edits/shared-parent';
import { owningActor } from '../../project/class-facts';
import { classById } from '../../project/classes';
import { arrowsToSurvive, conditionsOf } from '../../project/conditions';
import { arrowsOf, isOnline, rosterClassOn, type TravelArrow } from '../../project/maps';
import { outlivesLevel } from '../../unreal/facts';
import { isCopiedOnTravel, lastsAtLeast } from '../../unreal/needs';
import type { Fix } from '../finding';
import { placementRule } from '../rule';
import { lostOnRespawn } from './lost-on-respawn';

/** Loading a map destroys the world and every actor in it. */
export const lostOnTravel = placementRule({
  id: 'lost-on-travel',
  severity: 'error',
  holds: (placement) => {
    const { needs, facts } = placement;
    const mustTravel = needs.kind === 'data' && lastsAtLeast(needs, 'travel');
    return mustTravel && !outlivesLevel(facts) && !isCopiedOnTravel(placement) && !lostOnRespawn.holds(placement);
  },
  explain: (_card, { base, leftBehindAt }) => {
    if (!leftBehindAt) return { reason: message('because.dies-with-level', { base }) };
    const maps = { from: leftBehindAt.from.name, to: leftBehindAt.to.name };
    return { message: message('seen.left-behind', maps), reason: message('because.left-behind', maps) };
  },
  corrections: ['lasts.match'],
  fixes: (project, { requirement, holder }) => {
    const holding = classById(project, holder?.classId);
    return holding && holder?.leftBehindAt
      ? shareWithNextMaps(project, requirement.id, holding)
      : travelSeamlessly(project, holding);
  },
});

/** A single-player game changes maps with Open Level, which is never seamless. */
function travelSeamlessly(project: Project, holding: ProjectClass | undefined): Fix[] {
  const { game } = conditionsOf(project, holding);
  if (game.travel === 'seamless' || game.net === 'standalone') return [];
  const edits: Edit[] = project.travels?.length
    ? madeSeamless(project, arrowsToSurvive(project, holding))
    : [{ type: 'change-settings', change: { game: { ...project.game, travel: 'seamless' } } }];
  return [{ label: message('fix.seamless'), edits }];
}

function madeSeamless(project: Project, arrows: readonly TravelArrow[]): Edit[] {
  const hard = arrows.filter(({ kind, from }) => kind === 'hard' && isOnline(project, from));
  const keys = hard.map(({ from, to }) => travelKey({ from: from.id, to: to.id }));
  return (project.travels ?? [])
    .filter((each) => keys.includes(travelKey(each)))
    .map((each) => ({ type: 'store-travel', travel: { ...each, kind: 'seamless' } }));
}

/** Puts the card in the PlayerState of every map that the player can go on to, and makes the way there seamless. */
function shareWithNextMaps(project: Project, id: string, holding: ProjectClass): Fix[] {
  const arrows = new Set(arrowsToSurvive(project, holding));
  const onward = arrowsOf(project).filter(({ leavesMatch }) => !leavesMatch);
  for (const { to } of arrows) for (const next of onward) if (next.from.id === to.id) arrows.add(next);

  const owner = owningActor(project, holding);
  const maps = [...new Set([...arrows].map(({ to }) => to))];
  const states = maps.flatMap((map) => rosterClassOn(project, map, 'PlayerStateClass') ?? []);
  const shared = sharedParent(project, [owner, ...states]);
  if (!shared) return [];
  const { parent, edits } = shared;
  // A map with the engine's own PlayerState has nowhere to copy it to.
  const emptySlots = maps.flatMap((map): Edit[] => {
    const mode = classById(project, map.mode);
    if (!mode || rosterClassOn(project, map, 'PlayerStateClass')) return [];
    return [{ type: 'change-class', change: { id: mode.id, roster: { ...mode.roster, PlayerStateClass: parent.id } } }];
  });
  const label =
    parent === holding
      ? message('fix.use-on-next-maps', holding)
      : message('fix.move-to-parent', { name: parent.name, isNew: edits.length > 0 });
  return [{ label, edits: [...edits, ...emptySlots, ...madeSeamless(project, [...arrows]), place([id], parent.id)] }];
}
