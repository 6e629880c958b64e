import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { bundledPath, packageVersion } from '../core/paths.js';
import { jsonText } from '../core/records.js';
import type { Deck } from '../rules/decks.js';
import { type DataModule, dataModule, exportName } from './data-module.js';
import { licenceFields, licenceText, summaryOf, type Terms } from './licence.js';

const PACKAGE_NAME = 'versedeck-decks';

/** The files of an npm package that holds the rules and these decks, and depends on nothing. */
export function packageFiles(decks: readonly Deck[], terms: Terms): Map<string, string> {
  const data = dataModule(decks);
  const files: [string, string][] = [
    ['package.json', jsonText(packageJson(terms))],
    ['README.md', readme(decks, terms)],
    ['LICENSE', licenceText(terms)],
    ['index.js', index(data)],
    ['index.d.ts', `${index(data)}export type { ${data.typeNames.join(', ')} } from './data/index.js';\n`],
    ['data/index.js', data.code],
    ['data/index.d.ts', data.types],
    ...compiledRules(),
  ];
  return new Map([...files, ...commonJsFiles(files, ['index.js', 'data/index.js', 'rules/index.js'])]);
}

function packageJson(terms: Terms): object {
  return {
    name: PACKAGE_NAME,
    version: packageVersion(),
    description: 'Bible card decks and the rules of their games, with types.',
    ...licenceFields(terms),
    type: 'module',
    sideEffects: false,
    main: './index.js',
    types: './index.d.ts',
    // For projects whose module resolution predates `exports`.
    typesVersions: { '*': { data: ['./data/index.d.ts'], rules: ['./rules/index.d.ts'] } },
    exports: { '.': entryPoint('.'), './data': entryPoint('./data'), './rules': entryPoint('./rules') },
    files: ['index.js', 'index.d.ts', 'index.cjs', 'index.d.cts', 'data', 'rules'],
  };
}

/** The `exports` of a package.json for the `index.js` in a folder. */
function entryPoint(folder: string): object {
  return {
    require: { types: `${folder}/index.d.cts`, default: `${folder}/index.cjs` },
    default: { types: `${folder}/index.d.ts`, default: `${folder}/index.js` },
  };
}

/**
 * What lets CommonJS code use the ES modules: a twin of each declaration file among `files`, and of each `index.js` in
 * `entries`. Node 20.19 can `require` an ES module, so the code is not doubled.
 */
export function commonJsFiles(files: Iterable<[string, string]>, entries: readonly string[]): [string, string][] {
  const declarations = [...files].filter(([name]) => name.endsWith('.d.ts'));
  return [
    ...declarations.map(([name, text]): [string, string] => [
      name.replace(/ts$/, 'cts'),
      text.replace(/(?<= from '\.[\w./-]+)\.js';$/gm, ".cjs';"),
    ]),
    ...entries.map((name): [string, string] => [
      name.replace(/js$/, 'cjs'),
      "module.exports = require('./index.js');\n",
    ]),
  ];
}

function index({ valueNames }: DataModule): string {
  return `export * from './rules/index.js';\nexport { ${valueNames.join(', ')} } from './data/index.js';\n`;
}

export function compiledRules(): [string, string][] {
  const folder = bundledPath('dist', 'lib', 'rules');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .sort()
    .map((file) => [`rules/${file.replaceAll(sep, '/')}`, readFileSync(join(folder, file), 'utf8')]);
}

function readme(decks: readonly Deck[], terms: Terms): string {
  const paragraphs = [
    `# ${PACKAGE_NAME}`,
    'Bible card decks and the rules of their games. It has no dependencies, and runs in Node and in a browser.',
    decks.map((deck) => `- \`${exportName(deck.id)}\`: ${plainMarkdown(deck.title)}`).join('\n'),
    'It exports these decks, all of them by id as `decks`, and everything in `versedeck/rules`.',
    'Made by `versedeck export`, which replaces these files each time.',
    ...summaryOf(terms).map(plainMarkdown),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function plainMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&#|~]/g, '\\$&');
}
