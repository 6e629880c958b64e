import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found through the package's own name, so that it is right from src/ and from dist/lib/ alike.
const PACKAGE_ROOT: string = dirname(createRequire(import.meta.url).resolve('versedeck/package.json'));

/** The absolute path of something that ships with versedeck, such as `templates` or `content`. */
export function bundledPath(...segments: string[]): string {
  return join(PACKAGE_ROOT, ...segments);
}

export function packageVersion(): string {
  return createRequire(import.meta.url)('versedeck/package.json').version;
}
