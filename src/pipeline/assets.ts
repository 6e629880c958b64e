import { basename, dirname, extname, join } from 'node:path';
import { refusal } from '../core/error.js';
import { type FileContent, listFolder, readBytes, readText, textIn } from '../core/files.js';
import { LIMITS } from '../core/limits.js';
import { memoize } from '../core/memoize.js';
import { bundledPath, fileTypeAt } from '../core/paths.js';
import type { Problem } from '../core/problem.js';
import { suggest } from '../core/wording.js';
import type { LoadedDeck } from '../deck/load.js';
import { NamedFiles } from '../deck/named-files.js';
import { type Art, parseArt } from '../layout/art.js';
import { type Font, fontFileName, loadFont } from '../layout/fonts.js';
import { type Bitmap, isBitmap, loadPicture } from '../layout/picture.js';
import type { Assets } from '../layout/template/context.js';
import { type ChosenFont, chooseFont } from './chosen-font.js';
import { surveyLogo } from './logo-survey.js';
import { OwnFonts } from './own-fonts.js';

/** A template's file, and the folder that reading it may not leave. */
export interface TemplateFile {
  readonly file: string;
  readonly root: string;
}

/** Where a deck's templates may be: its own folder, those of its kind, and those of all kinds. */
export function templateFolders({ deck, folder }: LoadedDeck): TemplateFile[] {
  const bundled = bundledPath('templates');
  return [
    { file: join(folder, 'templates'), root: folder },
    { file: join(bundled, deck.kind), root: bundled },
    { file: bundled, root: bundled },
  ];
}

/** Every file of this name, the deck's own first. A broken link counts, so that it is reported. */
export function findTemplates(loaded: LoadedDeck, relativePath: string): TemplateFile[] {
  const steps = relativePath.split(/[\\/]/);
  if (steps.includes('..')) return [];
  return templateFolders(loaded)
    .map(({ file, root }) => ({ file: join(file, ...steps), root }))
    .filter(({ file }) => fileTypeAt(file));
}

/** Opens each file once, and keeps a failure too. */
function once<T>(open: (name: string) => T): (name: string) => T {
  const failures = new Map<string, unknown>();
  return memoize((name: string) => {
    if (failures.has(name)) throw failures.get(name);
    try {
      return open(name);
    } catch (failure) {
      failures.set(name, failure);
      throw failure;
    }
  });
}

/** The art, fonts and pictures that a deck's templates may name: its own first, then the bundled ones. */
export function assetsOf(loaded: LoadedDeck): Assets {
  function read<T>(what: string, path: string, reader: (file: string, root: string) => FileContent<T>): [string, T] {
    const [found] = findTemplates(loaded, path);
    if (!found) {
      const stem = (name: string): string => basename(name, extname(name));
      const others = templateFolders(loaded).flatMap(({ file }) => listFolder(join(file, dirname(path))));
      const names = path.includes('..') ? [] : others.filter((name) => extname(name) === extname(path)).map(stem);
      const hint = `${names.length > 0 ? suggest(stem(path), names) : ''} A deck's own goes in templates/${path}.`;
      const message = `There is no ${what} called \`${stem(path)}\`.`;
      throw refusal({ code: `unknown-${what}`, message, hint: hint.trim() });
    }
    return [found.file, contentOf(reader(found.file, found.root))];
  }

  const readFont = (file: string, root: string): FileContent<Buffer> => readBytes(file, root, LIMITS.fontBytes);
  const files = new NamedFiles(loaded.folder);
  const pictureAt = once((file) => openPictureFile(file, loaded.folder, ownFonts));
  const inTemplates = (name: string): string | undefined => findTemplates(loaded, `pictures/${name}`)[0]?.file;

  function inDeck(path: string): string {
    const { file = inTemplates(path), problem } = files.find(path);
    if (file === undefined) throw refusal(problem as Problem);
    return file;
  }

  const { logo, font: family } = loaded.settings as { logo?: string; font?: string };
  const chosen = once((name) => chooseFont(name, loaded.folder));
  const isBundled = ({ resource }: Font): boolean => dirname(resource.file) === bundledPath('templates', 'fonts');
  const ownFonts = new OwnFonts(loaded.folder, () => (family ? filesOrNone(() => chosen(family)) : []));

  return {
    art: once((name) => parseArt(...read('art', `art/${name}.svg`, readText), ownFonts.all)),
    font: once((name) => loadFont(...read('font', `fonts/${fontFileName(name)}`, readFont))),
    ownFonts,
    picture: once((name) => pictureAt(inTemplates(name) ?? inDeck(name))),
    pictureInDeck: once((path) => pictureAt(inDeck(path))),
    logo,
    surveyLogo,
    inChosenFont: family
      ? memoize((font: Font) => (isBundled(font) ? chosen(family).insteadOf(font) : font))
      : undefined,
  };
}

function openPictureFile(file: string, root: string, ownFonts: OwnFonts): Bitmap | Art {
  const size = `${basename(file)} is larger than the limit of ${LIMITS.pictureBytes / 1024 / 1024} MB for a picture.`;
  const { value: bytes, diagnostics } = readBytes(file, root, LIMITS.pictureBytes);
  if (diagnostics[0]?.code === 'too-large')
    throw refusal({ code: 'too-large', message: size, hint: 'Save it as a JPEG, or with fewer pixels.' });
  return readPicture(file, contentOf({ value: bytes, diagnostics }), ownFonts);
}

/** Throws a `refusal` if it cannot be printed. */
export function readPicture(file: string, bytes: Buffer, ownFonts: Assets['ownFonts']): Bitmap | Art {
  const isDrawing = /\.svg$/i.test(file) && !isBitmap(bytes);
  return isDrawing ? parseArt(file, contentOf(textIn(bytes, file)), ownFonts.all) : loadPicture(file, bytes);
}

function contentOf<T>({ value, diagnostics: [failure] }: FileContent<T>): T {
  if (failure) throw refusal(failure, failure);
  return value as T;
}

/** A font that cannot be chosen is reported by the first text that asks for it. */
function filesOrNone(choose: () => ChosenFont): string[] {
  try {
    return choose().files;
  } catch {
    return [];
  }
}
