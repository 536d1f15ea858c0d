import { message } from '../../../messages/translator';
import { groupBy } from '../../collections';
import { ENGINE_PARENTS } from '../../unreal/engine-parents';
import { FACTS, type Family, isUi } from '../../unreal/facts';
import {
  callersOf,
  clientSitesFrom,
  declaredNameOf,
  inputHandlersOf,
  methodsOf,
  notifiesOf,
  rpcBodiesOf,
  type Site,
  sitesOf,
} from '../call-graph';
import type { CodeClass, Scan, ScanFinding } from '../scan';

/** Which of a player's three actors a class is. */
function playerPartOf(base: CodeClass['base']): Family | undefined {
  const facts = base && FACTS[base];
  if (!facts || facts.auxiliary || !facts.clientOwned) return undefined;
  return facts.family === 'Character' ? 'Pawn' : facts.family;
}

/** Whether a call's receiver comes from a trace, from a list of all players, or from a peer of the caller. */
function isOnOtherPlayer(scan: Scan, { receiver, method }: Site): boolean {
  const [root, next] = receiver;
  const isFromList = receiver.some(({ name }, at) => name === 'PlayerArray' && receiver[at + 1]?.name === '[]');
  const isFromTrace = root?.type === 'FHitResult' && /^(?:Get)?Actor$/.test(next?.name ?? '');
  // A trace from the cursor may well hit the player's own Pawn.
  const isFromCursor = [...method.definition.reads].some((name) => name.includes('UnderCursor'));
  const isIndexed = /^GetPlayer(?:Controller|Pawn|Character)$/.test(root?.name ?? '');
  if (isFromList || (isFromTrace && !isFromCursor) || (isIndexed && /^[1-9]/.test(root?.lastArgument ?? '')))
    return true;

  const own = playerPartOf(method.holder.base);
  if (root?.origin !== 'parameter' || !own) return false;
  const base = scan.classes.find(({ name }) => name === root.type)?.base ?? ENGINE_PARENTS.get(root.type ?? '');
  const isPeer = playerPartOf(base) === own || (own === 'Pawn' && base === 'Actor' && next?.name !== 'GetOwner');
  const isGivenItself = callersOf(scan)
    .get(method)
    ?.some(({ values }) => values.some((path) => path.length === 0));
  return isPeer && !isGivenItself;
}

/** The Server RPC that a call makes on its receiver, itself or through the receiver's own functions. */
function serverRpcOf(site: Site): string | undefined {
  if (site.rpc) return site.rpc === 'Server' ? site.name : undefined;
  const inner = site.callees.flatMap(({ sites }) => sites);
  return inner.find(
    ({ rpc, receiver, guard }) =>
      rpc === 'Server' && receiver.length === 0 && !guard.isLocal && (guard.side ?? 'client') === 'client',
  )?.name;
}

/** The steps that run on one client for its own player, so that the server does not run them too. */
function sitesOnOneClient(scan: Scan): Site[] {
  const guarded = sitesOf(scan).filter(({ guard }) => guard.side === 'client' || (guard.isLocal && !guard.side));
  const entries = [
    ...inputHandlersOf(scan),
    ...rpcBodiesOf(scan, 'Client'),
    ...notifiesOf(scan),
    ...methodsOf(scan).filter(({ holder: { base } }) => base && isUi(FACTS[base])),
    ...guarded.flatMap(({ rpc, callees }) => (rpc === 'Server' ? [] : callees)),
  ];
  return [...guarded, ...clientSitesFrom(entries)];
}

/** A client can call Server RPCs only on the actors that it owns. */
export function rpcOnOtherPlayer(scan: Scan): ScanFinding[] {
  const calls = sitesOnOneClient(scan).filter(
    (site) =>
      playerPartOf(site.target?.base) && !site.guard.picksPlayer && serverRpcOf(site) && isOnOtherPlayer(scan, site),
  );
  return [...groupBy(calls, ({ method }) => method)].flatMap(([method, [site]]): ScanFinding[] => {
    if (!site) return [];
    const at = { className: method.holder.name, member: declaredNameOf(method) };
    return [
      {
        rule: 'server-rpc-on-other-player',
        severity: 'error',
        ...at,
        file: method.definition.file,
        line: site.line,
        message: message('code.finding.other-player', { ...at, rpc: `${site.target?.name}::${serverRpcOf(site)}` }),
        reason: message('code.finding.other-player.reason'),
      },
    ];
  });
}
