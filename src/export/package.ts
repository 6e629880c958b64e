import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { bundledLanguages } from '../core/messages.js';
import { bundledPath, packageVersion } from '../core/paths.js';
import { type Diagnostic, error } from '../core/problem.js';
import { jsonText } from '../core/records.js';
import type { LoadedDeck } from '../deck/load.js';
import type { Deck } from '../rules/decks.js';
import * as rules from '../rules/index.js';
import { unique } from '../rules/lists.js';
import { dataModule, exportName, type TextFile } from './data-module.js';
import { deckData } from './deck-data.js';
import type { DrawnDeck } from './faces.js';
import { type Terms, termsOf } from './licence.js';

const PACKAGE_NAME = 'versedeck-decks';

/** The names that one package has and the next may lack. */
export const PACKAGE_FILE: RegExp = /^(rules|faces)\/.+\.(c?js|d\.c?ts)$/;

/** The files of an npm package that holds the rules, these decks and the faces of those `drawn`. It depends on nothing. */
export async function* packageFiles(
  loaded: readonly LoadedDeck[],
  drawn: readonly DrawnDeck[],
): AsyncIterable<TextFile> {
  const faces = drawn.length > 0 ? await import('./faces.js') : undefined;
  const decks = loaded.map(deckData);
  const fonts = new Map(drawn.flatMap(({ deck, cards }) => (cards && faces ? [[deck, faces.fontsOn(cards)]] : [])));
  const [data, terms] = [dataModule(decks), termsOf(loaded, fonts)];
  const folders = ['data', 'rules', ...(faces ? ['faces'] : [])];
  const index = `export * from './rules/index.js';\nexport { ${data.valueNames.join(', ')} } from './data/index.js';\n`;
  const files: TextFile[] = [
    ['package.json', jsonText(packageJson(terms, folders))],
    ['README.md', readme(decks, drawn, terms)],
    ['LICENSE', terms.text],
    ['index.js', index],
    ['index.d.ts', `${index}export type { ${data.typeNames.join(', ')} } from './data/index.js';\n`],
    ['data/index.js', data.code],
    ['data/index.d.ts', data.types],
    ...compiledRules(),
    ...(faces?.faceModules(drawn) ?? []),
  ];
  const entries = unique(['index.js', ...folders.map((folder) => `${folder}/index.js`), ...ruleModules()]);
  yield* [...files, ...commonJsFiles(files, entries)];
  if (faces) yield* faces.drawingModules(drawn);
}

export function nameClashes(decks: readonly LoadedDeck[]): Diagnostic[] {
  const owners = new Map(Object.keys(rules).map((name) => [name, 'part of the rules']));
  return decks.flatMap(({ deck, locate }) => {
    const name = exportName(deck.id);
    const owner = owners.get(name);
    owners.set(name, owner ?? `the deck "${deck.id}"`);
    if (!owner) return [];
    const message = `The deck "${deck.id}" would be exported as ${name}, and so would ${owner}.`;
    return [error(locate([]), 'export-name-clash', message, 'Give its folder a name with other letters or digits.')];
  });
}

function packageJson(terms: Terms, folders: readonly string[]): object {
  const subpaths = [
    ...folders.map((folder) => [folder, `./${folder}/index`] as const),
    ...bundledLanguages().map((tag) => [`rules/${tag}`, `./rules/languages/${tag}`] as const),
  ];
  return {
    name: PACKAGE_NAME,
    version: packageVersion(),
    description: 'Bible card decks and the rules of their games, with types.',
    ...terms.fields,
    type: 'module',
    sideEffects: false,
    main: './index.js',
    types: './index.d.ts',
    // For projects whose module resolution predates `exports`.
    typesVersions: { '*': Object.fromEntries(subpaths.map(([name, stem]) => [name, [`${stem}.d.ts`]])) },
    exports: {
      '.': entryPoint('./index'),
      ...Object.fromEntries(subpaths.map(([name, stem]) => [`./${name}`, entryPoint(stem)])),
    },
    files: ['index.js', 'index.d.ts', 'index.cjs', 'index.d.cts', ...folders],
  };
}

/** The `exports` of a package.json for a module, named without its ending. */
function entryPoint(stem: string): object {
  return {
    require: { types: `${stem}.d.cts`, default: `${stem}.cjs` },
    default: { types: `${stem}.d.ts`, default: `${stem}.js` },
  };
}

/**
 * What lets CommonJS code use the ES modules: a twin of each declaration file among `files`, and of each module in
 * `entries`. Node 20.19 can `require` an ES module, so the code is not doubled.
 */
export function commonJsFiles(files: Iterable<TextFile>, entries: readonly string[]): TextFile[] {
  const declarations = [...files].filter(([name]) => name.endsWith('.d.ts'));
  const twinOf = (text: string): string => text.replace(/(?<= from '\.[\w./-]+)\.js';$/gm, ".cjs';");
  return [
    ...declarations.map(([name, text]): TextFile => [name.replace(/ts$/, 'cts'), twinOf(text)]),
    ...entries.map(
      (name): TextFile => [name.replace(/js$/, 'cjs'), `module.exports = require('./${basename(name)}');\n`],
    ),
  ];
}

/** The modules of the rules that a program may import. */
export function ruleModules(): string[] {
  return ['rules/index.js', ...bundledLanguages().map((tag) => `rules/languages/${tag}.js`)];
}

export function compiledRules(): TextFile[] {
  const folder = bundledPath('dist', 'lib', 'rules');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .sort()
    .map((file) => [`rules/${file.replaceAll(sep, '/')}`, readFileSync(join(folder, file), 'utf8')]);
}

const ABOUT_FACES =
  `\`${PACKAGE_NAME}/faces\` gives the cards as SVG. \`await loadFaces(deckId)\` loads those of one deck, and its ` +
  '`front(cardId)` and `back(cardId)` draw them. `svgUrl(svg)` makes the `src` of an image.';

function readme(decks: readonly Deck[], drawn: readonly DrawnDeck[], terms: Terms): string {
  const paragraphs = [
    `# ${PACKAGE_NAME}`,
    'Bible card decks and the rules of their games. It has no dependencies, and runs in Node and in a browser.',
    decks.map((deck) => `- \`${exportName(deck.id)}\`: ${plainMarkdown(deck.title)}`).join('\n'),
    'It exports these decks, all of them by id as `decks`, and everything in `versedeck/rules`.',
    ...(drawn.length > 0 ? [ABOUT_FACES] : []),
    ...drawn.flatMap(({ fault }) => (fault ? plainMarkdown(fault) : [])),
    'Made by `versedeck export`, which replaces these files each time.',
    ...terms.summary.map(plainMarkdown),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function plainMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&#|~]/g, '\\$&');
}
