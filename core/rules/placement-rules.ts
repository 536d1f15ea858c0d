import { assetIsReadOnly } from './placement/asset-is-read-only';
import { bodyInputOnController } from './placement/body-input-on-controller';
import { clientDecides } from './placement/client-decides';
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
import type { PlacementRule } from './rule';

/** The rules about one card in one class. Findings of equal severity are listed in this order. */
export const PLACEMENT_RULES: readonly PlacementRule[] = [
  uiHoldsLogic,
  assetIsReadOnly,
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
