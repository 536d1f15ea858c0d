import type { PlainId } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import { namesCopiedBy, rosterIn } from './class-setup';
import { frameworkBaseOf, isNetworked } from './engine-classes';
import { replicationOf } from './replication';
import type { CodeClass, CodeLocation, RpcSpecifier, Scan } from './scan';

export interface PropertySummary {
  readonly name: string;
  readonly type: string;
  readonly line: number;
  readonly replicated: boolean;
  /** Includes the `COND_` prefix. */
  readonly condition?: string;
  readonly notify?: string;
}

/** A scanned class as it is reported, on screen and in JSON. */
export interface ClassSummary extends CodeLocation {
  readonly name: string;
  readonly base?: Base;
  readonly parent: string;
  readonly replicated: readonly string[];
  readonly serverRpcs: readonly string[];
  readonly clientRpcs: readonly string[];
  readonly multicasts: readonly string[];
  /** Its own properties that `CopyProperties` copies. */
  readonly copied: readonly string[];
  readonly roster: Readonly<Record<string, string>>;
  readonly properties: readonly PropertySummary[];
  readonly blueprint?: true;
  /** The pack of stock or marketplace content that it is in. */
  readonly stock?: string;
}

export function summaryOf(scan: Scan, codeClass: CodeClass): ClassSummary {
  const { name, parent, file, line, functions, asset } = codeClass;
  const rpcs = (kind: RpcSpecifier): string[] => functions.filter(({ rpc }) => rpc === kind).map((each) => each.name);
  const copied = namesCopiedBy(scan, codeClass);
  const reflected = codeClass.properties.filter((each) => each.reflected);
  return {
    name: asset?.name ?? name,
    base: frameworkBaseOf(codeClass) ?? codeClass.base,
    parent,
    file,
    line,
    replicated: reflected.filter((each) => each.replicated).map((each) => each.name),
    serverRpcs: rpcs('Server'),
    clientRpcs: rpcs('Client'),
    multicasts: rpcs('NetMulticast'),
    copied: codeClass.properties.map((each) => each.name).filter((each) => copied.has(each)),
    roster: Object.fromEntries([...rosterIn(scan, codeClass)].map(([slot, named]) => [slot, named.name])),
    properties: reflected.map((property) => {
      const replication = replicationOf(scan, codeClass, property);
      const condition = typeof replication === 'string' ? undefined : replication.condition;
      const { name, type, line, replicated, notify } = property;
      return { name, type, line, replicated, condition: condition && `COND_${condition}`, notify };
    }),
    ...(asset && { blueprint: true, stock: asset.pack }),
  };
}

/** The framework classes, and the other classes that have a known base or are networked, both sorted by name. */
export function sortedClasses({ classes }: Scan): { framework: CodeClass[]; others: CodeClass[] } {
  const sorted = classes.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return {
    framework: sorted.filter(frameworkBaseOf),
    others: sorted.filter((each) => !frameworkBaseOf(each) && (each.base || isNetworked(each))),
  };
}

/** Actors whose parent is in a plugin or a module outside the folder. Any of them may be a framework class. */
export function actorsWithUnknownParent({ classes }: Scan): CodeClass[] {
  return classes.filter(
    ({ base, root, ancestors, asset }) => !base && (asset?.isActor ?? root.startsWith('A')) && ancestors.length === 0,
  );
}

/** The labelled lists that summarise a class. Empty lists are left out. */
export function factsOfSummary(summary: ClassSummary): [label: PlainId, values: readonly string[]][] {
  const replicated = summary.properties
    .filter((each) => each.replicated)
    .map(({ name, condition }) => (condition && condition !== 'COND_None' ? `${name} (${condition})` : name));
  const facts: [PlainId, readonly string[]][] = [
    ['code.fact.replicated', replicated],
    ['code.fact.server', summary.serverRpcs],
    ['code.fact.client', summary.clientRpcs],
    ['code.fact.multicast', summary.multicasts],
    ['code.fact.copied', summary.copied],
    ['code.fact.roster', Object.entries(summary.roster).map(([slot, name]) => `${slot} = ${name}`)],
  ];
  return facts.filter(([, values]) => values.length > 0);
}
