#!/usr/bin/env node
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// This is `septet.js`. Compiling would be a third of a short run, so it loads the bundle's chunks with the bytecode
// that the build saved. Node 20 can do that only for a script, which is why the bundle is CommonJS.

interface Chunk {
  readonly script: Script;
  readonly module: { exports: object };
}

const chunks = new Map<string, Chunk>();

/** V8 refuses the bytecode of another V8, but cannot tell apart the patches that each Node applies to it. */
const cachePathOf = (path: string): string => `${path}.${process.version}-${process.platform}-${process.arch}.cache`;

/** Without a cache the chunk is compiled as usual. */
function readCache(path: string): Buffer | undefined {
  try {
    return readFileSync(cachePathOf(path));
  } catch {
    return undefined;
  }
}

/** The chunks' `require`. They all lie in this folder, and anything else that they ask for is built into Node. */
function load(name: string): object {
  if (!name.startsWith('./')) return require(name);
  const path = join(__dirname, name);
  const known = chunks.get(path);
  if (known) return known.module.exports;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  const script = new Script(source, { filename: path, cachedData: readCache(path) });
  const module = { exports: {} };
  chunks.set(path, { script, module });
  script.runInThisContext()(module.exports, load, module, path, __dirname);
  return module.exports;
}

/** The build calls this after a run, so that the caches also hold the functions that the run compiled. */
export function saveCodeCaches(): void {
  for (const [path, { script }] of chunks) writeFileSync(cachePathOf(path), script.createCachedData());
}

export const finished: Promise<number> = Reflect.get(load('./main.js'), 'finished');
