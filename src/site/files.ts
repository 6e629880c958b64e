import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fingerprint } from '../core/files.js';
import { bundledPath } from '../core/paths.js';
import { type Revisions, WORKER } from './shared.js';

export type FileData = string | Uint8Array;

export const MANIFEST = 'manifest.webmanifest';

/** Every name that a site can have, and so all that a rebuild may remove. */
export const SITE_FILE: RegExp =
  /^(?:sw\.js|manifest\.webmanifest|assets\/[\w-]+-[\da-f]{10}\.\w+|(?:[^/]+\/)?[\w-]+\.html)$/;

export function revisionOf(data: FileData): string {
  return fingerprint(data).slice(0, 10);
}

export function urlOf(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** The files of a site, in the order in which they are safe to publish: nothing comes before what it needs. */
export class SiteFiles {
  private readonly files = new Map<string, { data: FileData; revision: string }>();

  add(path: string, data: FileData, revision: string = revisionOf(data)): void {
    this.files.set(path, { data, revision });
  }

  /** Names a file for what it holds, so that equal ones are sent once and a changed one is never stale. */
  asset(name: string, data: FileData): string {
    const revision = revisionOf(data);
    const path = `assets/${name.replace('.', `-${revision}.`)}`;
    this.add(path, data, revision);
    return path;
  }

  /** For `loadData` to read in a page. */
  data(name: string, value: object): string {
    return this.asset(`${name}.js`, `document.currentScript.data=${JSON.stringify(value)}`);
  }

  script(path: string): string {
    return this.asset(`${posix.basename(path)}.js`, bundledScript(path));
  }

  /** All of them, and last the service worker, which lists the rest. */
  finish(): Map<string, FileData> {
    const files = [...this.files];
    const revisions: Revisions = Object.fromEntries(files.map(([path, { revision }]) => [urlOf(path), revision]));
    const worker = `const REVISIONS = ${JSON.stringify(revisions)};\n${bundledScript('site/worker')}`;
    return new Map([...files.map(([path, { data }]): [string, FileData] => [path, data]), [WORKER, worker]]);
  }
}

function bundledScript(path: string): string {
  return readFileSync(bundledPath('dist', 'lib', 'browser', `${path}.js`), 'utf8');
}
