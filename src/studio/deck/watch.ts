// Notices saved files. It watches folders, since many editors save by putting a new file in the old one's place.
import { type FSWatcher, lstatSync, watch } from 'node:fs';
import { join } from 'node:path';
import { listFolder } from '../../core/files.js';

const PASSED_OVER = /^\.|^(node_modules|dist)$/;
const MOST_ENTRIES = 2000;
/** Long enough for an editor to finish writing. */
const SETTLE_MS = 8;
/** Some disks, such as shared ones, never tell of a change. */
const POLL_MS = 1000;

export interface Survey {
  readonly folders: readonly string[];
  /** Changes when any of the files does, or any of those that are chosen. */
  stamp(isChosen?: (path: string) => boolean): string;
}

/** Follows no link. */
export function survey(...roots: string[]): Survey {
  const folders: string[] = [];
  const stamps: [path: string, state: string][] = [];
  const paths = [...roots];
  for (const path of paths) {
    const stats = statsOf(path);
    if (stats?.isDirectory()) {
      folders.push(path);
      const names = listFolder(path).filter((name) => !PASSED_OVER.test(name));
      paths.push(...names.slice(0, Math.max(0, MOST_ENTRIES - paths.length)).map((name) => join(path, name)));
    } else if (stats) {
      stamps.push([path, `${stats.ino} ${stats.size} ${stats.ctimeMs}`]);
    }
  }
  return { folders, stamp: (isChosen = () => true) => stamps.filter(([path]) => isChosen(path)).join('\n') };
}

function statsOf(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Calls back whenever something may have changed. */
export class Watcher {
  private watchers: FSWatcher[] = [];
  private settling: NodeJS.Timeout | undefined;
  private readonly poll: NodeJS.Timeout;

  constructor(private readonly onChange: () => void) {
    this.poll = setInterval(onChange, POLL_MS);
  }

  /** In place of the earlier folders, any of which may have been replaced by one of the same name. */
  follow(folders: readonly string[]): void {
    const earlier = this.watchers;
    this.watchers = folders.flatMap((folder) => {
      try {
        return watch(folder, (_, name) => this.notice(name)).on('error', () => this.notice(null));
      } catch {
        // It is gone, or the system has no watches left. The poll will serve.
        return [];
      }
    });
    for (const watcher of earlier) watcher.close();
    // A new folder may have been filled before its watch began.
    if (this.watchers.length > earlier.length) this.notice(null);
  }

  close(): void {
    clearInterval(this.poll);
    clearTimeout(this.settling);
    this.follow([]);
  }

  private notice(name: string | null): void {
    if (name?.startsWith('.')) return;
    clearTimeout(this.settling);
    this.settling = setTimeout(this.onChange, SETTLE_MS);
  }
}
