import { budgetOf, totalBandwidth } from '../../core/engine/bandwidth';
import { analyse } from '../../core/judge/analyse';
import { costsIn, outcomesIn } from '../../core/simulate/by-card';
import { holdingsOf } from '../../core/simulate/holdings';
import { instancesOf } from '../../core/simulate/instances-of';
import { isWhatIf, SCENARIOS, type Scenario } from '../../core/simulate/scenarios';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { loadProject } from '../load-project';
import { simulationReport } from '../simulate/simulation-report';

function scenarioNamed(name: string): Scenario {
  const scenario = SCENARIOS.find((each) => each === name);
  if (!scenario) throw new Refusal(message('simulate.cli.unknown', { name, known: SCENARIOS.join(', ') }));
  return scenario;
}

export const command = defineCommand({
  summary: 'simulate.cli.summary',
  operands: ['FILE', '[SCENARIO]'],
  options: { json: JSON_FLAG, output: OUTPUT },
  async run(call) {
    const [only] = call.operands('[SCENARIO]').map(scenarioNamed);
    const project = await loadProject(call.operand('FILE'), call);
    const holdings = holdingsOf(project, analyse(project).cards.values());
    if (!call.flag('json')) {
      await call.print(simulationReport(project, holdings, only, call.t));
      return 'fine';
    }
    const scenarios = only ? [only] : SCENARIOS;
    const costs = costsIn(project, holdings);
    await call.printJson({
      instances: instancesOf(project),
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
