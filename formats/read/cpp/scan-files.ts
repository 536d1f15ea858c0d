import { groupBy } from '../../../core/collections';
import type { CodeClass, Scan, SkippedFile } from '../../../core/scan/scan';
import { ENGINE_PARENTS } from '../../../core/unreal/engine-parents';
import { type Message, message } from '../../../messages/translator';
import { decodeText } from '../decode-text';
import { type ParsedSource, readSource } from './read-source';

/** Larger files are tables and amalgamated libraries, never gameplay classes. */
export const MAX_SOURCE_BYTES = 4 * 2 ** 20;

/** A file's bytes, or the reason why it could not be read. */
export type FoundFile = { readonly file: string; readonly bytes: Uint8Array } | SkippedFile;

async function textOf(bytes: Uint8Array): Promise<string | Message> {
  if (bytes.length > MAX_SOURCE_BYTES)
    return message('code.skipped.too-large', { megabytes: MAX_SOURCE_BYTES / 2 ** 20 });
  // Compilers tolerate a stray null byte, and some editors pad the end of a file with them.
  const { text: decoded } = await decodeText(bytes);
  const text = decoded.replaceAll('\0', ' ').trimEnd();
  const controls = decoded.slice(0, text.length).match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > Math.max(1, text.length / 50) ? message('code.skipped.binary') : text;
}

/** Scans the C++ files of a folder. The project is named after its `.uproject` file, else after the folder. */
export async function scanFiles(
  folderName: string,
  files: AsyncIterable<FoundFile> | Iterable<FoundFile>,
): Promise<Scan> {
  const sources: ParsedSource[] = [];
  const skipped: SkippedFile[] = [];
  const projects: string[] = [];
  for await (const found of files) {
    const { file } = found;
    const project = /([^/]+)\.uproject$/i.exec(file)?.[1];
    if (project) projects.push(project);
    if (project || /\.(?:generated\.h|gen\.cpp)$/.test(file)) continue;
    const text = 'bytes' in found ? await textOf(found.bytes) : found.reason;
    if (typeof text !== 'string') {
      skipped.push({ file, reason: text });
      continue;
    }
    const source = readSource(file, text);
    sources.push(source);
    if (!source.balanced) skipped.push({ file, reason: message('code.skipped.unbalanced') });
  }
  const name = (projects.length === 1 && projects[0]) || folderName;
  return { name, files: sources.length, classes: linkSources(sources), skipped };
}

/** A longer inheritance chain is assumed to be a cycle. */
const MAX_ANCESTORS = 64;

function commonPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Joins each class to its functions and its parents, across modules and plugins. */
function linkSources(sources: readonly ParsedSource[]): CodeClass[] {
  const classes = sources
    .flatMap((source) => source.classes)
    .map((each) => ({ ...each, definitions: [...each.definitions] }));
  const byName = groupBy(classes.keys(), (index) => classes[index]?.name);

  /**
   * A folder may hold two projects, or a copy of one. A name then resolves to the class whose path is closest to the
   * file that uses it.
   */
  const indexOf = (name: string, usedIn: string): number | undefined => {
    const nearness = (index: number): number => commonPrefixLength(classes[index]?.file ?? '', usedIn);
    return byName.get(name)?.reduce((best, index) => (nearness(index) > nearness(best) ? index : best));
  };

  for (const { owner, definition } of sources.flatMap((source) => source.definitions)) {
    classes[indexOf(owner, definition.file) ?? -1]?.definitions.push(definition);
  }

  return classes.map((declared) => {
    const ancestors: number[] = [];
    let topmost = declared;
    let base = ENGINE_PARENTS.get(topmost.parent);
    while (ancestors.length < MAX_ANCESTORS) {
      const index = indexOf(topmost.parent, topmost.file) ?? -1;
      const parent = classes[index];
      if (!parent || parent === declared || ancestors.includes(index) || isBaseItself(parent.name)) break;
      ancestors.push(index);
      topmost = parent;
      base = ENGINE_PARENTS.get(topmost.parent);
    }
    return { ...declared, base, ancestors, root: topmost.parent };
  });
}

/** If the engine's source is scanned too, the search must stop at ACharacter instead of continuing up to AActor. */
function isBaseItself(name: string): boolean {
  return ENGINE_PARENTS.get(name) === name.slice(1);
}
