// The files that a deck is made from: when one is saved, and which part of the deck that touches.
import { lstatSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { bundledPath, realPath } from '../../core/paths.js';
import { PICTURE_FILE } from '../../deck/named-files.js';
import { FONT_FILE } from '../../layout/font-files.js';
import type { ProblemView } from '../protocol.js';

const PASSED_OVER = /^\.|^(node_modules|dist)$/;
/** In the folders beside `templates`, since a deck may have been put among thousands of other files. */
const MOST_OTHERS = 2000;
/** Long enough for an editor to finish writing. */
const SETTLE_MS = 8;

/** Each changes when one of its files does. */
export interface Stamps {
  /** All that is outside `templates`. It has only the names of YAML files, since the deck's version covers them. */
  readonly content: string;
  readonly template: string;
  /** Pictures and fonts wherever they lie, and the rest of `templates`. */
  readonly assets: string;
}

export class Watcher {
  readonly ready: Promise<void>;
  /** A warning, if the system has refused a watch. */
  problems: readonly ProblemView[] = [];
  private readonly root: string;
  private readonly templates: readonly string[];
  private readonly others = new Set<string>();
  private readonly included = new Set<string>();
  private readonly watcher: FSWatcher;
  private settling: NodeJS.Timeout | undefined;

  constructor(folder: string, onChange: () => void) {
    this.root = realPath(folder);
    this.templates = [join(this.root, 'templates'), bundledPath('templates')];
    this.watcher = watch([this.root, bundledPath('templates')], {
      ignored: (path) => this.passesOver(join(path)),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      followSymlinks: false,
    });
    this.ready = new Promise((resolve) => this.watcher.once('ready', resolve));
    const notice = (): void => {
      clearTimeout(this.settling);
      this.settling = setTimeout(onChange, SETTLE_MS);
    };
    this.watcher.on('all', notice).on('error', (cause) => {
      const message = `The page may not follow the files that you save elsewhere (${cause}).`;
      const hint = 'Reload it after a save, or start the studio with `CHOKIDAR_USEPOLLING=1` in the environment.';
      this.problems = [{ severity: 'warning', code: 'unwatched', message, hint }];
      notice();
    });
  }

  /** Counts files that the studio has written, by their paths from the deck's folder, before the system tells of them. */
  include(paths: readonly string[]): void {
    for (const path of paths) this.included.add(join(this.root, path));
  }

  stamps(): Stamps {
    const stamps = { content: '', template: '', assets: '' };
    const paths = Object.entries(this.watcher.getWatched()).flatMap(([folder, names]) =>
      names.map((name) => join(folder, name)),
    );
    for (const path of [...new Set([...paths, ...this.included])].sort()) {
      const state = stateOf(path);
      if (state === undefined) continue;
      if (this.isTemplate(path))
        stamps[basename(path) === 'cards.yaml' ? 'template' : 'assets'] += `${path} ${state}\n`;
      else if (PICTURE_FILE.test(path) || FONT_FILE.test(path)) stamps.assets += `${path} ${state}\n`;
      if (!this.isTemplate(path)) stamps.content += path.endsWith('.yaml') ? `${path}\n` : `${path} ${state}\n`;
    }
    return stamps;
  }

  close(): Promise<void> {
    clearTimeout(this.settling);
    return this.watcher.close();
  }

  private isTemplate(path: string): boolean {
    return this.templates.some((folder) => (path + sep).startsWith(folder + sep));
  }

  private passesOver(path: string): boolean {
    if (path === this.root) return false;
    if (PASSED_OVER.test(basename(path))) return true;
    if (dirname(path) === this.root || this.isTemplate(path)) return false;
    if (this.others.size < MOST_OTHERS) this.others.add(path);
    return !this.others.has(path);
  }
}

/** Undefined for a folder, and for a file that has gone. */
function stateOf(path: string): string | undefined {
  try {
    const stats = lstatSync(path);
    return stats.isDirectory() ? undefined : `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  } catch {
    return undefined;
  }
}
