import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, because no test is timed: the limit only stops one that hangs.
    testTimeout: 120_000,
    hookTimeout: 240_000,
    // Keeps the notes of the tests' outputs out of the developer's home folder.
    env: { XDG_STATE_HOME: join(tmpdir(), 'versedeck-test-state') },
  },
});
