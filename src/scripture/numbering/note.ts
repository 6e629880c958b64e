import type { Verse } from '../../rules/decks.js';
import { formatReference, type Passage, type Problem, problem } from '../../rules/references.js';
import { openTranslation } from '../bundled.js';
import { fromOsis } from '../passages.js';
import { lastVerseOf, type Translation } from '../translation.js';
import { carry, isUnmoved } from './carry.js';

/** For a verse that was looked up by the translation's own numbers, and may not be the one that was expected. */
export function numberingWarnings(translation: Translation, { osis }: Verse): Problem[] {
  const note = numberingNote(translation, fromOsis(osis));
  return note ? [problem('verse-numbering', note, 'Read the words, to be sure that they are the ones you mean.')] : [];
}

/** Says how a translation's passage is not the KJV's passage of the same numbers, if it is not. */
export function numberingNote(translation: Translation, passage: Passage): string | undefined {
  const { name, bookNames } = translation;
  const kjv = openTranslation('kjv');
  const local = formatReference(passage, bookNames);
  const [holds, foundAt] = [carry(passage, translation, kjv), carry(passage, kjv, translation)];
  if (isUnmoved(passage, holds) && isUnmoved(passage, foundAt)) return undefined;
  if (holds === 'unknown') return `the ${name} numbers the verses around ${local} in a way of its own`;
  if (foundAt === 'omitted') return `the ${name} leaves out ${local}, which the King James Version has`;

  const has = (each: Translation): boolean =>
    passage.end.verse <= lastVerseOf(each.verses(passage.book), passage.end.chapter);
  const facts: string[] = [];
  if (has(translation) && typeof holds !== 'string') {
    facts.push(`its ${local} has words of the KJV's ${formatReference(holds.passage)}`);
  }
  if (has(kjv) && typeof foundAt !== 'string') {
    facts.push(`the KJV's ${formatReference(passage)} is at ${formatReference(foundAt.passage, bookNames)}`);
  }
  if (!has(translation) && !has(kjv)) return undefined;
  return `the ${name} numbers verses differently: ${facts.join(', and ') || `its ${local} is not the KJV's`}`;
}
