import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { parseSync } from 'vite';

const PURE = ['schemas', 'messages', 'core', 'formats'];

/** The folders that each layer may import, besides itself. */
export const LAYERS: Readonly<Record<string, readonly string[]>> = {
  schemas: [],
  messages: ['schemas'],
  core: ['schemas', 'messages'],
  formats: ['schemas', 'messages', 'core'],
  disk: PURE,
  electron: [...PURE, 'disk'],
  cli: [...PURE, 'disk', 'package.json'],
  renderer: [...PURE, 'examples', 'package.json'],
};

/**
 * A folder of `core` imports only those before it. The files directly in `core` come first. The simulator is a check on
 * the rules only while neither uses the other, so it comes before them, and they may not import it.
 */
const CORE_ORDER = [
  '',
  'unreal',
  'project',
  'naming',
  'edits',
  'simulate',
  'document',
  'suggest',
  'import',
  'rules',
  'analysis',
  'propose',
  'actions',
  'flow',
  'contract',
  'compare',
  'merge',
  'review',
  'assistant',
  'scan',
];
const INDEPENDENT_OF_SIMULATOR = ['rules', 'analysis'];
const USER_INTERFACE = /^(react|react-dom|radix-ui|zustand|lucide-react|@xyflow)(\/|$)/;

/** What a file imports, types included. A relative import is given as a path from the root. */
function importsOf(path: string, source: string): { name: string; target?: string }[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, source).module;
  const requests = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  const names = [
    ...requests.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
  return names.map((name) =>
    name.startsWith('.') ? { name, target: posix.join(posix.dirname(path), name) } : { name },
  );
}

function libraryError(layer: string, name: string): string | undefined {
  if (isBuiltin(name) && (PURE.includes(layer) || layer === 'renderer')) return `${layer} runs without Node`;
  if (name === 'electron' && layer !== 'electron') return `${layer} runs without Electron`;
  return USER_INTERFACE.test(name) && layer !== 'renderer' ? `${layer} has no user interface` : undefined;
}

function fileError(layer: string, from: string, to: string): string | undefined {
  const [target = ''] = to.split(/[/?]/);
  if (target !== layer) return LAYERS[layer]?.includes(target) ? undefined : `${layer} may not import ${target}`;
  return layer === 'core' ? coreError(coreFolderOf(from), coreFolderOf(to)) : undefined;
}

const coreFolderOf = (path: string): string => posix.dirname(path).split('/')[1] ?? '';

function coreError(from: string, to: string): string | undefined {
  const unlisted = [from, to].find((folder) => !CORE_ORDER.includes(folder));
  if (unlisted) return `core/${unlisted} has no place in the order of core's folders`;
  const folders = [from, to];
  if (folders.includes('simulate') && folders.some((folder) => INDEPENDENT_OF_SIMULATOR.includes(folder))) {
    return 'the simulator and the rules do not import each other';
  }
  return CORE_ORDER.indexOf(to) > CORE_ORDER.indexOf(from) ? `core/${from} may not import core/${to}` : undefined;
}

/** What is wrong with the imports of the file at `path`, which is given from the root with `/` between its parts. */
export function importErrors(path: string, source: string): string[] {
  const [layer = ''] = path.split('/');
  return importsOf(path, source).flatMap(({ name, target }) => {
    const error = target ? fileError(layer, path, target) : libraryError(layer, name);
    return error ? `${path} imports ${name}, but ${error}.` : [];
  });
}

/** Finds the circles of imports among these sources, which are given by path. */
export function importCircles(sources: ReadonlyMap<string, string>): string[] {
  const circles: string[] = [];
  const visited = new Set<string>();
  const visit = (path: string, trail: readonly string[]): void => {
    if (trail.includes(path)) {
      circles.push(`These files import each other: ${[...trail.slice(trail.indexOf(path)), path].join(' → ')}.`);
    }
    if (visited.has(path)) return;
    visited.add(path);
    for (const { target } of importsOf(path, sources.get(path) ?? '')) {
      const file = [`${target}.ts`, `${target}.tsx`].find((each) => sources.has(each));
      if (file) visit(file, [...trail, path]);
    }
  };
  for (const path of sources.keys()) visit(path, []);
  return circles;
}
