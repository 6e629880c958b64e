import { BOOK_IDS } from '../../src/rules/books.js';
import { openTranslation } from '../../src/scripture/bundled.js';
import { lookUp, numberingWarnings } from '../../src/scripture/look-up.js';
import type { Translation } from '../../src/scripture/translation.js';

export const kjv = openTranslation('kjv');
export const web = openTranslation('web');
export const rv1909 = openTranslation('rv1909');

export function verse(translation: Translation, reference: string) {
  const found = lookUp(translation, reference);
  if (!found.ok) throw new Error(found.message);
  return { ...found.value, warnings: numberingWarnings(translation, found.value) };
}

export function refusal(translation: Translation, reference: string) {
  const found = lookUp(translation, reference);
  if (found.ok) throw new Error(`"${reference}" was read as ${found.value.osis}`);
  return found;
}

export function everyVerse(translation: Translation) {
  return BOOK_IDS.flatMap((book) =>
    translation
      .verses(book)
      .map(({ chapter, verse, text, spans }) => ({ book, chapter, osis: `${book}.${chapter}.${verse}`, text, spans })),
  );
}

/** The text, with the words of Christ in angle brackets. */
export function withRed({ spans }: { spans: readonly { text: string; red: boolean }[] }) {
  return spans
    .map(({ text, red }) => (red ? `<${text}>` : text))
    .join('')
    .replaceAll('><', '');
}

export const ids = (list: string) => list.trim().split(/\s+/);
