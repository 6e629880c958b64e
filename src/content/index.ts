export { decodeText, decodeVerbatim } from './decode.js';
export { type DataPath, type Diagnostic, hasErrors, type Location } from './diagnostic.js';
export { type FileContent, readBytes, readText } from './files.js';
export { KINDS } from './kinds/index.js';
export { LIMITS } from './limits.js';
export { findDeckFolders, type LoadedDeck, type LoadOptions, type LoadResult, loadDeck, loadDecks } from './load.js';
export { isUnfinished } from './unfinished.js';
export { readYaml, type YamlFile } from './yaml/read.js';
