import { groupBy, sortedBy } from '../../core/collections';
import { isAssetFile, type Scan, type SkippedFile } from '../../core/scan/scan';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { ByteRange, FileQuery, Listing } from '../../schemas/files';
import type { Asset } from './assets/asset';
import { isFromMarketplace, type Plugin, projectFolderOf } from './assets/content-paths';
import { linkAssets } from './assets/link-assets';
import { MAX_ASSET_BYTES } from './assets/package-header';
import { type ProjectSettings, readProjectSettings } from './assets/project-settings';
import { type AssetResult, readAsset } from './assets/read-asset';
import { type FoundFile, MAX_SOURCE_BYTES, scanFiles } from './cpp/scan-files';
import { decodeText } from './decode-text';

/** A folder that is read a part of a file at a time, so that its size does not matter. */
export interface ProjectFolder {
  readonly name: string;
  list(query: FileQuery): Promise<Listing>;
  /** It gives fewer bytes where the file ends sooner. */
  read(path: string, range: ByteRange): Promise<Uint8Array>;
}

/** It leaves out build output, the folders of tools, and the actors that a large world saves one to a file. */
const PROJECT_QUERY: FileQuery = {
  extensions: ['h', 'hpp', 'cpp', 'cc', 'inl', 'uproject', 'uplugin', 'uasset', 'umap', 'ini'],
  skipFolders: [
    'Intermediate',
    'Binaries',
    'Saved',
    'DerivedDataCache',
    '__ExternalActors__',
    '__ExternalObjects__',
    'node_modules',
    '.git',
    '.svn',
    '.vs',
    '.idea',
  ],
};

/** One byte more than is allowed shows that a file is too large. */
export const WHOLE_SOURCE: ByteRange = { offset: 0, length: MAX_SOURCE_BYTES + 1 };
const FILES_AT_ONCE = 8;

const isDescriptor = (file: string): boolean => /\.uplugin$/i.test(file);
const isEngineIni = (file: string): boolean => /(?:^|\/)Config\/DefaultEngine\.ini$/i.test(file);
const isSource = (file: string): boolean => !isAssetFile(file) && !/\.(?:ini|uplugin)$/i.test(file);

/** Each project's own `DefaultEngine.ini`. Plugins, packs and libraries inside it may bring theirs, which set nothing. */
function engineInisIn(files: readonly string[]): string[] {
  const isBroughtAlong = (file: string): boolean =>
    /^(?:Plugins|Content)\//i.test(file.slice(projectFolderOf(file).length));
  const inis = files.filter((file) => isEngineIni(file) && !isBroughtAlong(file));
  const shallowestFirst = sortedBy(inis, (file) => file.split('/').length);
  return [...groupBy(shallowestFirst, projectFolderOf).values()].flatMap((each) => each.slice(0, 1));
}

/** Scans the C++, Blueprints, maps and settings of an Unreal project. A file that cannot be read is listed as skipped. */
export async function scanProject(
  folder: ProjectFolder,
  onProgress?: (done: number, total: number) => void,
): Promise<Scan> {
  const { files, passed } = await folder.list(PROJECT_QUERY);
  const [sources, packages] = [files.filter(isSource), files.filter(isAssetFile)];
  const settings = [...files.filter(isDescriptor), ...engineInisIn(files)];
  const total = sources.length + packages.length + settings.length;
  let done = 0;

  async function* readAll<Found>(
    paths: readonly string[],
    readOne: (file: string) => Promise<Found>,
  ): AsyncGenerator<Found | SkippedFile> {
    for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
      const batch = paths.slice(start, start + FILES_AT_ONCE);
      yield* await Promise.all(batch.map((file) => readOne(file).catch((error: unknown) => skippedFor(file, error))));
      done += batch.length;
      onProgress?.(done, total);
    }
  }
  const readWhole = async (file: string): Promise<FoundFile> => ({
    file,
    bytes: await folder.read(file, WHOLE_SOURCE),
  });
  const readPackage = async (file: string): Promise<FoundAsset> =>
    foundAsset(file, await readAsset((range) => folder.read(file, range)));

  const code = await scanFiles(folder.name, readAll(sources, readWhole));
  const skipped = [
    ...passed.map(({ path, why }): SkippedFile => ({ file: path, reason: message(`code.skipped.${why}`) })),
    ...code.skipped,
  ];
  const content = {
    assets: new Map<string, Asset>(),
    plugins: [] as Plugin[],
    settings: new Map<string, ProjectSettings>(),
  };
  for await (const found of readAll(packages, readPackage)) {
    if ('reason' in found) skipped.push(found);
    else if (found.asset) content.assets.set(found.file, found.asset);
  }
  for await (const found of readAll(settings, readWhole)) {
    if ('reason' in found) {
      skipped.push(found);
      continue;
    }
    const [{ file }, { text }] = [found, await decodeText(found.bytes)];
    if (isDescriptor(file)) content.plugins.push({ file, isFromMarketplace: isFromMarketplace(text) });
    else content.settings.set(projectFolderOf(file), readProjectSettings(text));
  }
  return linkAssets({ ...code, skipped }, content);
}

type FoundAsset = { readonly file: string; readonly asset?: Asset } | SkippedFile;

function foundAsset(file: string, result: AssetResult): FoundAsset {
  if (result.kind !== 'skipped') return { file, asset: result.kind === 'other' ? undefined : result };
  const reason =
    result.why === 'too-large'
      ? message('code.skipped.asset-too-large', { megabytes: MAX_ASSET_BYTES / 2 ** 20 })
      : message(`code.skipped.${result.why}`);
  return { file, reason };
}

function skippedFor(file: string, error: unknown): SkippedFile {
  if (error instanceof UserError) return { file, reason: error.reason };
  throw error;
}
