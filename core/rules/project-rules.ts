import { bandwidthBudget } from './project/bandwidth-budget';
import { incompleteRoster } from './project/incomplete-roster';
import { matchFlowNeedsGameMode } from './project/match-flow-needs-game-mode';
import { mismatchedGameState } from './project/mismatched-game-state';
import { RIG_RULES } from './project/rig-rules';
import type { ProjectRule } from './rule';

/** The rules about the classes and the game as a whole. */
export const PROJECT_RULES: readonly ProjectRule[] = [
  mismatchedGameState,
  matchFlowNeedsGameMode,
  incompleteRoster,
  bandwidthBudget,
  ...RIG_RULES,
];
