import { groupBy, groupByEach } from '../collections';
import { memoize } from '../memoize';
import {
  type CodeClass,
  type CodeProperty,
  type FunctionDefinition,
  lineageOf,
  type RpcSpecifier,
  type Scan,
} from './scan';
import { LOCAL_PLAYER_CHECK, NET_ROLE_CHECK, type ObjectPath, type Step } from './step';

/** A function's definition, with its class. */
export interface Method {
  readonly holder: CodeClass;
  readonly definition: FunctionDefinition;
  readonly sites: readonly Site[];
}

/** A step, with what its names refer to in the scanned code. */
export interface Site extends Step {
  readonly method: Method;
  /** The class of the receiver. */
  readonly target?: CodeClass;
  /** The property that a write changes, with the class that declares it. */
  readonly written?: { readonly holder: CodeClass; readonly property: CodeProperty };
  readonly rpc?: RpcSpecifier;
  /** The definitions that a call may run, with overrides and a timer's callback. */
  readonly callees: readonly Method[];
  /** The functions that it passes as `&AHero::Fire`. */
  readonly callbacks: readonly Method[];
}

const IMPLEMENTATION = /_Implementation$/;

/** The name by which a function is declared and called. */
export const declaredNameOf = ({ definition }: Method): string => definition.name.replace(IMPLEMENTATION, '');
export const fullNameOf = (method: Method): string => `${method.holder.name}::${declaredNameOf(method)}`;

/** Every function of the scanned classes, linked to those that it calls, as far as the declared types tell. */
export const methodsOf = memoize((scan: Scan): Method[] => {
  const methods = scan.classes.flatMap((holder) =>
    holder.definitions.map((definition) => ({ holder, definition, sites: [] as Site[] })),
  );
  const classesByName = groupBy(scan.classes, ({ name }) => name);
  const lineage = memoize((codeClass: CodeClass) => lineageOf(scan, codeClass));
  const aliasesOf = memoize((codeClass: CodeClass) => aliasesIn(lineage(codeClass)));

  /** A folder may hold two copies of a class. Neither is then followed. */
  const classNamed = (name: string | undefined): CodeClass | undefined => {
    const [only, other] = classesByName.get(name ?? '') ?? [];
    return other ? undefined : only;
  };
  const membersOf = memoize((codeClass: CodeClass) => {
    const members = lineage(codeClass).flatMap((holder) => [
      ...holder.properties.map((property) => ({ name: property.name, type: property.type, holder, property })),
      ...holder.functions.map(({ name, returns, rpc }) => ({ name, type: returns, holder, rpc })),
    ]);
    return groupBy<
      { name: string; type: string; holder: CodeClass; property?: CodeProperty; rpc?: RpcSpecifier },
      string
    >(members, ({ name }) => name);
  });
  const classAt = (start: CodeClass, path: ObjectPath): CodeClass | undefined =>
    path.reduce<CodeClass | undefined>((owner, { name, type, scope, origin }) => {
      if (name === '[]' && !type) return owner;
      const within = scope ? classNamed(scope) : origin ? undefined : owner;
      const declared = within && membersOf(within).get(name)?.[0]?.type;
      return classNamed(type) ?? classNamed(declared?.match(/\b[AU][A-Z]\w*/g)?.at(-1));
    }, start);
  const byNameIn = (groups: ReadonlyMap<CodeClass, Method[]>): ((codeClass: CodeClass) => Map<string, Method[]>) =>
    memoize((codeClass: CodeClass) => groupBy(groups.get(codeClass) ?? [], declaredNameOf));
  const ownMethodsOf = byNameIn(groupBy(methods, ({ holder }) => holder));
  const methodsBelow = byNameIn(groupByEach(methods, ({ holder }) => lineage(holder).slice(1)));
  const definitionsOf = (target: CodeClass | undefined, name: string, isVirtual: boolean): Method[] => {
    if (!target) return [];
    const nearest =
      lineage(target)
        .map((each) => ownMethodsOf(each).get(name))
        .find(Boolean) ?? [];
    return isVirtual ? [...nearest, ...(methodsBelow(target).get(name) ?? [])] : nearest;
  };

  for (const method of methods) {
    const { holder, definition } = method;
    const scoped = (scope: string): CodeClass | undefined =>
      scope === 'Super'
        ? lineage(holder)[1]
        : scope === 'ThisClass' || scope === holder.name
          ? holder
          : classNamed(scope);
    // A member may hold what a getter returns.
    const expanded = (path: ObjectPath): ObjectPath =>
      withoutAlias(withoutAlias(path, aliasesOf(holder)), aliasesOf(holder));
    for (const step of withHiddenGuards(definition.steps, (name) => definitionsOf(holder, name, true))) {
      const target = step.scope ? scoped(step.scope) : classAt(holder, step.receiver);
      const members = (target && membersOf(target).get(step.name)) ?? [];
      const { holder: declarer, property } = members[0] ?? {};
      const callbacks = step.values.flatMap(([part]) =>
        part?.scope && part.lastArgument === undefined ? definitionsOf(scoped(part.scope), part.name, true) : [],
      );
      const called =
        step.kind === 'write' ? [] : definitionsOf(target, step.name.replace(IMPLEMENTATION, ''), !step.scope);
      method.sites.push({
        ...step,
        receiver: expanded(step.receiver),
        values: step.values.map(expanded),
        method,
        target,
        written: step.kind === 'write' && declarer && property ? { holder: declarer, property } : undefined,
        rpc: members.find(({ rpc }) => rpc)?.rpc,
        callees: /^(?:SetTimer|CreateUObject|BindUObject)/.test(step.name) ? callbacks : called,
        callbacks,
      });
    }
  }
  return methods;
});

/**
 * The members that are only ever set from one call, such as a controller that BeginPlay looks up, and the getters that
 * only ever return one.
 */
function aliasesIn(lineage: readonly CodeClass[]): Map<string, ObjectPath> {
  const sources = lineage
    .flatMap(({ definitions }) => definitions)
    .flatMap(({ name, steps, results }) => [
      ...results.map((path) => ({ name, path })),
      ...steps
        .filter(({ kind, receiver }) => kind === 'write' && receiver.length === 0)
        .map(({ name, values: [path = []], guard }) => ({
          name,
          path: guard.isLocal || guard.picksPlayer ? [] : path,
        })),
    ])
    .filter(({ path }) => path[0]?.name !== 'nullptr');
  const aliases = new Map<string, ObjectPath>();
  for (const [name, each] of groupBy(sources, (source) => source.name)) {
    const spellings = new Set(each.map(({ path }) => path.map((part) => `${part.name}(${part.lastArgument})`).join()));
    const path = each[0]?.path;
    if (spellings.size === 1 && path?.at(-1)?.lastArgument !== undefined && !path[0]?.origin) aliases.set(name, path);
  }
  return aliases;
}

function withoutAlias(path: ObjectPath, aliases: ReadonlyMap<string, ObjectPath>): ObjectPath {
  const [first, ...rest] = path;
  const source = first && !first.origin && !first.scope && aliases.get(first.name);
  return source ? [...source, ...rest] : path;
}

/** A condition such as `CanFire()` may test the machine out of sight, so the steps after it count as guarded. */
function withHiddenGuards(steps: readonly Step[], definitionsNamed: (name: string) => Method[]): Step[] {
  let hidden: Step['guard'] = {};
  return steps.map((step) => {
    const guarded = { ...step, guard: { ...hidden, ...step.guard } };
    const tests = step.kind === 'test' && !step.receiver[0] ? definitionsNamed(step.name) : [];
    for (const name of tests.flatMap(({ definition }) => [...definition.reads])) {
      if (NET_ROLE_CHECK.test(name)) hidden = { ...hidden, side: 'unclear' };
      if (LOCAL_PLAYER_CHECK.test(name)) hidden = { ...hidden, picksPlayer: true };
    }
    return guarded;
  });
}

export const sitesOf = memoize((scan: Scan): Site[] => methodsOf(scan).flatMap(({ sites }) => sites));

export const callersOf = memoize(
  (scan: Scan): Map<Method, Site[]> => groupByEach(sitesOf(scan), ({ callees }) => callees),
);

/** The steps that run from these functions on. A step that `runs` rejects is left out, with all that it calls. */
export function sitesFrom(
  entries: Iterable<Method>,
  runs: (site: Site) => boolean = () => true,
  enters: (site: Site) => boolean = () => true,
): Site[] {
  const reached = new Set(entries);
  const found: Site[] = [];
  for (const { sites } of reached) {
    for (const site of sites.filter(runs)) {
      found.push(site);
      if (enters(site)) for (const callee of site.callees) reached.add(callee);
    }
  }
  return found;
}

/** The steps that run on a client from these functions on, up to and including its calls of Server RPCs. */
export function clientSitesFrom(entries: Iterable<Method>): Site[] {
  return sitesFrom(
    entries,
    ({ guard }) => !guard.side || guard.side === 'client',
    ({ rpc }) => rpc !== 'Server',
  );
}

export function rpcBodiesOf(scan: Scan, rpc: RpcSpecifier): Method[] {
  return methodsOf(scan).filter(
    ({ holder, definition: { name } }) =>
      IMPLEMENTATION.test(name) &&
      lineageOf(scan, holder).some(({ functions }) =>
        functions.some((each) => each.rpc === rpc && name === `${each.name}_Implementation`),
      ),
  );
}

export const notifiesOf = memoize((scan: Scan): Method[] => {
  const names = new Set(scan.classes.flatMap(({ properties }) => properties.map(({ notify }) => notify)));
  return methodsOf(scan).filter((each) => names.has(declaredNameOf(each)) || each.definition.name.startsWith('OnRep_'));
});

const BINDS_INPUT = /^Bind\w*(?:Actions?|Axis|Key|Touch|Gesture)$/;
const BUTTON_EVENT = /^On(?:Clicked|Pressed|Released)$/;

/** The functions that are bound to a key, an input action or a widget's button. */
export const inputHandlersOf = memoize((scan: Scan): Method[] => {
  const bindings = sitesOf(scan).filter(
    ({ name, receiver }) => BINDS_INPUT.test(name) || BUTTON_EVENT.test(receiver.at(-1)?.name ?? ''),
  );
  const handlers = new Set(bindings.flatMap(({ callbacks }) => callbacks));
  // A key that is bound to a Server RPC runs it on the server.
  for (const body of rpcBodiesOf(scan, 'Server')) handlers.delete(body);
  return [...handlers];
});
