import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // By default a core is left free, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    globalSetup: ['suites/scratch-root.fixture.ts'],
    projects: [
      {
        test: {
          name: 'offline',
          include: ['harness/**/*.test.ts', 'suites/**/*.test.ts'],
          exclude: ['suites/real/**'],
          // A fresh process for each file would load and warm up the same code some two hundred times.
          isolate: false,
          // The build needs no transforming, and runs faster without.
          server: { deps: { external: [/\/dist\//] } },
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'real',
          include: ['suites/real/**/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
