import { useMemo } from 'react';
import { gameOn } from '../../core/project/maps';
import type { Scenario } from '../../core/simulate/scenarios';
import { counts, type Situation, situationsOf } from '../../core/simulate/situation';
import type { Game } from '../../schemas/game';
import { travelKey } from '../../schemas/maps';
import { useChosenMap } from '../store/map';
import { useProject } from '../store/project';
import { useSimulation } from './simulation';

export const arrowKeyOf = ({ map, to }: Situation): string | undefined =>
  map && to && travelKey({ from: map.id, to: to.id });

/** The game's settings on the chosen map. */
export function useChosenGame(): Game {
  const game = useProject((project) => project.game);
  const map = useChosenMap();
  return useMemo(() => gameOn({ game }, map), [game, map]);
}

/** What a scenario's page offers: every arrow of its kind, or else the chosen map alone. */
export function useSituations(scenario: Scenario): Situation[] {
  const project = useProject();
  const chosen = useChosenMap();
  return useMemo(
    () => situationsOf(project, scenario).filter(({ map, to }) => to || map?.id === chosen?.id),
    [project, scenario, chosen],
  );
}

/** The arrow that a person chose, else one that leaves the chosen map, else one that arrives there, else any. */
export function useChosenSituation(situations: readonly Situation[]): Situation | undefined {
  const chosen = useChosenMap()?.id;
  const arrow = useSimulation((state) => state.arrow);
  const counted = situations.filter(counts);
  return (
    situations.find((each) => each.map?.id === chosen && arrowKeyOf(each) === arrow) ??
    counted.find(({ map }) => map?.id === chosen) ??
    counted.find(({ to }) => to?.id === chosen) ??
    counted[0] ??
    situations[0]
  );
}
