import { isAssetFile, isLeftOut, type Scan, type ScanFinding, type StockPacks } from '../scan';
import { brokenReplication } from './broken-replication';
import { deadFlags } from './dead-flags';
import { gameModeOnClient } from './game-mode-on-client';
import { hostOnlyUi } from './host-only-ui';
import { inputWritesReplicated } from './input-writes-replicated';
import { mismatchedGameState } from './mismatched-game-state';
import { notifySkipsHost } from './notify-skips-host';
import { playerZero } from './player-zero';
import { rpcOnOtherPlayer } from './rpc-on-other-player';
import { rpcWithoutOwner } from './rpc-without-owner';

/** What these report is certain only in C++. */
const CPP_RULES = [
  brokenReplication,
  rpcWithoutOwner,
  gameModeOnClient,
  playerZero,
  rpcOnOtherPlayer,
  inputWritesReplicated,
  notifySkipsHost,
];

/** What is certainly wrong in the code, sorted by file and line. Doubtful cases are not reported. */
export function scanFindings(scan: Scan, packs: StockPacks = new Set()): ScanFinding[] {
  const leftOut = new Set(scan.classes.flatMap(({ asset, file }) => (isLeftOut(asset, packs) ? file : [])));
  const inCpp = CPP_RULES.flatMap((find) => find(scan)).filter(({ file }) => !isAssetFile(file));
  return [...inCpp, ...mismatchedGameState(scan), ...deadFlags(scan), ...hostOnlyUi(scan)]
    .filter(({ file }) => !leftOut.has(file))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
}
