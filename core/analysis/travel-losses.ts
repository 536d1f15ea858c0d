import type { Project } from '../../schemas/project';
import { classById } from '../project/classes';
import { arrowsToSurvive, isLeftBehind } from '../project/conditions';
import type { TravelArrow } from '../project/maps';
import type { Finding } from '../rules/finding';
import { isCopiedOnTravel } from '../unreal/needs';
import { analyse } from './analyse';

/** The open `lost-on-travel` findings that hold on this arrow. A card's finding may be due to another arrow alone. */
export function travelLosses(project: Project, arrow: TravelArrow): Finding[] {
  const { findings, cards } = analyse(project);
  const game = { ...project.game, travel: arrow.kind };
  return findings.filter(({ rule, requirement = '', assumed }) => {
    const card = rule === 'lost-on-travel' ? cards.get(requirement) : undefined;
    const holding = classById(project, card?.holder?.classId);
    if (!card?.holder || !holding) return false;
    const isOnItsWay = arrowsToSurvive(project, holding).some(
      ({ from, to }) => from.id === arrow.from.id && to.id === arrow.to.id,
    );
    const placement = {
      needs: assumed ?? card.needs,
      game,
      underModeBase: card.holder.underModeBase,
      isLeftBehind: isLeftBehind(project, holding, arrow),
    };
    const owners = [card.holder, ...card.holder.alsoOn];
    return isOnItsWay && owners.some(({ facts }) => !isCopiedOnTravel({ ...placement, facts }));
  });
}
