// Runs for every test file, unlike the modules that it imports: those are loaded once for all the files of a process.
import { afterAll, vi } from 'vitest';
import { removeScratch } from './scratch.js';

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  removeScratch();
});
