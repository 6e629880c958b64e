export { bundledTranslations, openTranslation } from './bundled.js';
export { excerpt } from './excerpt.js';
export { isCalled, lookUp, lookUpPassage } from './look-up.js';
export { searchVerses } from './search.js';
export type { Translation } from './translation.js';
export { type AboutTranslation, translationFromUsfm, type UsfmFile } from './usfm/index.js';
