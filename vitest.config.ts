import { defineConfig } from 'vitest/config';

// Files share a worker, because importing drizzle and discord.js afresh costs seconds each time.
const shared = { isolate: false, testTimeout: 120_000, hookTimeout: 60_000 };
// The example imports `tamada/engine`, which tsconfig.json maps to the sources.
const resolve = { tsconfigPaths: true };

export default defineConfig({
  test: {
    // By default, a machine with two cores would use one.
    maxWorkers: '100%',
    projects: [
      { resolve, test: { ...shared, name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/browser/**'] } },
      { resolve, test: { ...shared, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
