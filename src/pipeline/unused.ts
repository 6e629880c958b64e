// What a deck's templates folder holds that takes no effect: a file whose name or folder means that nothing reads it,
// or an entry of its cards.yaml that is a slip for another name, or a spare.
import { basename, join, posix } from 'node:path';
import { listFolder, readText, startOf } from '../core/files.js';
import { bundledPath, fileTypeAt } from '../core/paths.js';
import { type Diagnostic, error, warning } from '../core/problem.js';
import { quote, shortList } from '../core/wording.js';
import { type LoadedDeck, printedCards } from '../deck/load.js';
import type { YamlFile } from '../deck/yaml/read.js';
import { kindOf } from '../kinds/index.js';
import { variablesIn } from '../layout/template/colours.js';
import { isNamed, namesInTemplate, type TemplateNames } from '../layout/template/names.js';
import type { CardTemplate } from '../layout/template/types.js';
import { closest } from '../rules/suggest.js';

type OwnTemplate = Pick<YamlFile<Partial<Omit<CardTemplate, 'writtenFor'>>>, 'value' | 'locate'>;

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

/** `template` is the deck's own cards.yaml, if it has one, over the `bundled` one. */
export function findUnused(
  loaded: LoadedDeck,
  template: CardTemplate,
  bundled: CardTemplate,
  own: OwnTemplate | undefined,
): Diagnostic[] {
  const { deck, folder } = loaded;
  const files = templateFilesOf(folder, deck.kind);
  if (files.length === 0) return [];
  const names = namesInTemplate(template);
  // Art may lie in a folder of any name, if the template names it.
  for (const file of new Set([...files, ...[...names.art].map((name) => `templates/art/${name}.svg`)])) {
    if (!file.endsWith('.svg')) continue;
    for (const colour of variablesIn(readText(file, folder).value ?? '')) names.colours.add(colour);
  }
  const inFiles = checkFiles(folder, deck.kind, files, names.art);
  if (!own) return inFiles;
  // The bundled faces' fields hold #rrggbb or a bundled name. Any other may hold the name of a colour of the deck's own.
  for (const name of ['{colour}', ...namesInTemplate(bundled).colours])
    if (name.includes('{')) names.colours.delete(name);
  const { cards } = printedCards(loaded);
  // An icon in rich text takes the colour of its name.
  if (cards.some(({ fields }) => fields.declared))
    for (const file of [...files, ...replaceableFiles(deck.kind)])
      if (file.startsWith(SYMBOLS)) names.colours.add(basename(file, '.svg'));
  const cardsNameFaces = kindOf(deck).lists.some(({ fields }) => fields.front);
  const faces = cardsNameFaces ? new Set(cards.flatMap(({ front, back }) => [front, back])) : undefined;
  return [...inFiles, ...checkNames(own, bundled, { ...names, faces })];
}

/** `faces` are those that the cards name, if they can. */
type UsedNames = TemplateNames & { readonly faces?: ReadonlySet<string> };

/** The files in a deck's `templates`, and in those of its folders that may be slips. Not those in `old/`. */
function templateFilesOf(deckFolder: string, kind: string, folder: string = ROOT): string[] {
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
function checkFiles(deckFolder: string, kind: string, files: string[], art: ReadonlySet<string>): Diagnostic[] {
  const replaceable = replaceableFiles(kind);
  const isRead = (path: string): boolean => {
    const drawing = /^templates\/art\/(.+)\.svg$/.exec(path)?.[1];
    const isRespelt = replaceable.some((other) => other.toLowerCase() === path.toLowerCase());
    return replaceable.includes(path) || (drawing !== undefined && !isRespelt && isNamed(drawing, art));
  };

  return files.flatMap((path) => {
    if (isRead(path)) return [];
    const [at, message] = [startOf(join(deckFolder, path)), `Nothing reads ${path}.`];
    const meant = fileMeantBy(path, replaceable);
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
      /^[^.]+\.(?:yaml|md|svg|html|css)$/.test(name) ? posix.join(ROOT, folder, name) : [],
    );
  const shared = [
    ...['art', 'art/symbols', 'site'].flatMap((folder) => bundled('', folder)),
    `${ROOT}/locales/en.yaml`,
  ];
  return [
    ...['', 'art', 'art/symbols', 'site'].flatMap((folder) => bundled(kind, folder)),
    ...shared,
    `${ROOT}/site/extra.css`,
  ];
}

function stemOf(path: string): string {
  return basename(path).split('.', 1).join().toLowerCase().trim();
}

function fileMeantBy(path: string, replaceable: readonly string[]): string | undefined {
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

const NOUNS = {
  faces: 'face',
  parts: 'part',
  fonts: 'font',
  colours: 'colour',
  savingColours: 'ink-saving colour',
} as const;
type TemplateKey = keyof typeof NOUNS;

/** `names` are those that the two templates together, and the deck's own art, ask for. */
function checkNames(file: OwnTemplate, bundled: CardTemplate, names: UsedNames): Diagnostic[] {
  const entries = (Object.keys(NOUNS) as TemplateKey[]).flatMap((section) => {
    const written = Object.keys(file.value?.[section] ?? {});
    const known = bundledNames(section, bundled);
    return written.map((name) => ({ section, name, written, known }));
  });
  const unused = entries.filter(({ section, name, known }) => !known.includes(name) && !isUsed(section, name, names));
  // Nobody writes a whole file of spares.
  const changesNothing = unused.length === entries.length && Object.keys(file.value?.look ?? {}).length === 0;

  return unused.map(({ section, name, written, known }) => {
    const ownColours = section === 'savingColours' ? Object.keys(file.value?.colours ?? {}) : [];
    const meant = namesMeantBy(name, [...known, ...ownColours], written);
    // A face may be drawn before the card that is to have it is written.
    const awaitsCard = section === 'faces' && names.faces !== undefined;
    const toUse = awaitsCard
      ? `Give a card \`front: ${name}\` or \`back: ${name}\`.`
      : `To take effect, it must be ${choices(known)}.`;
    const advice = meant.length > 0 ? `Did you mean ${choices(meant)}?` : toUse;
    const hint = `${advice} If it is a spare, turn it into a comment with #.`;
    const report = meant.length > 0 || (changesNothing && !awaitsCard) ? error : warning;
    const message = `Nothing uses the ${NOUNS[section]} ${quote(name)}.`;
    const code = `unused-${section === 'savingColours' ? 'colour' : NOUNS[section]}`;
    return report(file.locate([section, name]), code, message, hint);
  });
}

function choices(names: readonly string[]): string {
  return shortList(names.map(quote), 'or');
}

function bundledNames(section: TemplateKey, bundled: CardTemplate): string[] {
  const isColour = section === 'colours' || section === 'savingColours';
  return isColour ? [...Object.keys(bundled.colours), 'white', 'black'] : Object.keys(bundled[section]);
}

function isUsed(section: TemplateKey, name: string, names: UsedNames): boolean {
  if (section === 'faces') return names.faces?.has(name) ?? false;
  if (section === 'parts' || section === 'fonts') return names[section].has(name);
  return isNamed(name, names.colours);
}

function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.toLowerCase());
}

/** The names that this one is likely a slip for. `front2` beside the author's own `front` is a draft, not a slip. */
function namesMeantBy(name: string, known: readonly string[], written: readonly string[]): string[] {
  const words = wordsOf(name);
  const others = known.filter((other) => other !== name);
  const respelt = others.filter((other) => wordsOf(other).join('') === words.join(''));
  if (respelt.length > 0) return respelt;
  const unwritten = others.filter((other) => !written.includes(other));
  const near = closest(name, unwritten);
  if (near !== undefined) return [near];
  // `back` for `plain-back`
  return unwritten.filter((other) => other.includes('-') && words.every((word) => wordsOf(other).includes(word)));
}
