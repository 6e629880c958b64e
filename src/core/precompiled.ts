// What the build has already read of the bundled art, templates and messages, since reading them takes longer than
// laying out a small deck. Each is found by its text, so a file that has been changed is simply read.
import { existsSync, readFileSync } from 'node:fs';
import { fingerprint } from './files.js';
import { bundledPath } from './paths.js';

export function precompiledPath(source: string): string {
  return bundledPath('dist', 'lib', 'precompiled', `${fingerprint(source)}.json`);
}

export function precompiled<T>(source: string): T | undefined {
  const file = precompiledPath(source);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}
