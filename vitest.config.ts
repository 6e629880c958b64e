import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Each has a script of its own, since it needs more than Node or takes minutes. */
const SUITES = 'test/{tools,browser,docs,packaging}/**/*.test.ts';
/** A mock reaches only modules that are loaded after it, and by vitest. */
const MOCKING = ['test/kinds/new-field.test.ts', 'test/scripture/translations.test.ts'];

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
export default defineConfig(({ mode }) => {
  const product = mode === 'test' ? {} : COMPILED;
  const files =
    mode === 'sweeps' ? { include: filesWithSweeps(), env: { SWEEPS: 'full' } } : { include: ['test/**/*.test.ts'] };
  return {
    test: {
      // Generous, because no test is timed: the limit only stops one that hangs.
      testTimeout: 120_000,
      hookTimeout: 240_000,
      expect: { poll: { timeout: 60_000 } },
      setupFiles: 'test/support/clean-up.ts',
      // Laying out and reading back make many short-lived objects, which a larger nursery collects less often.
      execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
      projects: [
        {
          extends: true,
          // These files share a process, with its Bibles, fonts and optimised code. None may leave a change behind.
          test: {
            name: 'main',
            ...files,
            exclude: [SUITES, ...MOCKING],
            isolate: false,
            ...product,
          },
        },
        { extends: true, test: { name: 'mocking', include: MOCKING } },
        { extends: true, test: { name: 'suites', include: [SUITES], ...product } },
      ],
      globalSetup: 'test/support/state-home.ts',
    },
  };
});
