import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: { include: ['**/*.test.ts'], exclude: ['node_modules', 'out', 'dist'], testTimeout: 120_000 },
});
