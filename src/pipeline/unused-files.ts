// A file that was meant to replace a bundled template, but whose name or folder means that nothing reads it.
import { basename, join, posix } from 'node:path';
import { listFolder, startOf } from '../core/files.js';
import { bundledPath, fileTypeAt } from '../core/paths.js';
import { type Diagnostic, error, warning } from '../core/problem.js';
import { isNamed } from '../layout/template/names.js';
import { closest } from '../rules/suggest.js';

/** Paths here are from the deck's folder, with `/` between their parts. */
const ROOT = 'templates';
const SYMBOLS = `${ROOT}/art/symbols/`;

/** For each ending that is read, those that people give such a file instead. */
const ENDINGS: Readonly<Record<string, RegExp>> = {
  yaml: /^(?:\.(?:ya?ml|txt|rtf))*$/,
  md: /^(?:\.(?:md|markdown|mdown|hbs|txt|rtf))*$/,
  html: /^(?:\.(?:html?|hbs|txt))+$/,
  css: /^(?:\.(?:css|txt))+$/,
  svg: /^(?:\.(?:svg|svgz|png|jpe?g))+$/,
};
/** Other names that people reach for. */
const SYNONYMS: Readonly<Record<string, string>> = {
  template: 'cards',
  templates: 'cards',
  design: 'cards',
  rules: 'rulebook',
  style: 'extra',
  styles: 'extra',
  custom: 'extra',
  index: 'home',
};

/** The files in a deck's `templates`, and in those of its folders that may be slips. Not those in `old/`. */
export function templateFilesOf(deckFolder: string, kind: string, folder: string = ROOT): string[] {
  return listFolder(join(deckFolder, folder)).flatMap((name) => {
    const path = `${folder}/${name}`;
    // What lies in `locales` is checked with the deck, whose language says which files are read.
    if (name.startsWith('.') || path === `${ROOT}/locales`) return [];
    if (fileTypeAt(join(deckFolder, path)) !== 'folder') return [path];
    const isLikely = closest(name, [ROOT, kind, 'art', 'symbols', 'site', 'locales']) !== undefined;
    return isLikely ? templateFilesOf(deckFolder, kind, path) : [];
  });
}

/** `art` has the names of the art that the card template asks for. */
export function checkFiles(
  deckFolder: string,
  kind: string,
  files: readonly string[],
  art: ReadonlySet<string>,
): Diagnostic[] {
  const replaceable = files.length > 0 ? replaceableFiles(kind) : [];
  const isRead = (path: string): boolean => {
    const drawing = /^templates\/art\/(.+)\.svg$/.exec(path)?.[1];
    const isRespelt = replaceable.some((other) => other.toLowerCase() === path.toLowerCase());
    return replaceable.includes(path) || (drawing !== undefined && !isRespelt && isNamed(drawing, art));
  };

  return files.flatMap((path) => {
    if (isRead(path)) return [];
    const [at, message] = [startOf(join(deckFolder, path)), `Nothing reads ${path}.`];
    const meant = meantBy(path, replaceable);
    if (meant === undefined) {
      const hint = 'docs/site.md lists the files that the site reads. Put your own styles in templates/site/extra.css.';
      return /^templates\/site\/[^/]+\.(?:css|html)$/.test(path) ? warning(at, 'unused-file', message, hint) : [];
    }
    if (!fileTypeAt(join(deckFolder, meant)))
      return error(at, 'misnamed-file', message, `Did you mean ${meant}? Rename it.`);
    // A disk that ignores case reads it after all, and a picture beside its SVG file is that file's source.
    if (!files.includes(meant) || !/\.(?:yaml|md)$/.test(meant) || stemOf(path) !== stemOf(meant)) return [];
    return warning(at, 'unused-file', message, `${meant} is the one that is read.`);
  });
}

function replaceableFiles(kind: string): string[] {
  const bundled = (from: string, folder: string): string[] =>
    listFolder(bundledPath(ROOT, from, folder)).flatMap((name) =>
      /\.(?:yaml|md|svg|html|css)$/.test(name) ? posix.join(ROOT, folder, name) : [],
    );
  const shared = ['art', 'art/symbols', 'locales', 'site'].flatMap((folder) => bundled('', folder));
  return [...bundled(kind, ''), ...bundled(kind, 'art'), ...bundled(kind, 'site'), ...shared, `${ROOT}/site/extra.css`];
}

function stemOf(path: string): string {
  return basename(path).split('.', 1).join().toLowerCase().trim();
}

function meantBy(path: string, replaceable: readonly string[]): string | undefined {
  const ending = basename(path)
    .replace(/^[^.]*/, '')
    .toLowerCase();
  const stem = stemOf(path);
  const alike = replaceable.filter((other) => ENDINGS[posix.extname(other).slice(1)]?.test(ending));
  const called = (wanted: string | undefined): string | undefined => alike.find((other) => stemOf(other) === wanted);
  // Notes and pictures have names of their own, and so have symbols: `boot` is no slip for `book`.
  if (/^(?:\.txt|\.rtf|\.png|\.jpe?g)?$/.test(ending)) return called(stem);
  const misspellable = alike.filter((other) => !other.startsWith(SYMBOLS)).map(stemOf);
  return called(stem) ?? called(SYNONYMS[stem]) ?? called(closest(stem, misspellable));
}
