// For tests that are slow by their nature: every verse, every deck at every size, random input, killed processes.
// `npm test` takes a sample of each. `npm run test:sweeps` runs in full the files that import this one.

export const IN_FULL = process.env.SWEEPS === 'full';

export function sweep<T>(whole: T, sample: T): T {
  return IN_FULL ? whole : sample;
}

/** All the cases, or those that stand for the others. */
export function sampled<T>(cases: readonly T[], isSample: (each: T, index: number) => boolean): readonly T[] {
  return sweep(cases, cases.filter(isSample));
}

/** How many random inputs a property is given. The sample is the first tenth, and FUZZ=20 is twenty times as many. */
export function runs(count: number): number {
  return sweep(count, Math.ceil(count / 10)) * Number(process.env.FUZZ ?? 1);
}
