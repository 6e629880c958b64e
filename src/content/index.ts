export { decodeVerbatim } from './decode.js';
export { type Diagnostic, hasErrors, type Location } from './diagnostic.js';
export { readBytes } from './files.js';
export { KINDS } from './kinds/index.js';
export { deckIdOf, findDeckFolders, type LoadedDeck, type LoadResult, loadDeck, loadDecks } from './load.js';
export { isUnfinished } from './unfinished.js';
export { readYaml } from './yaml/read.js';
