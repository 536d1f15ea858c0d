import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import { FACTS } from '../../unreal/facts';
import { COMPONENT_OWNERS } from '../engine-classes';
import { type CodeClass, lineageOf, type Scan, type ScanFinding } from '../scan';

/** A class that overrides one of these functions routes its own RPCs. */
const RPC_ROUTING_FUNCTIONS = new Set(['SetOwner', 'GetNetConnection', 'GetFunctionCallspace', 'CallRemoteFunction']);

/** A plain actor can be given an owner at run time, and so can a component's actor, so neither is reported. */
function neverOwnedBase({ base, root }: CodeClass): Base | undefined {
  const actorBase = COMPONENT_OWNERS.get(root) ?? base;
  if (!actorBase || FACTS[actorBase].clientOwned) return undefined;
  const mayBeOwned = ['Actor', 'ActorComponent', 'PlayerCameraManager', 'SpectatorPawn'].includes(actorBase);
  return mayBeOwned ? undefined : actorBase;
}

function routesOwnRpcs(scan: Scan, codeClass: CodeClass): boolean {
  return lineageOf(scan, codeClass).some(({ definitions }) =>
    definitions.some(({ name, calls }) => RPC_ROUTING_FUNCTIONS.has(name) || calls.has('SetOwner')),
  );
}

/** The engine sends a Server RPC only from the client that owns the actor. */
export function rpcWithoutOwner(scan: Scan): ScanFinding[] {
  return scan.classes.flatMap((codeClass) => {
    const base = neverOwnedBase(codeClass);
    const rpcs = codeClass.functions.filter(({ rpc }) => rpc === 'Server');
    if (!base || rpcs.length === 0 || routesOwnRpcs(scan, codeClass)) return [];
    const className = codeClass.name;
    return rpcs.map(({ name: member, file, line }) => ({
      rule: 'server-rpc-without-owner',
      severity: 'error',
      className,
      member,
      file,
      line,
      message: message('code.finding.no-owner', { className, member }),
      reason: message('code.finding.no-owner.reason', { base }),
    }));
  });
}
