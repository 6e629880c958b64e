export { readBytes } from '../core/files.js';
export { type Diagnostic, hasErrors, type Location } from '../core/problem.js';
export { decodeVerbatim } from '../core/text.js';
export { isUnfinished, kindOf } from '../kinds/index.js';
export { deckIdOf, findDeckFolders, type LoadedDeck, type LoadResult, loadDeck, loadDecks } from './load.js';
export { readYaml } from './yaml/read.js';
