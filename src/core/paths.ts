import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The nearest folder above with a package.json, so that it is right from src/, dist/lib/ and the bundle alike. */
function packageAbove(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, 'package.json')) ? folder : packageAbove(folder);
}

const PACKAGE_ROOT: string = packageAbove(fileURLToPath(import.meta.url));

/** The absolute path of something that ships with versedeck, such as `templates` or `content`. */
export function bundledPath(...segments: string[]): string {
  return join(PACKAGE_ROOT, ...segments);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')).version;
}
