import { lineageOf, reachedFrom } from '../lineage';
import { type CodeClass, RPC_SPECIFIERS, type RpcSpecifier, type Scan } from '../scan';
import { isSwitchedOn, namesCopiedBy, namesResetBy } from '../setup';

/** What a class's functions do with its members, worked out once for all its cards. */
export interface Behaviour {
  readonly copied: ReadonlySet<string>;
  readonly reset: ReadonlySet<string>;
  /** The whole actor goes to its owner alone. */
  readonly isOwnersAlone: boolean;
  /** Whether a function is such an RPC, calls one or is run by one. */
  crosses(name: string, kind: RpcSpecifier): boolean;
}

/** A component is copied and reset through its `carrier`, which may call any function of it to that end. */
export function behaviourOf(scan: Scan, codeClass: CodeClass, carrier: CodeClass | undefined): Behaviour {
  const lineage = lineageOf(scan, codeClass);
  const [copiedByCarrier, resetByCarrier] = carrier
    ? [namesCopiedBy(scan, carrier), namesResetBy(scan, carrier)]
    : [[], []];
  const crossing = new Map(RPC_SPECIFIERS.map((kind) => [kind, namesCrossing(lineage, kind)]));
  return {
    copied: new Set([...copiedByCarrier, ...namesCopiedBy(scan, codeClass, copiedByCarrier)]),
    reset: new Set([...resetByCarrier, ...namesResetBy(scan, codeClass, resetByCarrier)]),
    isOwnersAlone: isSwitchedOn(scan, carrier ?? codeClass, 'bOnlyRelevantToOwner'),
    crosses: (name, kind) => crossing.get(kind)?.has(name) ?? false,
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
