// A list's words may have been pasted from a Bible site. Those of typed text are cleaned where the card is read.
import type { Problem } from '../../core/problem.js';
import type { References } from '../edit/references.js';
import { wordsToPrint } from '../excerpts.js';
import { cleaningNote, cleanText } from '../pasted-text.js';
import type { Mapping } from '../yaml/values.js';

/** The words without a site's numbers and marks, if only so are they a quotation. */
export function cleanedQuotation(
  { ref, text }: Mapping,
  references: References,
): { text: string; note: Problem } | undefined {
  const { bible } = references;
  const reading = typeof text === 'string' ? references.read(ref) : undefined;
  if (!reading || !bible?.translation || wordsToPrint(bible.translation, reading, String(text)).ok) return undefined;
  const cleaned = cleanText(bible, reading.passage, String(text));
  if (!cleaned.ok || cleaned.value.removed.length === 0) return undefined;
  return { text: cleaned.value.verses.join(' '), note: cleaningNote(cleaned.value) };
}
