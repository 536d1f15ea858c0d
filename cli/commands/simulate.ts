import { analyse } from '../../core/analysis/analyse';
import { isUnderGameModeBase } from '../../core/project/roster';
import { type ClassCards, cardsByClass, costsIn, outcomesIn } from '../../core/simulate/cards-by-class';
import { instanceCountsByBase } from '../../core/simulate/machines';
import { isBadOutcome, OUTCOMES, type ScenarioOutcome } from '../../core/simulate/outcome-of';
import { canHappen, isWhatIf, SCENARIOS, type Scenario, stepsOf } from '../../core/simulate/scenarios';
import { budgetOf, totalBandwidth } from '../../core/unreal/bandwidth';
import { instanceCount } from '../../core/unreal/instances';
import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import { defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { loadProject } from '../load-project';

function scenarioNamed(name: string): Scenario {
  const scenario = SCENARIOS.find((each) => each === name);
  if (!scenario) throw new UserError(message('simulate.cli.unknown', { name, known: SCENARIOS.join(', ') }));
  return scenario;
}

export const command = defineCommand({
  summary: 'simulate.cli.summary',
  operands: ['FILE', '[SCENARIO]'],
  options: { json: JSON_FLAG, output: OUTPUT },
  async run(call) {
    const [only] = call.operands('[SCENARIO]').map(scenarioNamed);
    const project = await loadProject(call.operand('FILE'), call);
    const holdings = cardsByClass(project, analyse(project).cards.values());
    if (!call.flag('json')) {
      await call.print(simulationReport(project, holdings, only, call.t));
      return 'fine';
    }
    const scenarios = only ? [only] : SCENARIOS;
    const costs = costsIn(project, holdings);
    await call.printJson({
      instances: instanceCountsByBase(project),
      scenarios: Object.fromEntries(
        scenarios.map((each) => [each, Object.fromEntries(outcomesIn(project, holdings, each))]),
      ),
      bandwidth: Object.fromEntries([...costs].map(([id, { ceiling, estimate }]) => [id, { ceiling, estimate }])),
      whatIf: scenarios.filter((each) => isWhatIf(each, project.game)),
      connection: { ...totalBandwidth(costs.values()).perConnection, budget: budgetOf(project.game) },
    });
    return 'fine';
  },
});

const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

/**
 * Reports the instances, what goes wrong in each scenario, and the bandwidth. With `only`, it reports that one scenario
 * step by step.
 */
function simulationReport(
  project: Project,
  holdings: readonly ClassCards[],
  only: Scenario | undefined,
  t: Translator,
): string[] {
  const labels = new Map(
    holdings.flatMap(({ holder, cards }) =>
      cards.map(({ requirement: { id, text } }) => [id, `${id} ${text.replace(/\s+/g, ' ')} (${holder.name})`]),
    ),
  );

  const scenarioLines = (scenario: Scenario): string[] => {
    const heading = `${t(`simulate.scenario.${scenario}`)} [${scenario}]`;
    if (!canHappen(scenario, project.game)) return [heading, `  ${t('simulate.not-alone')}`];
    const outcomes = [...outcomesIn(project, holdings, scenario)];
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
    return [
      heading,
      ...indented([
        ...(isWhatIf(scenario, project.game) ? [t('simulate.what-if')] : []),
        ...(scenario === 'seamless-travel' ? [t('travel.seamless.conditions')] : []),
        ...(only ? [...stepLines(project, only, t), ''] : []),
        ...(outcomes.length > 0 ? OUTCOMES.flatMap(group) : [t('simulate.no-outcomes')]),
      ]),
    ];
  };
  if (only) return scenarioLines(only);

  const costs = costsIn(project, holdings);
  const connection = { ...totalBandwidth(costs.values()).perConnection, budget: budgetOf(project.game) };
  const bandwidth = [
    ...[...costs].flatMap(([id, cost]) => [`${labels.get(id)}`, `  ${t('simulate.cli.cost', cost)}`]),
    t('simulate.bandwidth.connection', connection),
    t('simulate.bandwidth.caveat'),
  ];
  return [
    t('simulate.cli.instances', { net: t(`net.${project.game.net}`), players: project.game.players }),
    ...holdings.map(({ holder, facts }) => `${String(instanceCount(facts, project.game)).padStart(7)}  ${holder.name}`),
    ...SCENARIOS.flatMap((scenario) => ['', ...scenarioLines(scenario)]),
    '',
    t('simulate.page.bandwidth'),
    ...indented(costs.size > 0 ? bandwidth : [t('simulate.bandwidth.none')]),
  ];
}

function stepLines(project: Project, scenario: Scenario, t: Translator): string[] {
  const underGameModeBase = isUnderGameModeBase(project);
  const lines = (controller: 'other' | 'same'): string[] =>
    stepsOf(scenario, { underGameModeBase, controller }).map(
      ({ id, call }, index) => `${index + 1}. ${t(`engine.${id}`)} [${call}]`,
    );
  if (scenario !== 'seamless-travel' || underGameModeBase) return lines('other');
  return [
    t('engine.controller.other'),
    ...indented(lines('other')),
    t('engine.controller.same'),
    ...indented(lines('same')),
  ];
}
