import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import { FACTS } from '../../framework/facts';
import { COMPONENT_CARRIERS } from '../engine-parents';
import { lineageOf } from '../lineage';
import type { CodeClass, Fault, Scan } from '../scan';

/** A class that has one of these routes its calls by itself. */
const ROUTING = new Set(['SetOwner', 'GetNetConnection', 'GetFunctionCallspace', 'CallRemoteFunction']);

/** Any actor of the world can be given an owner, and so can whatever carries a component. */
function neverOwned({ base, root }: CodeClass): Base | undefined {
  const judged = COMPONENT_CARRIERS.get(root) ?? base;
  if (!judged || FACTS[judged].clientOwned) return undefined;
  const mayBeOwned = ['Actor', 'ActorComponent', 'PlayerCameraManager', 'SpectatorPawn'].includes(judged);
  return mayBeOwned ? undefined : judged;
}

function routesItself(scan: Scan, codeClass: CodeClass): boolean {
  return lineageOf(scan, codeClass).some(({ definitions }) =>
    definitions.some(({ name, calls }) => ROUTING.has(name) || calls.has('SetOwner')),
  );
}

/** The engine sends a Server RPC only from the client that owns the actor. */
export function rpcWithoutOwner(scan: Scan): Fault[] {
  return scan.classes.flatMap((codeClass) => {
    const base = neverOwned(codeClass);
    const rpcs = codeClass.functions.filter(({ rpc }) => rpc === 'Server');
    if (!base || rpcs.length === 0 || routesItself(scan, codeClass)) return [];
    const className = codeClass.name;
    return rpcs.map(({ name: member, file, line }) => ({
      rule: 'server-rpc-without-owner',
      severity: 'error',
      className,
      member,
      file,
      line,
      message: message('code.fault.no-owner', { className, member }),
      reason: message('code.fault.no-owner.reason', { base }),
    }));
  });
}
