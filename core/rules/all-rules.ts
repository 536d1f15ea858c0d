import type { PlainId } from '../../messages/translator';
import { againstConvention } from './card/against-convention';
import { compoundRequirement } from './card/compound-requirement';
import { duplicateRequirement } from './card/duplicate-requirement';
import { missingState } from './card/missing-state';
import { passageGone } from './card/passage-gone';
import { staleWaiver } from './card/stale-waiver';
import { unchecked } from './card/unchecked';
import { unplaced } from './card/unplaced';
import { vagueRequirement } from './card/vague-requirement';
import { clientReadsServerOnly } from './link/client-reads-server-only';
import { logicReadsUi } from './link/logic-reads-ui';
import { notOnThisMap } from './link/not-on-this-map';
import { reachesOtherPlayer } from './link/reaches-other-player';
import { readsOthersPrivateData } from './link/reads-others-private-data';
import { readsOutOfRange } from './link/reads-out-of-range';
import { rpcWithoutOwner } from './link/rpc-without-owner';
import { serverTouchesUi } from './link/server-touches-ui';
import { uiIsPushed } from './link/ui-is-pushed';
import { assetIsReadOnly } from './placement/asset-is-read-only';
import { bodyInputOnController } from './placement/body-input-on-controller';
import { clientDecides } from './placement/client-decides';
import { cueHoldsLogic } from './placement/cue-holds-logic';
import { displayOutsideUi } from './placement/display-outside-ui';
import { hiddenFromOthers } from './placement/hidden-from-others';
import { inputDiesWithBody } from './placement/input-dies-with-body';
import { lostOnQuit } from './placement/lost-on-quit';
import { lostOnReconnect } from './placement/lost-on-reconnect';
import { lostOnRespawn } from './placement/lost-on-respawn';
import { lostOnTravel } from './placement/lost-on-travel';
import { needlessCharacter } from './placement/needless-character';
import { needsCharacter } from './placement/needs-character';
import { noOwner } from './placement/no-owner';
import { noScreenOnServer } from './placement/no-screen-on-server';
import { notOnClients } from './placement/not-on-clients';
import { notReplicated } from './placement/not-replicated';
import { offTheTree } from './placement/off-the-tree';
import { outlivesBody } from './placement/outlives-body';
import { outlivesMatch } from './placement/outlives-match';
import { playerDataOnMatch } from './placement/player-data-on-match';
import { privateDataBroadcast } from './placement/private-data-broadcast';
import { ruleOutsideGameMode } from './placement/rule-outside-game-mode';
import { sharedFactOnPlayer } from './placement/shared-fact-on-player';
import { takesNoInput } from './placement/takes-no-input';
import { uiHoldsLogic } from './placement/ui-holds-logic';
import { attachmentCycle } from './project/attachment-cycle';
import { bandwidthBudget } from './project/bandwidth-budget';
import { duplicateClassName } from './project/duplicate-class-name';
import { incompleteRoster } from './project/incomplete-roster';
import { invalidClassName } from './project/invalid-class-name';
import { matchFlowNeedsGameMode } from './project/match-flow-needs-game-mode';
import { mismatchedGameState } from './project/mismatched-game-state';
import { RIG_RULES } from './project/rig-rules';
import type { CardRule, LinkRule, PlacementRule, ProjectRule, Rule } from './rule';

/** The rules about one card in one class. Findings of equal severity are listed in this order. */
export const PLACEMENT_RULES: readonly PlacementRule[] = [
  uiHoldsLogic,
  assetIsReadOnly,
  cueHoldsLogic,
  lostOnRespawn,
  lostOnTravel,
  lostOnQuit,
  lostOnReconnect,
  outlivesBody,
  outlivesMatch,
  notOnClients,
  hiddenFromOthers,
  notReplicated,
  noOwner,
  privateDataBroadcast,
  sharedFactOnPlayer,
  playerDataOnMatch,
  clientDecides,
  ruleOutsideGameMode,
  noScreenOnServer,
  takesNoInput,
  inputDiesWithBody,
  bodyInputOnController,
  needsCharacter,
  needlessCharacter,
  displayOutsideUi,
  offTheTree,
];

/** The rules about a link between two placed cards. Their findings belong to the `from` card. */
export const LINK_RULES: readonly LinkRule[] = [
  notOnThisMap,
  clientReadsServerOnly,
  readsOthersPrivateData,
  reachesOtherPlayer,
  readsOutOfRange,
  rpcWithoutOwner,
  serverTouchesUi,
  uiIsPushed,
  logicReadsUi,
];

/** The rules about the classes and the game as a whole. */
export const PROJECT_RULES: readonly ProjectRule[] = [
  mismatchedGameState,
  matchFlowNeedsGameMode,
  incompleteRoster,
  duplicateClassName,
  invalidClassName,
  attachmentCycle,
  bandwidthBudget,
  ...RIG_RULES,
];

/** The rules about a card's wording and status. `staleWaiver` must be last, since it looks at the others' findings. */
export const CARD_RULES: readonly CardRule[] = [
  againstConvention,
  duplicateRequirement,
  missingState,
  vagueRequirement,
  compoundRequirement,
  passageGone,
  unplaced,
  unchecked,
  staleWaiver,
];

/** The rules as the app and the manual list them. */
export const RULE_GROUPS: readonly { readonly title: PlainId; readonly rules: readonly Rule[] }[] = [
  { title: 'rules.group.placement', rules: PLACEMENT_RULES },
  { title: 'rules.group.link', rules: LINK_RULES },
  { title: 'rules.group.project', rules: PROJECT_RULES },
  { title: 'rules.group.card', rules: CARD_RULES },
];

export const ALL_RULES: readonly Rule[] = RULE_GROUPS.flatMap(({ rules }) => rules);

const BY_ID = new Map<string, Rule>(ALL_RULES.map((rule) => [rule.id, rule]));

/** A waiver in a file may name a rule that this version does not have. */
export function ruleById(id: string): Rule | undefined {
  return BY_ID.get(id);
}
