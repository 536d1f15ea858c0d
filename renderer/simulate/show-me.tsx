import { type ReactNode, useMemo } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { sortedBy } from '../../core/collections';
import { classById, classOf } from '../../core/project/classes';
import { gameOn, isOnline, isOnMap, mapsOf } from '../../core/project/maps';
import type { Finding, RuleId } from '../../core/rules/finding';
import { holdersOf } from '../../core/rules/read-card';
import { cardsByClass, costsIn, onMaps } from '../../core/simulate/cards-by-class';
import { firstFailure } from '../../core/simulate/outcome-of';
import { SCENARIOS, type Scenario } from '../../core/simulate/scenarios';
import { totalBandwidth } from '../../core/unreal/bandwidth';
import { RIG_CONFLICTS } from '../../core/unreal/rig';
import { linkKey } from '../../schemas/link';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { chooseMap, useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { useView } from '../store/view';
import { Button } from '../ui/button';
import { arrowKeyOf } from './chosen-situation';
import { type SimulatePage, setSimulation, showScenario, type ToolPage, useSimulation } from './simulation';

const TRAVEL = ['seamless-travel', 'hard-travel'] as const;

/** The scenarios that can demonstrate each rule's problem. */
const SCENARIOS_BY_RULE: Partial<Record<RuleId, readonly Scenario[]>> = {
  'lost-on-respawn': ['respawn'],
  'outlives-body': ['respawn'],
  'lost-on-travel': TRAVEL,
  'outlives-match': TRAVEL,
  'lost-on-quit': ['quit'],
  'lost-on-reconnect': ['reconnect'],
  'not-on-clients': ['late-join'],
  'hidden-from-others': ['late-join'],
  'not-replicated': ['late-join'],
  'shared-fact-on-player': ['reconnect'],
  'ui-holds-logic': SCENARIOS,
};

/** The page to open when no scenario demonstrates the problem. */
const FALLBACK_PAGE_BY_RULE: Partial<Record<RuleId, ToolPage>> = {
  'not-on-clients': 'machines',
  'hidden-from-others': 'machines',
  'not-replicated': 'machines',
  'shared-fact-on-player': 'machines',
  'ui-holds-logic': 'machines',
  'no-owner': 'machines',
  'no-screen-on-server': 'machines',
  'client-reads-server-only': 'machines',
  'reads-others-private-data': 'machines',
  'rpc-without-owner': 'calls',
  'server-touches-ui': 'calls',
  'bandwidth-budget': 'bandwidth',
  'match-flow-needs-game-mode': 'match',
};

interface Demonstration {
  readonly page: SimulatePage;
  readonly map?: GameMap;
  readonly arrow?: string;
}

/** Where a finding can be seen going wrong, if anywhere. The chosen map is kept if it shows the problem too. */
function demonstrationOf(project: Project, finding: Finding, chosen: GameMap | undefined): Demonstration | undefined {
  const { rule, requirement = '', link, classId } = finding;
  if (RIG_CONFLICTS.some((conflict) => conflict === rule)) return { page: 'rig', map: chosen };
  const card = analyse(project).cards.get(requirement);
  const holder = card && classOf(project, card.requirement);
  const failure = holder && firstFailure(project, holder, card.needs, SCENARIOS_BY_RULE[rule] ?? [], chosen);
  if (failure) {
    const { situation } = failure;
    return { page: situation.scenario, map: situation.map, arrow: arrowKeyOf(situation) };
  }
  const page = FALLBACK_PAGE_BY_RULE[rule];
  if (!page) return undefined;
  const target = link && project.requirements.get(link.to);
  const involved = [holder, target && classOf(project, target), classById(project, classId)];
  const classCards = page === 'bandwidth' ? cardsByClass(project, analyse(project).cards.values()) : [];
  const loadOn = (map: GameMap): number =>
    totalBandwidth(costsIn(gameOn(project, map), onMaps(project, classCards, map)).values()).perConnection.estimate;
  const hasAll = (map: GameMap): boolean => involved.every((each) => !each || isOnMap(project, each, map));
  const maps = sortedBy([...(chosen ? [chosen] : []), ...mapsOf(project)].filter(hasAll), (map) => -loadOn(map));
  const map = maps.find((each) => isOnline(project, each)) ?? maps[0] ?? chosen;
  // A read involves no RPC, so the Machines page shows what the reader is missing.
  return { page: page === 'calls' && link?.kind === 'reads' ? 'machines' : page, map };
}

/** The smallest online game that has a server, the player and one other player. */
const ONLINE = { net: 'dedicated', players: 2 } as const;

export function ShowMe({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  const holders = useProject(holdersOf);
  const chosen = useChosenMap();
  const shown = useMemo(() => demonstrationOf(currentProject(), finding, chosen), [holders, finding, chosen]);
  const isOpen = useSimulation(({ page, arrow }) => page === shown?.page && (!shown.arrow || arrow === shown.arrow));
  const isSimulating = useView(({ view }) => view === 'simulate');
  if (!shown || (isSimulating && isOpen && shown.map?.id === chosen?.id)) return null;

  const show = (): void => {
    const { page, map, arrow } = shown;
    const project = currentProject();
    const { requirements } = project;
    const game = gameOn(project, map);
    const { link, requirement, classId } = finding;
    chooseMap(map?.id);
    setSimulation({
      arrow,
      // A networking problem cannot be shown in a standalone game, so this simulates an online one.
      trial:
        game.net === 'standalone' && page === 'machines' ? { map: map?.id, game: { ...game, ...ONLINE } } : undefined,
      classId: link ? requirements.get(link.to)?.placedIn : classId,
      link: link && linkKey(link),
    });
    showScenario(page, page === 'machines' && link ? link.to : requirement);
  };
  return (
    <Button small onClick={show}>
      {t('simulate.show-me')}
    </Button>
  );
}
