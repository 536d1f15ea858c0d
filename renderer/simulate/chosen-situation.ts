import { useMemo, useState } from 'react';
import { gameOn } from '../../core/project/maps';
import { failureCount } from '../../core/simulate/cards-by-class';
import type { Scenario } from '../../core/simulate/scenarios';
import { counts, type Situation, situationsOf } from '../../core/simulate/situation';
import type { Game } from '../../schemas/game';
import { travelKey } from '../../schemas/maps';
import { useChosenMap } from '../store/map';
import { useProject } from '../store/project';
import { useAllCardsByClass } from './class-rows';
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

/** The arrow that a person chose, else one that goes wrong, else one that leaves or reaches the chosen map, else any. */
export function useChosenSituation(situations: readonly Situation[]): Situation | undefined {
  const chosen = useChosenMap()?.id;
  const arrow = useSimulation((state) => state.arrow);
  const counted = situations.filter(counts);
  const project = useProject();
  const classCards = useAllCardsByClass();
  // This is found once, so that the page stays on the arrow after its cards are fixed.
  const [failing] = useState(() =>
    counted.filter((each) => each.to && failureCount(project, classCards, [each]) > 0).map(arrowKeyOf),
  );
  return (
    situations.find((each) => each.map?.id === chosen && arrowKeyOf(each) === arrow) ??
    counted.find((each) => failing.includes(arrowKeyOf(each))) ??
    counted.find(({ map }) => map?.id === chosen) ??
    counted.find(({ to }) => to?.id === chosen) ??
    counted[0] ??
    situations[0]
  );
}
