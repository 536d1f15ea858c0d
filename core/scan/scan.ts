import type { Message } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { LinkKind } from '../../schemas/link';
import type { Severity } from '../../schemas/project';
import { groupBy } from '../collections';
import type { ObjectPath, Step } from './step';

export interface CodeLocation {
  /** Relative to the scanned folder, with `/` as the separator. */
  readonly file: string;
  /** It is 0 in an asset, which has no lines. */
  readonly line: number;
  /** In an asset: the variable, function or setting. */
  readonly member?: string;
}

interface DeclaredName extends CodeLocation {
  readonly name: string;
  /** The comment directly above it, without its markers. */
  readonly comment?: string;
}

export interface CodeProperty extends DeclaredName {
  readonly type: string;
  readonly value?: string;
  /** It has a `UPROPERTY`. */
  readonly reflected: boolean;
  /** A designer can set it in the editor. */
  readonly editable: boolean;
  /** It is declared `Replicated` or `ReplicatedUsing`, whether or not it is registered. */
  readonly replicated: boolean;
  readonly notify?: string;
  readonly category?: string;
}

export const RPC_SPECIFIERS = ['Server', 'Client', 'NetMulticast'] as const;
export type RpcSpecifier = (typeof RPC_SPECIFIERS)[number];

export interface CodeFunction extends DeclaredName {
  readonly rpc?: RpcSpecifier;
  readonly returns: string;
  /** As they are written between its brackets. */
  readonly params: string;
  /** Only a Blueprint's function or event has one. */
  readonly graph?: FunctionGraph;
}

/** A member of a scanned class that a graph gets, sets or calls. */
export interface MemberUse {
  readonly kind: LinkKind;
  /** The name of the class that declares it. */
  readonly holder: string;
  readonly member: string;
}

export interface FunctionGraph {
  /** A `delegate` is bound to a component or a widget, as a button's OnClicked is. */
  readonly kind: 'function' | 'event' | 'delegate' | 'input';
  readonly reliable?: boolean;
  readonly uses: readonly MemberUse[];
}

export interface Registration extends CodeLocation {
  readonly property: string;
  /** Without the `COND_` prefix. Absent if it is set in code that the scanner cannot follow. */
  readonly condition?: string;
}

/** `Target = Value;`, where the target may be a path such as `CameraBoom->bInheritYaw`. */
export interface Assignment extends CodeLocation {
  readonly target: string;
  /** The last identifier in the target. */
  readonly field: string;
  readonly value: string;
}

/** A call that joins two objects, such as `Gun->SetOwner(Hero)` or `CreateDefaultSubobject<UPouch>(…)`. */
export interface SetupCall {
  /** It is `this` if the call has none, and empty if it is no plain name. */
  readonly receiver: string;
  readonly method: string;
  /** The template's argument, or else the first one. */
  readonly argument: string;
}

/** What a function's definition does, as far as its tokens tell. */
export interface FunctionDefinition extends CodeLocation {
  readonly name: string;
  readonly params: string;
  readonly steps: readonly Step[];
  /** What its `return` statements yield. */
  readonly results: readonly ObjectPath[];
  /** In C++: how many statements it has besides the guards and the call to its parent that a skeleton starts with. */
  readonly statements?: number;
  readonly setupCalls: readonly SetupCall[];
  /** Every identifier in its body, except members that it only overwrites. */
  readonly reads: ReadonlySet<string>;
  /** Its own class's members that it assigns, increments or decrements. */
  readonly writes: ReadonlySet<string>;
  /** Its own class's functions that it calls. */
  readonly calls: ReadonlySet<string>;
  /** The calls that come before any check of authority or net mode. */
  readonly unguardedCalls: ReadonlySet<string>;
  /** The identifiers in its body that are not plainly behind `HasAuthority()`. */
  readonly readsWithoutAuthority: ReadonlySet<string>;
  /** Only a constructor's are kept, starting with its initialiser list. */
  readonly assignments: readonly Assignment[];
  readonly registrations: readonly Registration[];
  /** It passes the list of replicated properties to code that may register more. */
  readonly registersElsewhere: boolean;
  /** The line on which it uses the GameMode without an authority check or a null check. */
  readonly blindGameModeUse?: number;
}

interface InContent {
  /** The folder of stock or marketplace content that it is in, if any. */
  readonly pack?: string;
}

/** The packs that are asked for, by name. */
export type StockPacks = ReadonlySet<string>;

export const isLeftOut = (content: InContent | undefined, packs: StockPacks): boolean =>
  content?.pack !== undefined && !packs.has(content.pack);

export interface BlueprintAsset extends InContent {
  /** It is also its class's name, unless two classes share it. Each then goes by its package path. */
  readonly name: string;
  /** Its folder in the Content Browser. */
  readonly folder?: string;
  readonly isActor: boolean;
  /** The classes of the widgets in its layout, and of those that its graphs create. */
  readonly childWidgets: readonly string[];
  readonly createdWidgets: readonly string[];
}

export interface ScannedMap extends InContent {
  readonly name: string;
  readonly file: string;
  /** The name of its GameMode class: its own, or else the project's default. */
  readonly mode?: string;
  /** The game starts on it. */
  readonly isDefault: boolean;
}

/**
 * A `UCLASS`, a Blueprint, or the `USTRUCT` of a table's rows. It lists only the members that it declares, not inherited
 * ones.
 */
export interface CodeClass extends DeclaredName {
  readonly parent: string;
  /** Absent if its parents lead to no class that Septet knows. */
  readonly base?: Base;
  /** Its parents in the scanned code, the nearest first, as indexes into the scan's classes. */
  readonly ancestors: readonly number[];
  /** Its first parent that is not in the scanned code. */
  readonly root: string;
  readonly properties: readonly CodeProperty[];
  readonly functions: readonly CodeFunction[];
  readonly definitions: readonly FunctionDefinition[];
  /** Only a Blueprint has one. */
  readonly asset?: BlueprintAsset;
}

export interface SkippedFile {
  readonly file: string;
  readonly reason: Message;
}

/** What Septet read of an Unreal project. It is plain data, so a worker can send it. */
export interface Scan {
  readonly name: string;
  readonly files: number;
  readonly classes: readonly CodeClass[];
  readonly skipped: readonly SkippedFile[];
  readonly maps?: readonly ScannedMap[];
  /** The name of the GameInstance class that the project's settings choose. */
  readonly gameInstance?: string;
}

/** Something that is wrong in the code itself, whatever the contract says. */
export interface ScanFinding extends CodeLocation {
  readonly rule: string;
  readonly severity: Severity;
  readonly className: string;
  readonly message: Message;
  readonly reason: Message;
}

/** A file's name, without its folder and its extension. */
export const fileStemOf = (file: string): string => file.replace(/^.*\/|\.\w+$/g, '');

export function allPacksIn({ classes, maps = [] }: Scan): Set<string> {
  return new Set([...classes.map(({ asset }) => asset), ...maps].flatMap((each) => each?.pack ?? []));
}

export const isAssetFile = (file: string): boolean => /\.(?:uasset|umap)$/i.test(file);

/** `Hero.h:12`, or `BP_Hero.uasset (Health)`. */
export function placeText({ file, line, member }: CodeLocation): string {
  return line > 0 ? `${file}:${line}` : member ? `${file} (${member})` : file;
}

/** The class and then its parents in the scanned code, the nearest first. */
export function lineageOf({ classes }: Scan, codeClass: CodeClass): CodeClass[] {
  return [codeClass, ...codeClass.ancestors.flatMap((index) => classes[index] ?? [])];
}

/** The assignments in the constructors of a class and its parents, in reverse order of execution. */
export function defaultsOf(scan: Scan, codeClass: CodeClass): Assignment[] {
  return lineageOf(scan, codeClass).flatMap(ownDefaultsOf);
}

export function ownDefaultsOf({ definitions }: CodeClass): Assignment[] {
  return definitions.flatMap(({ assignments }) => assignments.toReversed());
}

/** The functions of these classes that are reachable from `entries`, each mapped to the entry point that reaches it. */
export function reachedFrom(
  classes: readonly CodeClass[],
  entries: Iterable<string>,
  through: 'calls' | 'unguardedCalls' | 'reads' = 'calls',
): Map<FunctionDefinition, string> {
  const byName = groupBy(
    classes.flatMap(({ definitions }) => definitions),
    ({ name }) => name,
  );
  const reached = new Map<FunctionDefinition, string>();
  const pending = new Map([...entries].map((entry) => [entry, entry]));
  for (const [name, entry] of pending) {
    for (const definition of byName.get(name) ?? []) {
      reached.set(definition, entry);
      for (const called of definition[through]) if (!pending.has(called)) pending.set(called, entry);
    }
  }
  return reached;
}

/** Extracts `AFoo` from `AFoo::StaticClass()`. */
export function staticClassIn({ value }: Assignment): string | undefined {
  return /^([^:(?]+)::StaticClass\(\)$/.exec(value)?.[1];
}
