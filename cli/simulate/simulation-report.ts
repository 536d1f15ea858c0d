import { budgetOf, totalBandwidth } from '../../core/engine/bandwidth';
import { instanceCount } from '../../core/engine/instances';
import { isUnderGameModeBase } from '../../core/engine/match-states';
import { costsIn, outcomesIn } from '../../core/simulate/by-card';
import type { Holding } from '../../core/simulate/holdings';
import { isBadOutcome, OUTCOMES, type Outcome } from '../../core/simulate/outcome-of';
import { stepsOf } from '../../core/simulate/scenario-steps';
import { canHappen, isWhatIf, SCENARIOS, type Scenario } from '../../core/simulate/scenarios';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';

const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

/**
 * Reports the instances, what goes wrong in each scenario, and the bandwidth. With `only`, it reports that one scenario
 * step by step.
 */
export function simulationReport(
  project: Project,
  holdings: readonly Holding[],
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
    const group = (outcome: Outcome): string[] => {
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
