import type { ReactNode } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { classOf } from '../../core/project/classes';
import type { Finding, RuleId } from '../../core/rules/finding';
import { firstFailingScenario } from '../../core/simulate/outcome-of';
import { SCENARIOS, type Scenario } from '../../core/simulate/scenarios';
import { RIG_CONFLICTS } from '../../core/unreal/rig';
import { linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { useView } from '../store/view';
import { Button } from '../ui/button';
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

/** The page that demonstrates a finding, if there is one. */
function pageForFinding(project: Project, { rule, requirement = '', link }: Finding): SimulatePage | undefined {
  if (RIG_CONFLICTS.some((conflict) => conflict === rule)) return 'rig';
  const card = analyse(project).cards.get(requirement);
  const holder = card && classOf(project, card.requirement);
  const page =
    (holder && firstFailingScenario(project, holder, card.needs, SCENARIOS_BY_RULE[rule] ?? [])) ??
    FALLBACK_PAGE_BY_RULE[rule];
  // A read involves no RPC, so the Machines page shows what the reader is missing.
  return page === 'calls' && link?.kind === 'reads' ? 'machines' : page;
}

/** The smallest online game that has a server, the player and one other player. */
const ONLINE = { net: 'dedicated', players: 2 } as const;

export function ShowMe({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  const page = useProject((project) => pageForFinding(project, finding));
  const openPage = useSimulation((state) => state.page);
  const isSimulating = useView(({ view }) => view === 'simulate');
  if (!page || (isSimulating && page === openPage)) return null;

  const show = (): void => {
    const { game, requirements } = currentProject();
    const { link, requirement, classId } = finding;
    setSimulation({
      // A networking problem cannot be shown in a standalone game, so this simulates an online one.
      game: game.net === 'standalone' ? { ...game, ...ONLINE } : undefined,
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
