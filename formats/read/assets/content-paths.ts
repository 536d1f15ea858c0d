import type { ProjectSettings } from './project-settings';

export interface Plugin {
  /** The path of its `.uplugin` file. */
  readonly file: string;
  readonly isFromMarketplace: boolean;
}

export const isFromMarketplace = (descriptor: string): boolean =>
  /"Installed"\s*:\s*true|"(?:MarketplaceURL|FabURL)"\s*:\s*"[^"]/i.test(descriptor);

/** The folder of the Unreal project that a file belongs to, since the scanned folder may hold several. */
export function projectFolderOf(file: string): string {
  return /^((?:[^/]+\/)*?)(?:Content|Config|Source|Plugins)\//i.exec(file)?.[1] ?? '';
}

/** Where an asset stands in the editor's Content Browser. */
export interface ContentPath {
  /** Such as `/Game/Heroes/BP_Hero`. A plugin's content is under the plugin's name. */
  readonly package: string;
  /** Its `Content` folder or its plugin's descriptor is outside the scan, so its package may be another. */
  readonly isGuessed: boolean;
  /** The folders above it, below `Content`. */
  readonly folders: readonly string[];
  readonly plugin?: Plugin & { readonly name: string };
}

export function contentPathOf(file: string, plugins: readonly Plugin[]): ContentPath {
  const [, above = '', path = file] = /^((?:[^/]+\/)*?)Content\/(.*)/is.exec(file) ?? [];
  const found = plugins.find((each) => each.file.replace(/[^/]*$/, '') === above);
  const plugin = found && { ...found, name: found.file.slice(above.length).replace(/\.\w+$/, '') };
  return {
    package: `/${plugin?.name ?? 'Game'}/${path.replace(/\.\w+$/, '')}`,
    isGuessed: path === file || (!plugin && /(?:^|\/)Plugins\//i.test(above)),
    folders: path.split('/').slice(0, -1),
    plugin,
  };
}

/** What Epic's feature packs, templates and importers add. A template's own Blueprints are not here: games grow in them. */
const EPIC_FOLDER =
  /^(?:(?:Mobile)?StarterContent|AnimStarterPack|LevelPrototyping|Variant_\w+|Megascans|MSPresets|MetaHumans|Paragon\w+|InfinityBlade\w+)$/i;
const FOLDER_OF_PACKS = /^(?:(?:Asset_?)?Packs|Marketplace\w*|Fab|Third_?Party|Vendor)$/i;
/** A marketplace pack has one top folder, and a map in it that shows what it holds. */
const SHOWCASE_MAP = /\/[^/]*(?:Overview|Showcase|Demo(?!n(?!s)|li))[^/]*$/i;
const ORDINARY_FOLDER = /^(?:Maps?|Levels?|Scenes?|Blueprints?|Game|Core|Developers)$/i;

/** Gives a function that names the pack of stock or marketplace content that an asset is in, if it is in one. */
export function packFinderOf(
  levels: readonly ContentPath[],
  { defaultMap, defaultMode, gameInstance }: ProjectSettings,
): (path: ContentPath) => string | undefined {
  const used = [defaultMap, defaultMode?.package, gameInstance?.package];
  const isOwn = (top: string): boolean =>
    ORDINARY_FOLDER.test(top) || used.some((each) => each?.toLowerCase().startsWith(`/game/${top.toLowerCase()}/`));
  const showcased = new Set(
    levels.flatMap(({ package: path, folders: [top, inner], plugin }) =>
      !plugin && top && inner && SHOWCASE_MAP.test(path) && !isOwn(top) ? top : [],
    ),
  );
  return ({ folders, plugin }) => {
    if (plugin) return plugin.isFromMarketplace || /(?:^|\/)Marketplace\//.test(plugin.file) ? plugin.name : undefined;
    const [top = ''] = folders;
    const epics = folders.findIndex((folder) => EPIC_FOLDER.test(folder));
    const depth = FOLDER_OF_PACKS.test(top) ? 2 : showcased.has(top) ? 1 : epics + 1;
    return folders.slice(0, depth).join('/') || undefined;
  };
}
