export { bundledTranslations, isBundled, openTranslation } from './bundled.js';
export { excerpt } from './excerpt.js';
export { lookUp, lookUpPassage } from './look-up.js';
export { findBundled, isCalled, nearBundled } from './names.js';
export { numberingWarnings } from './numbering/note.js';
export { searchVerses } from './search.js';
export type { Translation } from './translation.js';
export { type AboutTranslation, translationFromUsfm, type UsfmFile } from './usfm/index.js';
