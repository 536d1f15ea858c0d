import { describe, expect, test } from 'vitest';
import { rulesAgainst } from '../../core/analysis/judge';
import { severityOf } from '../../core/analysis/make-finding';
import { isBadOutcome, outcomeOf } from '../../core/simulate/outcome-of';
import { isWhatIf, SCENARIOS } from '../../core/simulate/scenarios';
import { decide } from '../../core/unreal/decision-tree';
import { FACTS } from '../../core/unreal/facts';
import { normalised } from '../../core/unreal/needs';
import { BASES, type Base } from '../../schemas/base';
import { NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { CHANGERS, MAIN_NEED_VALUES, type Needs } from '../../schemas/needs';
import { staged } from './staged';

const VALUES = {
  ...MAIN_NEED_VALUES,
  changedBy: [undefined, ...CHANGERS],
  walks: [undefined, true, false],
  reconnect: [false, true],
  ai: [false, true],
};
const EVERY_NEEDS = Object.entries(VALUES).reduce<Needs[]>(
  (all, [name, values]) => all.flatMap((needs) => values.map((value) => ({ ...needs, [name]: value }))),
  [{}],
);

/** Rules and simulator know a base only by its row of facts, so one of each kind of row stands for the rest. */
const DISTINCT_BASES = [
  ...new Map(
    BASES.map((base) => [
      JSON.stringify({ ...FACTS[base], prefix: '', auxiliary: true }, Object.keys(FACTS.Actor)),
      base,
    ]),
  ).values(),
];

const STAGES = NET_MODES.flatMap((net) =>
  TRAVEL_MODES.flatMap((travel) => (['GameMode', 'GameModeBase'] as const).map((mode) => ({ net, travel, mode }))),
);

describe.each(STAGES)('for every combination of needs: $net, $travel travel, under $mode', (stage) => {
  const project = staged([], stage);
  const { game } = project;
  const underModeBase = stage.mode === 'GameModeBase';
  const scenarios = SCENARIOS.filter((scenario) => !isWhatIf(scenario, game));

  const problems = (needs: Needs, base: Base) =>
    rulesAgainst({ needs: normalised(needs), facts: FACTS[base], game, underModeBase })
      .map((rule) => ({ rule: rule.id, severity: severityOf(rule, { game, severities: undefined }) }))
      .filter(({ severity }) => severity !== 'info');
  const endsBadly = (needs: Needs, base: Base) =>
    scenarios.some((scenario) => isBadOutcome(outcomeOf(project, { id: base, base, name: base }, needs, scenario)));
  const placements = (all: Needs[], isWrong: (needs: Needs, base: Base) => boolean) =>
    all.flatMap((needs) => DISTINCT_BASES.filter((base) => isWrong(needs, base)).map((base) => ({ ...needs, base })));

  test('the tree’s answer raises no error or warning but client-decides, and has no bad outcome', () => {
    const wrong = EVERY_NEEDS.filter((needs) => {
      const { best } = decide(needs, game);
      // No class survives a reconnect under GameModeBase: the fix is to change the pair.
      if (best === 'split' || (needs.reconnect && underModeBase)) return false;
      return !best || problems(needs, best).some(({ rule }) => rule !== 'client-decides') || endsBadly(needs, best);
    });
    expect(wrong.slice(0, 3)).toEqual([]);
  });

  test('where the tree says split, every class raises an error', () => {
    const splits = EVERY_NEEDS.filter((needs) => decide(needs, game).best === 'split');
    const wrong = placements(
      splits,
      (needs, base) => !problems(needs, base).some(({ severity }) => severity === 'error'),
    );
    expect(splits.length > 0).toBe(stage.net !== 'standalone');
    expect(wrong.slice(0, 3)).toEqual([]);
  });

  test('a placement with a bad outcome raises an error or a warning', () => {
    const wrong = placements(
      EVERY_NEEDS,
      (needs, base) => problems(needs, base).length === 0 && endsBadly(needs, base),
    );
    expect(wrong.slice(0, 3)).toEqual([]);
  });
});
