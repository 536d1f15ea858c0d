import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    // Left to itself, Vitest uses one core of two.
    maxWorkers: '100%',
    include: ['**/*.test.ts'],
    exclude: ['node_modules', 'out', 'dist'],
    testTimeout: 120_000,
  },
});
