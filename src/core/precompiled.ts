// What the build has already read of the bundled art, templates, messages and schemas, since reading them takes longer
// than laying out a small deck. Each is found by its text, so a file that has been changed is simply read.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fingerprint } from './files.js';
import { memoize } from './memoize.js';
import { bundledPath } from './paths.js';

export function precompiledPath(source: string, type: 'json' | 'cjs' = 'json'): string {
  return bundledPath('dist', 'lib', 'precompiled', `${fingerprint(source)}.${type}`);
}

const read = memoize((file: string): unknown =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined,
);

/** The result is shared, and must not be changed. */
export function precompiled<T>(source: string): T | undefined {
  return read(precompiledPath(source)) as T | undefined;
}

export function precompiledCode<T>(source: string): T | undefined {
  const file = precompiledPath(source, 'cjs');
  return existsSync(file) ? createRequire(file)(file) : undefined;
}
