import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** The caches hold the bytecode that these runs needed. Every command shares most of it. */
const TYPICAL_RUNS = [
  ['check', 'examples/arena.septet.json'],
  ['check', 'examples/arena.zh.septet.json', '--lang', 'zh'],
];
const RUN_AND_SAVE = `const { finished, saveCodeCaches } = require(process.argv[1]);
  finished.then((status) => { saveCodeCaches(); if (status === 1) process.exitCode = 0; });`;

/** Prepares the bundle for `cli/launch.ts`. */
const codeCaches: Plugin = {
  name: 'code-caches',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
  writeBundle({ dir = '' }) {
    for (const args of TYPICAL_RUNS) {
      execFileSync(process.execPath, ['-e', RUN_AND_SAVE, resolve(dir, 'septet.js'), ...args], { stdio: 'pipe' });
    }
  },
};

/** The `septet` command: every library is bundled, and each `import()` is a chunk that loads when it is needed. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  resolve: { alias: [{ find: /^\.\/zh$/, replacement: resolve('cli/lazy-chinese.ts') }] },
  plugins: [codeCaches],
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'out/cli',
    minify: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { septet: 'cli/launch.ts', main: 'cli/main.ts', zh: 'messages/zh/index.ts' },
      external: ['./zh.js'],
      makeAbsoluteExternalsRelative: false,
      checks: { bundlerTimings: false },
      output: {
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        // Alone it is all ASCII, which Node reads several times faster than text with Chinese in it.
        codeSplitting: { groups: [{ name: 'model', test: /model\.generated\.json$/ }] },
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
