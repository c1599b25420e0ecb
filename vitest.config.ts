import { defineConfig } from 'vitest/config';

// Files share a worker, because importing drizzle and discord.js afresh costs seconds each time.
const shared = { isolate: false, testTimeout: 120_000, hookTimeout: 60_000 };
// The example imports `tamada/engine`, which tsconfig.json maps to the sources.
const resolve = { tsconfigPaths: true };

// Whole games through the real bot, and its faults, take too long to run after every change.
const e2e = ['test/{e2e,faults}/**/*.test.ts'];
const browser = ['test/browser/**/*.test.ts'];

export default defineConfig({
  test: {
    // By default, a machine with two cores would use one.
    maxWorkers: '100%',
    projects: [
      { resolve, test: { ...shared, name: 'unit', include: ['test/**/*.test.ts'], exclude: [...e2e, ...browser] } },
      { resolve, test: { ...shared, name: 'e2e', include: e2e } },
      // Its files build the same folder, and each has a browser to feed.
      { resolve, test: { ...shared, name: 'browser', include: browser, fileParallelism: false } },
    ],
  },
});
