import { message } from '../../../messages/translator';
import { FACTS, isReplicated } from '../../unreal/facts';
import { clientSitesFrom, fullNameOf, inputHandlersOf, methodsOf, sitesFrom, sitesOf } from '../call-graph';
import { isSentToPlayers } from '../replication';
import type { CodeProperty, Scan, ScanFinding } from '../scan';

/** The movement component carries a client's flags to the server inside its own RPCs. */
const SAVED_MOVE = /^(?:UpdateFromCompressedFlags|MoveAutonomous|ServerMove_PerformMovement)$/;

/** The names of the properties that reach the server by some route other than the handler's own RPC. */
function namesSentToServer(scan: Scan): Set<string | undefined> {
  const sent = sitesOf(scan).flatMap(({ rpc, values }) => (rpc === 'Server' ? values.flat() : []));
  const moves = sitesFrom(methodsOf(scan).filter(({ definition }) => SAVED_MOVE.test(definition.name)));
  return new Set([...sent.map(({ name }) => name), ...moves.map(({ written }) => written?.property.name)]);
}

/** Input is handled on the player's machine, and a value that a client changes is never sent. */
export function inputWritesReplicated(scan: Scan): ScanFinding[] {
  const findings = new Map<CodeProperty, ScanFinding>();
  const sent = namesSentToServer(scan);
  for (const handler of inputHandlersOf(scan)) {
    const sites = clientSitesFrom([handler]);
    const rpcs = sitesFrom([handler]).filter(({ rpc }) => rpc === 'Server');
    if (rpcs.some(({ callees }) => callees.length === 0)) continue;
    // A client may predict a change that it also asks the server to make.
    const predicted = new Set(sitesFrom(rpcs.flatMap(({ callees }) => callees)).map((each) => each.written?.property));
    for (const { written, method, line } of sites) {
      if (!written || !isSentToPlayers(scan, written.holder, written.property)) continue;
      const { holder, property } = written;
      if (holder.base && !isReplicated(FACTS[holder.base])) continue;
      if (predicted.has(property) || sent.has(property.name) || findings.has(property)) continue;
      const at = { className: holder.name, member: property.name };
      findings.set(property, {
        rule: 'input-writes-replicated',
        severity: 'warning',
        ...at,
        file: method.definition.file,
        line,
        message: message('code.finding.input-write', { ...at, handler: fullNameOf(handler) }),
        reason: message('code.finding.input-write.reason'),
      });
    }
  }
  return [...findings.values()];
}
