import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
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
  explain: (_card, base) => ({ reason: message('because.dies-with-level', { base }) }),
  corrections: ['lasts.match'],
  fixes: travelSeamlessly,
});

/** A single-player game changes maps with Open Level, which is never seamless. */
function travelSeamlessly({ game }: Project): Fix[] {
  if (game.travel === 'seamless' || game.net === 'standalone') return [];
  const change = { game: { ...game, travel: 'seamless' as const } };
  return [{ label: message('fix.seamless'), edits: [{ type: 'change-settings', change }] }];
}
