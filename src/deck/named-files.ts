// A file that the deck names by its path, such as `photos/anna.jpg`. It must be found alike on every system.
import { statSync } from 'node:fs';
import { basename, extname, isAbsolute, join, relative, win32 } from 'node:path';
import { leadsOutside, listFolder, outsideError, startOf } from '../core/files.js';
import { memoize } from '../core/memoize.js';
import { fileTypeAt } from '../core/paths.js';
import type { Problem } from '../core/problem.js';
import { quote } from '../core/wording.js';
import { closest } from '../rules/suggest.js';

export const PICTURE_FILE: RegExp = /\.(?:svg|png|jpe?g|webp|hei[cf])$/i;

/** How far a hint looks for the file that was meant. */
const SEARCH = { depth: 4, files: 5000, passedOver: /^\.|^(?:node_modules|dist|__MACOSX)$/ } as const;

export type NamedFile = { readonly file: string; readonly problem?: never } | { file?: never; problem: Problem };

/** Make one for each reading of a deck, since it lists each folder only once. */
export class NamedFiles {
  /** By their composed forms, as disks store accents in either way. */
  private readonly namesIn = memoize(
    (folder: string) => new Map(listFolder(folder).map((name) => [name.normalize('NFC'), name])),
  );
  private everything: string[] | undefined;

  constructor(private readonly folder: string) {}

  /** The absolute path of a picture, or what is wrong with its name. `wanted` picks the files that a hint may offer. */
  find(typed: string, what: string = 'picture', wanted: RegExp = PICTURE_FILE): NamedFile {
    const steps = typed
      .trim()
      .normalize('NFC')
      .split(/[\\/]/)
      .filter((step) => step !== '' && step !== '.');
    if (steps.includes('..') || win32.isAbsolute(typed.trim()) || /^(?:~[\\/]|[a-z]+:\/\/)/i.test(typed.trim()))
      return { problem: this.outside(typed.trim()) };
    const file = this.fileAt(steps);
    if (!file) return { problem: this.missing(steps.join('/'), what, wanted) };
    if (!leadsOutside(file, this.folder)) return { file };
    const { code, message, hint } = outsideError(startOf(file), steps.join('/'));
    return { problem: { code, message, hint } };
  }

  /** Letter case counts even where the disk ignores it, or the deck would fail on the next computer. */
  private fileAt(steps: readonly string[]): string | undefined {
    let path = this.folder;
    for (const step of steps) {
      const name = this.namesIn(path).get(step);
      if (name === undefined) return undefined;
      path = join(path, name);
    }
    try {
      return statSync(path).isFile() ? path : undefined;
    } catch {
      return undefined;
    }
  }

  private outside(typed: string): Problem {
    const within = isAbsolute(typed) ? relative(this.folder, typed).replaceAll('\\', '/') : '..';
    const hint = within.startsWith('..')
      ? `Copy the file into the deck's folder, and write its name: ${quote(win32.basename(typed))}.`
      : `Write ${quote(within)}, so that the deck can be moved.`;
    return { code: 'outside-folder', message: `${quote(typed)} is not a path within the deck's folder.`, hint };
  }

  private missing(path: string, what: string, wanted: RegExp): Problem {
    this.everything ??= filesUnder(this.folder);
    const likely = likelyFile(
      path,
      this.everything.filter((each) => wanted.test(each)),
    );
    const caseCounts = likely?.toLowerCase() === path.toLowerCase() ? ' Capital and small letters must match.' : '';
    return {
      code: `unknown-${what}`,
      message: `There is no ${what} ${quote(path)} in the deck's folder.`,
      hint: likely
        ? `Did you mean ${quote(likely)}?${caseCounts}`
        : "Copy it into the deck's folder, and write its path from there, with its extension.",
    };
  }
}

/** The same path but for case, then but for its extension, then in another folder, and last a slip of the pen. */
function likelyFile(typed: string, paths: readonly string[]): string | undefined {
  const lower = (path: string): string => path.toLowerCase();
  const stem = (path: string): string => lower(path).replace(/(?:\.[a-z]\w{1,4})+$/, '');
  const views = [lower, stem, (path: string) => basename(lower(path)), (path: string) => basename(stem(path))];
  for (const view of views) {
    const found = paths.find((path) => view(path) === view(typed));
    if (found) return found;
  }
  const stems = new Map(paths.map((path) => [basename(path, extname(path)), path]));
  return stems.get(closest(basename(stem(typed)), stems.keys()) ?? '');
}

/** Paths from `root`, the shallowest first. Links are not followed. */
export function filesUnder(root: string): string[] {
  const files: string[] = [];
  let folders = [''];
  for (let depth = 0; depth <= SEARCH.depth; depth++) {
    const paths = folders
      .flatMap((folder) =>
        listFolder(join(root, folder)).flatMap((name) => (SEARCH.passedOver.test(name) ? [] : folder + name)),
      )
      .slice(0, SEARCH.files - files.length);
    const types = paths.map((path) => fileTypeAt(join(root, path)));
    files.push(...paths.filter((_, index) => types[index] === 'file').map((path) => path.normalize('NFC')));
    folders = paths.filter((_, index) => types[index] === 'folder').map((path) => `${path}/`);
  }
  return files;
}
