import type { Scan, SkippedFile } from '../../../core/code/scan';
import { type Message, message } from '../../../messages/translator';
import { decodeText } from '../decode-text';
import { linkSources } from './link-sources';
import { readSource, type Source } from './read-source';
import { type FoundFile, MAX_SOURCE_BYTES } from './source-files';

async function textOf(bytes: Uint8Array): Promise<string | Message> {
  if (bytes.length > MAX_SOURCE_BYTES)
    return message('code.skipped.too-large', { megabytes: MAX_SOURCE_BYTES / 2 ** 20 });
  // Compilers tolerate a stray null byte, and some editors pad the end of a file with them.
  const { text: decoded } = await decodeText(bytes);
  const text = decoded.replaceAll('\0', ' ').trimEnd();
  const controls = decoded.slice(0, text.length).match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > Math.max(1, text.length / 50) ? message('code.skipped.binary') : text;
}

/** Scans the files of a folder. The project is named after its `.uproject` file, else after the folder. */
export async function scanFiles(
  folderName: string,
  files: AsyncIterable<FoundFile> | Iterable<FoundFile>,
  onProgress?: (done: number) => void,
): Promise<Scan> {
  const sources: Source[] = [];
  const skipped: SkippedFile[] = [];
  const projects: string[] = [];
  let done = 0;
  for await (const found of files) {
    const { file } = found;
    onProgress?.(++done);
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
