// What the build has already read of the bundled art, templates and messages, since reading them takes longer than
// laying out a small deck. Each is found by its text, so a file that has been changed is simply read.
import { existsSync, readFileSync } from 'node:fs';
import { fingerprint } from './files.js';
import { memoize } from './memoize.js';
import { bundledPath } from './paths.js';

export function precompiledPath(source: string): string {
  return bundledPath('dist', 'lib', 'precompiled', `${fingerprint(source)}.json`);
}

const read = memoize((file: string): unknown =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined,
);

/** The result is shared, and must not be changed. */
export function precompiled<T>(source: string): T | undefined {
  return read(precompiledPath(source)) as T | undefined;
}
