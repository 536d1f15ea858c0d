import { lineageOf, reachedFrom } from '../lineage';
import { type CodeClass, RPC_SPECIFIERS, type RpcSpecifier, type Scan } from '../scan';
import { isSwitchedOn, namesCopiedBy, namesResetBy } from '../setup';

/** What a class's functions do with its members, worked out once for all its cards. */
export interface Behaviour {
  readonly copied: ReadonlySet<string>;
  readonly reset: ReadonlySet<string>;
  /** The actor replicates only to its owner. */
  readonly isOnlyRelevantToOwner: boolean;
  /** Whether a function is an RPC of this kind, calls one, or is called by one. */
  usesRpc(name: string, kind: RpcSpecifier): boolean;
}

/** A component is copied and reset by its owning actor, which may call any of the component's functions to do so. */
export function behaviourOf(scan: Scan, codeClass: CodeClass, owner: CodeClass | undefined): Behaviour {
  const lineage = lineageOf(scan, codeClass);
  const [copiedByOwner, resetByOwner] = owner ? [namesCopiedBy(scan, owner), namesResetBy(scan, owner)] : [[], []];
  const namesByKind = new Map(RPC_SPECIFIERS.map((kind) => [kind, namesCrossing(lineage, kind)]));
  return {
    copied: new Set([...copiedByOwner, ...namesCopiedBy(scan, codeClass, copiedByOwner)]),
    reset: new Set([...resetByOwner, ...namesResetBy(scan, codeClass, resetByOwner)]),
    isOnlyRelevantToOwner: isSwitchedOn(scan, owner ?? codeClass, 'bOnlyRelevantToOwner'),
    usesRpc: (name, kind) => namesByKind.get(kind)?.has(name) ?? false,
  };
}

function namesCrossing(lineage: readonly CodeClass[], kind: RpcSpecifier): Set<string> {
  const rpcs = new Set(
    lineage.flatMap(({ functions }) => functions.flatMap(({ name, rpc }) => (rpc === kind ? name : []))),
  );
  const run = reachedFrom(
    lineage,
    [...rpcs].map((name) => `${name}_Implementation`),
  );
  const callers = lineage
    .flatMap(({ definitions }) => definitions)
    .filter(({ calls }) => [...calls].some((name) => rpcs.has(name)));
  return new Set([...rpcs, ...[...run.keys()].flatMap(({ calls }) => [...calls]), ...callers.map(({ name }) => name)]);
}
