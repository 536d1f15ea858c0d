import { defineConfig } from 'vitest/config';

const NOT_SOURCES = ['node_modules', 'out', 'dist'];
/** These replace modules or globals, or change the renderer's stores, so each needs a process of its own. */
const ISOLATED = ['{electron,renderer}/**/*.test.ts'];

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    // Left to itself, Vitest uses one core of two.
    maxWorkers: '100%',
    testTimeout: 120_000,
    // Vitest empties every other style sheet, but one that is imported as text goes into an export.
    css: { include: [/\?raw$/] },
    projects: [
      // Files that share a process load the messages, the rules and the model only once.
      {
        extends: true,
        test: { name: 'shared', isolate: false, include: ['**/*.test.ts'], exclude: [...NOT_SOURCES, ...ISOLATED] },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
