import type { Fault, Scan } from '../scan';
import { gameModeOnClient } from './game-mode-on-client';
import { mismatchedPair } from './mismatched-pair';
import { replicationFaults } from './replication-faults';
import { rpcWithoutOwner } from './rpc-without-owner';

/** What is certainly wrong in the code, sorted by file and line. Doubtful cases are not reported. */
export function faultsOf(scan: Scan): Fault[] {
  return [replicationFaults, rpcWithoutOwner, mismatchedPair, gameModeOnClient]
    .flatMap((find) => find(scan))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
}
