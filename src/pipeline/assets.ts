import { createRequire } from 'node:module';
import { basename, dirname, extname, join } from 'node:path';
import { type FileContent, listFolder, readBytes, readText } from '../core/files.js';
import { bundledPath, fileTypeAt } from '../core/paths.js';
import { suggest } from '../core/wording.js';
import type { LoadedDeck } from '../deck/index.js';
import { type Art, parseArt } from '../layout/art.js';
import { type Font, fontFileName, loadFont } from '../layout/fonts.js';
import { uprightSize } from '../layout/orientation.js';
import { fingerprint } from '../layout/resource.js';
import { SvgError } from '../layout/svg/read.js';
import type { Assets, PictureAsset } from '../layout/template/context.js';
import { LayoutProblem } from '../layout/template/problem.js';

/** A template's file, and the folder that reading it may not leave. */
export interface TemplateFile {
  readonly file: string;
  readonly root: string;
}

export type Owner = Pick<LoadedDeck, 'deck' | 'folder'>;

/** Where a deck's templates may be: its own folder, those of its kind, and those of all kinds. */
export function templateFolders({ deck, folder }: Owner): TemplateFile[] {
  const bundled = bundledPath('templates');
  return [
    { file: join(folder, 'templates'), root: folder },
    { file: join(bundled, deck.kind), root: bundled },
    { file: bundled, root: bundled },
  ];
}

/** Every file of this name, the deck's own first. A broken link counts, so that it is reported. */
export function findTemplates(owner: Owner, relativePath: string): TemplateFile[] {
  const steps = relativePath.split(/[\\/]/);
  if (steps.includes('..')) return [];
  return templateFolders(owner)
    .map(({ file, root }) => ({ file: join(file, ...steps), root }))
    .filter(({ file }) => fileTypeAt(file));
}

/** The deck's own file of this name, or else the bundled one. */
export function findTemplate(owner: Owner, relativePath: string): TemplateFile | undefined {
  return findTemplates(owner, relativePath)[0];
}

/** Opens each file once, and remembers a failure too. */
function once<T>(open: (name: string) => T): (name: string) => T {
  const opened = new Map<string, T | LayoutProblem>();
  return (name) => {
    try {
      if (!opened.has(name)) opened.set(name, open(name));
    } catch (problem) {
      if (!(problem instanceof LayoutProblem)) throw problem;
      opened.set(name, problem);
    }
    const result = opened.get(name) as T | LayoutProblem;
    if (result instanceof LayoutProblem) throw result;
    return result;
  };
}

/** The art, fonts and pictures that a deck's templates may name: its own first, then the bundled ones. */
export function assetsOf(loaded: Owner): Assets {
  function read<T>(what: string, path: string, reader: (file: string, root: string) => FileContent<T>): [string, T] {
    const found = findTemplate(loaded, path);
    if (!found) {
      const stem = (name: string): string => basename(name, extname(name));
      const others = templateFolders(loaded).flatMap(({ file }) => listFolder(join(file, dirname(path))));
      const names = path.includes('..') ? [] : others.filter((name) => extname(name) === extname(path)).map(stem);
      const hint = `${names.length > 0 ? suggest(stem(path), names) : ''} A deck's own goes in templates/${path}.`;
      throw new LayoutProblem(`unknown-${what}`, `There is no ${what} called \`${stem(path)}\`.`, hint.trim());
    }
    const { value, diagnostics } = reader(found.file, found.root);
    const [failure] = diagnostics;
    if (failure) throw new LayoutProblem(failure.code, failure.message, failure.hint, failure);
    return [found.file, value as T];
  }

  return {
    art: once((name) => openArt(...read('art', `art/${name}.svg`, readText))),
    font: once((name) => openFont(...read('font', `fonts/${fontFileName(name)}`, readBytes))),
    picture: once((name) => openPicture(...read('picture', `pictures/${name}`, readBytes))),
  };
}

function openArt(file: string, source: string): Art {
  try {
    return parseArt(source);
  } catch (cause) {
    if (!(cause instanceof SvgError)) throw cause;
    const hint = 'Save it as plain SVG with flat, opaque shapes, and with any text turned into outlines.';
    throw new LayoutProblem('bad-art', `This art cannot be used: ${cause.message}.`, hint, { file, line: cause.line });
  }
}

function openFont(file: string, bytes: Buffer): Font {
  try {
    return loadFont(file, bytes);
  } catch {
    // fontkit throws all manner of errors at a damaged file, and none would help an editor.
    const hint = 'Use a .ttf or .otf file of one style. WOFF files and font collections cannot be embedded.';
    throw new LayoutProblem('bad-font', `${basename(file)} is not a font that can be printed.`, hint);
  }
}

const SIGNATURES = /^(?:89504e47|ffd8ff)/;

function openPicture(file: string, bytes: Buffer): PictureAsset {
  const { imageSize }: typeof import('image-size') = createRequire(import.meta.url)('image-size');
  try {
    if (!SIGNATURES.test(bytes.toString('hex', 0, 4))) throw new TypeError('neither PNG nor JPEG');
    const stored = imageSize(bytes);
    if (!(stored.width > 0 && stored.height > 0)) throw new TypeError('no pixels');
    return { ...uprightSize(stored, bytes), image: { file, hash: fingerprint(bytes) } };
  } catch {
    throw new LayoutProblem('bad-picture', `${basename(file)} is not a PNG or JPEG picture.`, 'Save it again as one.');
  }
}
