import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, because no test is timed: the limit only stops one that hangs.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 240_000 },
});
