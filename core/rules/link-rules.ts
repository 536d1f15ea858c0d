import { clientReadsServerOnly } from './link/client-reads-server-only';
import { logicReadsUi } from './link/logic-reads-ui';
import { readsOthersPrivateData } from './link/reads-others-private-data';
import { readsOutOfRange } from './link/reads-out-of-range';
import { rpcWithoutOwner } from './link/rpc-without-owner';
import { serverTouchesUi } from './link/server-touches-ui';
import { uiIsPushed } from './link/ui-is-pushed';
import type { LinkRule } from './rule';

/** The rules about a link between two placed cards. Their findings belong to the `from` card. */
export const LINK_RULES: readonly LinkRule[] = [
  clientReadsServerOnly,
  readsOthersPrivateData,
  readsOutOfRange,
  rpcWithoutOwner,
  serverTouchesUi,
  uiIsPushed,
  logicReadsUi,
];
