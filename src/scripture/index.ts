export { bundledTranslations, openTranslation } from './bundled.js';
export { excerpt } from './excerpt.js';
export { isCalled, type LookedUp, lookUp, lookUpPassage } from './look-up.js';
export { type SearchHit, type SearchOptions, type SearchResult, searchVerses } from './search.js';
export type { Translation } from './translation.js';
export { type AboutTranslation, translationFromUsfm, type UsfmFile, type UsfmProblem } from './usfm/index.js';
