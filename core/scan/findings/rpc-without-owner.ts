import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import { FACTS, isServerOnly } from '../../unreal/facts';
import { COMPONENT_OWNERS } from '../engine-classes';
import { type CodeClass, lineageOf, type Scan, type ScanFinding } from '../scan';

/** A class that overrides one of these functions routes its own RPCs. */
const RPC_ROUTING_FUNCTIONS = new Set(['SetOwner', 'GetNetConnection', 'GetFunctionCallspace', 'CallRemoteFunction']);

/** A plain actor can be given an owner at run time, and so can a component's actor, so neither is reported. */
function neverOwnedBase({ base, root }: CodeClass): Base | undefined {
  const actorBase = COMPONENT_OWNERS.get(root) ?? base;
  if (!actorBase || FACTS[actorBase].clientOwned) return undefined;
  const { ownable, livesWithOwner } = FACTS[actorBase];
  const mayBeOwned = ownable || livesWithOwner || actorBase === 'PlayerCameraManager' || actorBase === 'SpectatorPawn';
  return mayBeOwned ? undefined : actorBase;
}

function routesOwnRpcs(scan: Scan, codeClass: CodeClass): boolean {
  return lineageOf(scan, codeClass).some(({ definitions }) =>
    definitions.some(({ name, calls }) => RPC_ROUTING_FUNCTIONS.has(name) || calls.has('SetOwner')),
  );
}

export const isNeverOwned = (scan: Scan, codeClass: CodeClass): boolean =>
  neverOwnedBase(codeClass) !== undefined && !routesOwnRpcs(scan, codeClass);

/** Whether the C++ uses a function, and only in code that runs on the server. */
function isCalledOnlyByServer({ classes }: Scan, rpc: string): boolean {
  const uses = classes.flatMap((holder) =>
    holder.definitions.filter(({ reads }) => reads.has(rpc)).map((definition) => ({ holder, definition })),
  );
  return (
    uses.length > 0 &&
    uses.every(
      ({ holder: { base, functions }, definition }) =>
        (base && isServerOnly(FACTS[base])) ||
        !definition.readsWithoutAuthority.has(rpc) ||
        functions.some((each) => each.rpc === 'Server' && definition.name === `${each.name}_Implementation`),
    )
  );
}

/** The engine sends a Server RPC only from the client that owns the actor. On the server it is a plain call. */
export function rpcWithoutOwner(scan: Scan): ScanFinding[] {
  return scan.classes.flatMap((codeClass) => {
    const base = neverOwnedBase(codeClass);
    const rpcs = codeClass.functions.filter(({ rpc }) => rpc === 'Server');
    if (!base || rpcs.length === 0 || routesOwnRpcs(scan, codeClass)) return [];
    const className = codeClass.name;
    return rpcs.map(({ name: member, file, line }): ScanFinding => {
      const at = { rule: 'server-rpc-without-owner', className, member, file, line };
      const isHarmless = isCalledOnlyByServer(scan, member);
      const id = isHarmless ? 'needless-rpc' : 'no-owner';
      const texts = {
        message: message(`code.finding.${id}`, { className, member }),
        reason: message(`code.finding.${id}.reason`, { base }),
      };
      return { ...at, severity: isHarmless ? 'info' : 'error', ...texts };
    });
  });
}
