import { analyse } from '../../core/analysis/analyse';
import { sortedBy } from '../../core/collections';
import { conditionsOf } from '../../core/project/conditions';
import { gameOn, isOnlyParent, mapsOf } from '../../core/project/maps';
import { detailsOf } from '../../core/project/requirements';
import { type ClassCards, cardsByClass, costsIn, onMaps, outcomesIn } from '../../core/simulate/cards-by-class';
import { instanceCountsByBase } from '../../core/simulate/machines';
import { isBadOutcome, OUTCOMES, type ScenarioOutcome } from '../../core/simulate/outcome-of';
import { isTravel, SCENARIOS, type Scenario } from '../../core/simulate/scenarios';
import {
  controllerCaseOf,
  counts,
  isWhatIf,
  nameOfSituation,
  reportedSituations,
  type Situation,
  situationsOf,
  stepsIn,
} from '../../core/simulate/situation';
import { type Bandwidth, budgetOf, type Rate, totalBandwidth } from '../../core/unreal/bandwidth';
import { instanceCount } from '../../core/unreal/instances';
import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { loadProject } from '../load-project';

function scenarioNamed(name: string): Scenario {
  const scenario = SCENARIOS.find((each) => each === name);
  if (!scenario) throw new UserError(message('simulate.cli.unknown', { name, known: SCENARIOS.join(', ') }));
  return scenario;
}

function mapNamed(project: Project, name: string): GameMap {
  const maps = mapsOf(project);
  const map = maps.find(({ id }) => id === name) ?? maps.find((each) => each.name === name);
  if (!map)
    throw new UserError(message('simulate.cli.unknown-map', { name, known: maps.map(({ id }) => id).join(', ') }));
  return map;
}

/** What is simulated: the whole game, or the one map that was asked for. */
interface Scope {
  readonly project: Project;
  readonly map?: GameMap;
  readonly holdings: readonly ClassCards[];
}

export const command = defineCommand({
  summary: 'simulate.cli.summary',
  operands: ['FILE', '[SCENARIO]'],
  options: { map: { takes: 'MAP', help: 'simulate.cli.map' }, json: JSON_FLAG, output: OUTPUT },
  async run(call) {
    const [only] = call.operands('[SCENARIO]').map(scenarioNamed);
    const project = await loadProject(call.operand('FILE'), call);
    const mapName = call.option('map');
    const map = mapName === undefined ? undefined : mapNamed(project, mapName);
    const holdings = onMaps(project, cardsByClass(project, analyse(project).cards.values()), map);
    const scope = { project, map, holdings };
    if (call.flag('json')) await call.printJson(simulationJson(scope, only ? [only] : SCENARIOS));
    else await call.print(simulationReport(scope, only, call.t));
    return 'fine';
  },
});

const situationsIn = ({ project, map }: Scope, scenario: Scenario): Situation[] =>
  situationsOf(project, scenario).filter((each) => !map || each.map?.id === map.id);

/** Only one map is played at a time, so a card has its cost on its costliest map, and a connection the heaviest load. */
function bandwidthIn({ project, map, holdings }: Scope): {
  costs: Map<string, Bandwidth>;
  connection: Rate & { budget: number };
} {
  const maps = map || mapsOf(project).length === 0 ? [map] : mapsOf(project);
  const onEach = maps.map((each) => costsIn(gameOn(project, each), onMaps(project, holdings, each)));
  const costs = new Map<string, Bandwidth>();
  for (const [id, cost] of onEach.flatMap((each) => [...each])) {
    if (cost.estimate >= (costs.get(id)?.estimate ?? 0)) costs.set(id, cost);
  }
  const loads = onEach.map((each) => totalBandwidth(each.values()).perConnection);
  const [heaviest = { ceiling: 0, estimate: 0 }] = sortedBy(loads, ({ estimate }) => -estimate);
  return { costs, connection: { ...heaviest, budget: budgetOf(project.game) } };
}

function simulationJson(scope: Scope, scenarios: readonly Scenario[]): unknown {
  const { project, map, holdings } = scope;
  const outcomes = (situations: readonly Situation[]): Record<string, ScenarioOutcome> =>
    Object.fromEntries(
      [...outcomesIn(project, holdings, situations)].flatMap(([id, outcome]) =>
        [id, ...detailsOf(project, id).map((detail) => detail.id)].map((each) => [each, outcome]),
      ),
    );
  const reported = (scenario: Scenario): Situation[] => reportedSituations(project, scenario, map);
  const { costs, connection } = bandwidthIn(scope);
  return {
    instances: instanceCountsByBase(project, map),
    scenarios: Object.fromEntries(scenarios.map((each) => [each, outcomes(reported(each))])),
    bandwidth: Object.fromEntries([...costs].map(([id, { ceiling, estimate }]) => [id, { ceiling, estimate }])),
    whatIf: scenarios.filter((each) => isWhatIf(each, reported(each))),
    connection,
    arrows: scenarios
      .flatMap((each) => situationsIn(scope, each))
      .filter(({ to, uncounted }) => to && uncounted !== 'what-if')
      .map((each) => ({
        from: each.map?.id,
        to: each.to?.id,
        scenario: each.scenario,
        counts: counts(each),
        outcomes: outcomes([each]),
      })),
  };
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

/**
 * Reports the instances, what goes wrong in each scenario, and the bandwidth. With `only`, it reports that one scenario
 * step by step.
 */
function simulationReport(scope: Scope, only: Scenario | undefined, t: Translator): string[] {
  const { project, map, holdings } = scope;
  const game = gameOn(project, map);
  const labels = new Map(
    holdings.flatMap(({ holder, cards }) =>
      cards.map(({ requirement: { id, text } }) => [id, `${id} ${text.replace(/\s+/g, ' ')} (${holder.name})`]),
    ),
  );

  const outcomeLines = (situations: readonly Situation[]): string[] => {
    const outcomes = [...outcomesIn(project, holdings, situations)];
    const group = (outcome: ScenarioOutcome): string[] => {
      const ids = outcomes.filter(([, each]) => each === outcome).map(([id]) => id);
      if (ids.length === 0) return [];
      const title = `${t('simulate.tally', { outcome: t(`simulate.outcome.${outcome}`), count: ids.length })}`;
      if (!only && !isBadOutcome(outcome)) return [title];
      return [
        `${title} · ${t(`simulate.outcome.${outcome}.why`)}`,
        ...indented(ids.flatMap((id) => labels.get(id) ?? [])),
      ];
    };
    return outcomes.length > 0 ? OUTCOMES.flatMap(group) : [t('simulate.no-outcomes')];
  };
  const sectionLines = (situations: readonly Situation[]): string[] => {
    const told = situations.findLast((each) => !each.underGameModeBase) ?? situations[0];
    if (told?.uncounted === 'leaves-match') return [t('simulate.leaves-match')];
    return [...(only && told ? [...stepLines(project, told, t), ''] : []), ...outcomeLines(situations)];
  };
  const scenarioLines = (scenario: Scenario): string[] => {
    const heading = `${t(`simulate.scenario.${scenario}`)} [${scenario}]`;
    const situations = situationsIn(scope, scenario);
    if (situations.length === 0)
      return [heading, `  ${t(isTravel(scenario) ? 'simulate.no-arrow' : 'simulate.not-alone')}`];
    return [
      heading,
      ...indented([
        ...(situations.some(({ uncounted }) => uncounted === 'what-if') ? [t('simulate.what-if')] : []),
        ...(scenario === 'seamless-travel' ? [t('travel.seamless.conditions')] : []),
        ...(situations.some(({ to }) => to)
          ? situations.flatMap((each) => [nameOfSituation(each), ...indented(sectionLines([each]))])
          : sectionLines(situations)),
      ]),
    ];
  };
  if (only) return scenarioLines(only);

  const instanceLine = ({ holder, facts }: ClassCards): string => {
    const count = instanceCount(facts, map ? game : conditionsOf(project, holder).game);
    return `${String(count).padStart(7)}  ${holder.name}`;
  };
  const { costs, connection } = bandwidthIn(scope);
  const bandwidth = [
    ...[...costs].flatMap(([id, cost]) => [`${labels.get(id)}`, `  ${t('simulate.cli.cost', cost)}`]),
    t('simulate.bandwidth.connection', connection),
    t('simulate.bandwidth.caveat'),
  ];
  return [
    t('simulate.cli.instances', { net: t(`net.${game.net}`), players: game.players }),
    ...holdings.filter(({ holder }) => !isOnlyParent(project, holder)).map(instanceLine),
    ...SCENARIOS.flatMap((scenario) => ['', ...scenarioLines(scenario)]),
    '',
    t('simulate.page.bandwidth'),
    ...indented(costs.size > 0 ? bandwidth : [t('simulate.bandwidth.none')]),
  ];
}

function stepLines(project: Project, situation: Situation, t: Translator): string[] {
  const { scenario, underGameModeBase } = situation;
  const lines = (controller: 'other' | 'same'): string[] =>
    stepsIn(project, situation, controller).map(
      ({ id, call }, index) => `${index + 1}. ${t(`engine.${id}`)} [${call}]`,
    );
  if (scenario !== 'seamless-travel' || underGameModeBase || controllerCaseOf(project, situation))
    return lines('other');
  return [
    t('engine.controller.other'),
    ...indented(lines('other')),
    t('engine.controller.same'),
    ...indented(lines('same')),
  ];
}
