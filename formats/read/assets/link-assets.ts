import { groupBy } from '../../../core/collections';
import { type CodeClass, fileStemOf, type MemberUse, type Scan, type ScannedMap } from '../../../core/scan/scan';
import { ENGINE_PARENTS } from '../../../core/unreal/engine-parents';
import { message } from '../../../messages/translator';
import type { Asset, Blueprint, Level, MemberReference } from './asset';
import { membersOfBlueprint } from './class-of-blueprint';
import { type ContentPath, contentPathOf, type Plugin, packFinderOf, projectFolderOf } from './content-paths';
import type { ObjectPath } from './package-header';
import { type ProjectSettings, readProjectSettings } from './project-settings';

/** What was read of a folder besides its C++. */
export interface Content {
  readonly assets: ReadonlyMap<string, Asset>;
  readonly plugins: readonly Plugin[];
  /** By the folder of the project that they belong to. */
  readonly settings: ReadonlyMap<string, ProjectSettings>;
}

interface Located<Kind = Asset> {
  readonly file: string;
  readonly path: ContentPath;
  readonly asset: Kind;
}

/** A longer chain of parents, redirectors or renames is assumed to be a cycle. */
const MAX_CHAIN = 64;
const NO_SETTINGS = readProjectSettings('');
const ENGINE_NAMES = new Map([...ENGINE_PARENTS.keys()].map((name) => [name.slice(1).toLowerCase(), name]));

const keyOf = (usedIn: string, path: string): string => `${projectFolderOf(usedIn)} ${path.toLowerCase()}`;

/** Finds the classes and members that assets refer to. A class is known by its index among the scan's classes. */
class Linker {
  readonly blueprints: Located<Blueprint>[] = [];
  readonly levels: Located<Level>[] = [];
  private readonly byPackage = new Map<string, Located>();
  private readonly indexOfFile = new Map<string, number>();
  private readonly byAssetName: Map<string, Located<Blueprint>[]>;
  private readonly byNativeName: Map<string | undefined, number[]>;
  private readonly skippedNames: Set<string>;
  private readonly members = new Map<number, Map<string, string>>();
  private readonly lineages = new Map<number, number[]>();

  constructor(
    private readonly scan: Scan,
    private readonly content: Content,
  ) {
    for (const [file, asset] of content.assets) {
      const path = contentPathOf(file, content.plugins);
      this.byPackage.set(keyOf(file, path.package), { file, path, asset });
      if (asset.kind === 'level') this.levels.push({ file, path, asset });
      if (asset.kind !== 'blueprint') continue;
      this.indexOfFile.set(file, scan.classes.length + this.blueprints.length);
      this.blueprints.push({ file, path, asset });
    }
    this.byAssetName = groupBy(this.blueprints, ({ asset }) => asset.name.toLowerCase());
    this.byNativeName = groupBy(scan.classes.keys(), (index) => scan.classes[index]?.name.slice(1).toLowerCase());
    this.skippedNames = new Set(scan.skipped.map(({ file }) => fileStemOf(file).toLowerCase()));
  }

  settingsOf(file: string): ProjectSettings {
    return this.content.settings.get(projectFolderOf(file)) ?? NO_SETTINGS;
  }

  private blueprintAt(index: number): Located<Blueprint> | undefined {
    return this.blueprints[index - this.scan.classes.length];
  }

  /** Where a package is now, after every move that left a redirector. */
  currentPackage(path: string, usedIn: string): string {
    let current = path;
    for (let moves = 0; moves < MAX_CHAIN; moves++) {
      const asset = this.byPackage.get(keyOf(usedIn, current))?.asset;
      if (asset?.kind !== 'redirector') break;
      current = asset.to.package;
    }
    return current;
  }

  /** A C++ class's present name, without its prefix. */
  private currentName(name: string, usedIn: string): string {
    const { renamedClasses } = this.settingsOf(usedIn);
    let current = name;
    for (let renames = 0; renames < MAX_CHAIN; renames++) {
      const next = renamedClasses.get(current.toLowerCase());
      if (!next || this.byNativeName.has(current.toLowerCase())) break;
      current = next;
    }
    return current;
  }

  indexOf(path: ObjectPath, usedIn: string): number | undefined {
    if (!path.package) return this.indexOfFile.get(usedIn);
    if (path.package.startsWith('/Script/')) {
      // The engine's classes are known already, even if its source is in the folder.
      if (path.package === '/Script/Engine') return undefined;
      const namesakes = this.byNativeName.get(this.currentName(path.name, usedIn).toLowerCase()) ?? [];
      const isNear = (index: number): boolean =>
        projectFolderOf(this.scan.classes[index]?.file ?? '') === projectFolderOf(usedIn);
      return namesakes.find(isNear) ?? namesakes[0];
    }
    const current = this.currentPackage(path.package, usedIn);
    const found = this.byPackage.get(keyOf(usedIn, current)) ?? this.onlyBlueprintNamed(fileStemOf(current));
    return found && this.indexOfFile.get(found.file);
  }

  /** If only a part of `Content` is scanned, package paths are not known, and a name that is unique must do. */
  private onlyBlueprintNamed(name: string): Located | undefined {
    const [first, second] = this.byAssetName.get(name.toLowerCase()) ?? [];
    return first?.path.isGuessed && !second && !this.skippedNames.has(name.toLowerCase()) ? first : undefined;
  }

  /** A Blueprint that shares its name with another class goes by its package. */
  nameAt(index: number): string {
    const blueprint = this.blueprintAt(index);
    if (!blueprint) return this.scan.classes[index]?.name ?? '';
    const { name } = blueprint.asset;
    const natives = this.byNativeName.get(name.slice(1).toLowerCase()) ?? [];
    const isShared =
      this.byAssetName.get(name.toLowerCase())?.length !== 1 || natives.some((each) => this.nameAt(each) === name);
    return isShared ? `${projectFolderOf(blueprint.file).slice(0, -1)}${blueprint.path.package}` : name;
  }

  /** An asset leaves out a C++ class's prefix, so for a class that Septet does not know, it is guessed. */
  nameOf(path: ObjectPath, usedIn: string, isActor = /(?:Actor|Volume|Light)$/.test(path.name)): string {
    const index = this.indexOf(path, usedIn);
    if (index !== undefined) return this.nameAt(index);
    if (!path.package.startsWith('/Script/')) {
      const absent = this.currentPackage(path.package, usedIn);
      return this.byAssetName.has(fileStemOf(absent).toLowerCase()) ? absent : fileStemOf(absent);
    }
    const name = this.currentName(path.name, usedIn);
    return ENGINE_NAMES.get(name.toLowerCase()) ?? `${isActor ? 'A' : 'U'}${name}`;
  }

  /** A class and then its parents in the scan, the nearest first. */
  lineageAt(index: number): number[] {
    const known = this.lineages.get(index);
    if (known) return known;
    const lineage = new Set([index]);
    for (const each of lineage) {
      const blueprint = this.blueprintAt(each);
      const parents = blueprint
        ? [this.indexOf(blueprint.asset.parent, blueprint.file)]
        : this.scan.classes[each]?.ancestors;
      for (const parent of parents ?? []) if (parent !== undefined && lineage.size < MAX_CHAIN) lineage.add(parent);
    }
    this.lineages.set(index, [...lineage]);
    return [...lineage];
  }

  isOwnAncestor(index: number): boolean {
    const topmost = this.blueprintAt(this.lineageAt(index).at(-1) ?? index);
    return topmost !== undefined && this.indexOf(topmost.asset.parent, topmost.file) === index;
  }

  /** The first parent that is not in the scan. */
  rootAt(index: number): string {
    const topmost = this.lineageAt(index).at(-1) ?? index;
    const blueprint = this.blueprintAt(topmost);
    if (!blueprint) return this.scan.classes[topmost]?.root ?? '';
    return this.nameOf(blueprint.asset.parent, blueprint.file, blueprint.asset.isActor);
  }

  /** The names of a class's own members, by their lower case. */
  private membersAt(index: number): Map<string, string> {
    const known = this.members.get(index);
    if (known) return known;
    const [native, asset] = [this.scan.classes[index], this.blueprintAt(index)?.asset];
    const declared = [native?.properties, native?.functions, asset?.variables, asset?.functions].flatMap(
      (list): readonly { name: string }[] => list ?? [],
    );
    const members = new Map(declared.map(({ name }) => [name.toLowerCase(), name]));
    this.members.set(index, members);
    return members;
  }

  resolve({ kind, owner = { package: '', name: '' }, name }: MemberReference, usedIn: string): MemberUse | undefined {
    const index = this.indexOf(owner, usedIn);
    for (const each of index === undefined ? [] : this.lineageAt(index)) {
      const member = this.membersAt(each).get(name.toLowerCase());
      if (member) return { kind, holder: this.nameAt(each), member };
    }
    return undefined;
  }
}

type PackFinder = (located: Located) => string | undefined;

function packsOf(linker: Linker): PackFinder {
  const levels = groupBy(linker.levels, ({ file }) => projectFolderOf(file));
  const finders = new Map<string, ReturnType<typeof packFinderOf>>();
  return ({ file, path }) => {
    const folder = projectFolderOf(file);
    const paths = (): ContentPath[] => levels.get(folder)?.map((each) => each.path) ?? [];
    const finder = finders.get(folder) ?? packFinderOf(paths(), linker.settingsOf(file));
    finders.set(folder, finder);
    return finder(path);
  };
}

function blueprintClasses(linker: Linker, firstIndex: number, packOf: PackFinder): CodeClass[] {
  const writes = linker.blueprints.flatMap(({ file, asset }) =>
    asset.functions.flatMap(({ references }) =>
      references.flatMap((each) => (each.kind === 'writes' && linker.resolve(each, file)) || []),
    ),
  );
  const written = new Set(writes.map(({ holder, member }) => `${holder}::${member}`));
  return linker.blueprints.map((located, offset) => {
    const { file, path, asset } = located;
    const index = firstIndex + offset;
    const [name, root] = [linker.nameAt(index), linker.rootAt(index)];
    const namesOf = (paths: readonly ObjectPath[]): string[] => paths.map((each) => linker.nameOf(each, file));
    return {
      name,
      file,
      line: 0,
      parent: linker.nameOf(asset.parent, file, asset.isActor),
      ancestors: linker.lineageAt(index).slice(1),
      root,
      base: ENGINE_PARENTS.get(root),
      asset: {
        name: asset.name,
        folder: [path.plugin?.name ?? [], path.folders].flat().join('/') || undefined,
        pack: packOf(located),
        isActor: asset.isActor,
        childWidgets: namesOf(asset.widgets),
        createdWidgets: namesOf(asset.functions.flatMap(({ widgets }) => widgets)),
      },
      ...membersOfBlueprint(name, asset, {
        file,
        nameOf: (each) => linker.nameOf(each, file),
        resolve: (reference) => linker.resolve(reference, file),
        isWritten: (variable) => written.has(`${name}::${variable}`),
      }),
    };
  });
}

/** The levels that a game can be on. A sublevel and the transition map have no GameMode of their own. */
function mapsOf(linker: Linker, packOf: PackFinder): ScannedMap[] {
  const current = (file: string, path = ''): string => keyOf(file, linker.currentPackage(path, file));
  const parts = new Set(
    linker.levels.flatMap(({ file, asset }) =>
      [...asset.sublevels, linker.settingsOf(file).transitionMap].map((path) => current(file, path)),
    ),
  );
  return linker.levels.flatMap((located): ScannedMap[] => {
    const { file, path, asset } = located;
    const { defaultMap, defaultMode, modesByPrefix } = linker.settingsOf(file);
    const [key, name] = [keyOf(file, path.package), fileStemOf(file)];
    const isDefault = key === current(file, defaultMap);
    if (parts.has(key) && !isDefault && !asset.mode) return [];
    const byPrefix = modesByPrefix.find(({ prefix }) => name.toLowerCase().startsWith(prefix.toLowerCase()));
    const mode = asset.mode ?? byPrefix?.mode ?? defaultMode;
    const pack = isDefault ? undefined : packOf(located);
    return [{ name, file, mode: mode && linker.nameOf(mode, file, true), isDefault, pack }];
  });
}

/** Adds a folder's Blueprints and maps to the scan of its C++, in one hierarchy. */
export function linkAssets(scan: Scan, content: Content): Scan {
  const linker = new Linker(scan, content);
  const packOf = packsOf(linker);
  const [gameInstance] = [...content.settings].flatMap(([folder, { gameInstance: path }]) =>
    path ? linker.nameOf(path, `${folder}Config/`) : [],
  );
  const circular = linker.blueprints.filter((_, offset) => linker.isOwnAncestor(scan.classes.length + offset));
  return {
    ...scan,
    skipped: [...scan.skipped, ...circular.map(({ file }) => ({ file, reason: message('code.skipped.own-ancestor') }))],
    files: scan.files + linker.blueprints.length + linker.levels.length,
    classes: [...scan.classes, ...blueprintClasses(linker, scan.classes.length, packOf)],
    maps: mapsOf(linker, packOf),
    gameInstance,
  };
}
