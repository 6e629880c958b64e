import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { QUICK_TEMPORARY } from './test/support/temporary.js';

/** Each has a script of its own, since it needs more than Node or takes minutes. */
const SUITES = 'test/{tools,browser,docs,packaging}/**/*.test.ts';
/** These change the product's modules or watch them load, and so each needs a process of its own. */
const ALONE = 'test/**/*.alone.test.ts';

/** Node runs the compiled modules much faster than vitest runs their source, where every import is a getter. */
const COMPILED = {
  alias: [
    {
      find: /^(?:\.\.\/)+src\/(?!.*\bbrowser\/)/,
      replacement: fileURLToPath(new URL('dist/lib/', import.meta.url)),
    },
  ],
  server: { deps: { external: [/\/dist\/lib\//] } },
};

function filesWithSweeps(): string[] {
  const folder = new URL('test/', import.meta.url);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.endsWith('.test.ts') && readFileSync(new URL(name, folder)).includes('support/sweeps.js'))
    .map((name) => `test/${name}`);
}

// The npm scripts compile first, and ask for the mode `compiled` or `sweeps`. Without one, the source itself is tested.
export default defineConfig(({ mode }) => ({
  test: {
    // Generous, because no test is timed: the limit only stops one that hangs.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
    globalSetup: 'test/support/state-home.ts',
    setupFiles: 'test/support/clean-up.ts',
    // Laying out and reading back make many short-lived objects, which a larger nursery collects less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    projects: [
      {
        name: 'main',
        include: mode === 'sweeps' ? filesWithSweeps() : ['test/**/*.test.ts'],
        exclude: [SUITES, ALONE],
        // These files share a process, with its Bibles, fonts and optimised code. None may leave a change behind.
        isolate: false,
        env: { TMPDIR: QUICK_TEMPORARY, SWEEPS: mode === 'sweeps' ? 'full' : 'sample' },
      },
      { name: 'alone', include: [ALONE] },
      { name: 'suites', include: [SUITES] },
    ].map((project) => ({ extends: true, test: { ...project, ...(mode !== 'test' && COMPILED) } })),
  },
}));
