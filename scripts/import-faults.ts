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

/** The simulator is a check on the rules only while neither leans on the other. */
const KEPT_APART = [/^core\/simulate\//, /^core\/(rules|judge)\//] as const;
const USER_INTERFACE = /^(react|react-dom|radix-ui|zustand|lucide-react|@xyflow)(\/|$)/;

function importsOf(path: string, source: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, source).module;
  const requests = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  return [
    ...requests.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
}

function libraryFault(layer: string, name: string): string | undefined {
  if (isBuiltin(name) && (PURE.includes(layer) || layer === 'renderer')) return `${layer} runs without Node`;
  if (name === 'electron' && layer !== 'electron') return `${layer} runs without Electron`;
  return USER_INTERFACE.test(name) && layer !== 'renderer' ? `${layer} has no user interface` : undefined;
}

function fileFault(layer: string, from: string, to: string): string | undefined {
  const [target = ''] = to.split(/[/?]/);
  if (target !== layer && !LAYERS[layer]?.includes(target)) return `${layer} may not import ${target}`;
  const [one, other] = KEPT_APART;
  const crosses = (one.test(from) && other.test(to)) || (other.test(from) && one.test(to));
  return crosses ? 'the simulator and the rules do not import each other' : undefined;
}

/** What is wrong with the imports of the file at `path`, which is given from the root with `/` between its parts. */
export function importFaults(path: string, source: string): string[] {
  const [layer = ''] = path.split('/');
  return importsOf(path, source).flatMap((name) => {
    const fault = name.startsWith('.')
      ? fileFault(layer, path, posix.join(posix.dirname(path), name))
      : libraryFault(layer, name);
    return fault ? `${path} imports ${name}, but ${fault}.` : [];
  });
}
