export { bundledTranslations, openTranslation } from './bundled.js';
export { excerpt } from './excerpt.js';
export { isCalled, type LookedUp, lookUp, lookUpPassage } from './look-up.js';
export type { Translation } from './translation.js';
