import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import './tools/build/build-kernels.js';
import { offline } from './tools/build/offline-plugin.ts';

const quiet = { checks: { bundlerTimings: false } };

/** DuckDB's source map names hundreds of files that it does not ship, and each would get a warning. */
const noDuckdbMapWarnings: Plugin = {
  name: 'no-duckdb-map-warnings',
  configResolved({ logger }) {
    const warnOnce = logger.warnOnce.bind(logger);
    logger.warnOnce = (message, options) => {
      if (!/^Sourcemap for .*duckdb/.test(message)) warnOnce(message, options);
    };
  },
};

/** The tests in a folder that drive the production build. */
const inChromium = (name: string) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    globalSetup: 'tests/browser/site.ts',
    maxWorkers: 2,
    testTimeout: 240_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 60_000 } },
  },
});

export default defineConfig({
  // Relative addresses let one build work under any sub-path.
  base: './',
  plugins: [svelte(), offline(), noDuckdbMapWarnings],
  worker: { format: 'es', rolldownOptions: quiet },
  build: {
    target: 'es2022',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1200,
    rolldownOptions: quiet,
  },
  // Found late, a worker's dependency would make the dev server reload the page.
  optimizeDeps: { entries: ['index.html', 'workers/*.ts'], include: ['onnxruntime-web/wasm'] },
  test: {
    // The default leaves a core idle, which on two cores is half.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,journeys,models-real,release,replay}/**'],
          // Loading DuckDB and the parsers anew for each file would take most of the time.
          isolate: false,
          restoreMocks: true,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'models',
          include: ['tests/models-real/**/*.test.ts'],
          globalSetup: ['tests/models-real/hub-check.ts', 'tests/browser/site.ts'],
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      {
        test: {
          name: 'release',
          include: ['tests/release/**/*.test.ts'],
          globalSetup: 'tests/browser/site.ts',
          fileParallelism: false,
          testTimeout: 300_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
      inChromium('browser'),
      inChromium('journeys'),
      inChromium('replay'),
    ],
  },
});
