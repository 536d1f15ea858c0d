import type { Scan, ScanFinding } from '../scan';
import { brokenReplication } from './broken-replication';
import { gameModeOnClient } from './game-mode-on-client';
import { mismatchedGameState } from './mismatched-game-state';
import { rpcWithoutOwner } from './rpc-without-owner';

/** What is certainly wrong in the code, sorted by file and line. Doubtful cases are not reported. */
export function scanFindings(scan: Scan): ScanFinding[] {
  return [brokenReplication, rpcWithoutOwner, mismatchedGameState, gameModeOnClient]
    .flatMap((find) => find(scan))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
}
