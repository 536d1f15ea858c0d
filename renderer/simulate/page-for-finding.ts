import { RIG_CONFLICTS } from '../../core/engine/rig-conflicts';
import { analyse } from '../../core/judge/analyse';
import type { Finding } from '../../core/judge/analysis';
import { classOf } from '../../core/project/classes';
import type { RuleId } from '../../core/rules/rule';
import { firstToGoWrong } from '../../core/simulate/outcome-of';
import { SCENARIOS, type Scenario } from '../../core/simulate/scenarios';
import type { Project } from '../../schemas/project';
import type { PageId, Tool } from './simulation';

const TRAVEL = ['seamless-travel', 'hard-travel'] as const;

/** The scenarios that can demonstrate each rule's problem. */
const BITES_IN: Partial<Record<RuleId, readonly Scenario[]>> = {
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
const SHOWS_ON: Partial<Record<RuleId, Tool>> = {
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
export function pageForFinding(project: Project, { rule, requirement = '', link }: Finding): PageId | undefined {
  if (RIG_CONFLICTS.some((conflict) => conflict === rule)) return 'rig';
  const card = analyse(project).cards.get(requirement);
  const holder = card && classOf(project, card.requirement);
  const page = (holder && firstToGoWrong(project, holder, card.needs, BITES_IN[rule] ?? [])) ?? SHOWS_ON[rule];
  // A read involves no RPC, so the Machines page shows what the reader is missing.
  return page === 'calls' && link?.kind === 'reads' ? 'machines' : page;
}
