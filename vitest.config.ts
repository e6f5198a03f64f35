import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/unit/**/*.test.ts'],
    // A file for each core is faster than a model that spreads over them all.
    maxWorkers: '100%',
    env: { CLAUDE_MEM_THREADS: '1' },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
