import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { bundledPath, packageVersion } from '../core/paths.js';
import { jsonText } from '../core/records.js';
import type { Deck } from '../rules/decks.js';
import { commonJsFiles, entryPoint } from './commonjs.js';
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
