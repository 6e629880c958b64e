import type { Passage } from '../../rules/references.js';
import { openTranslation } from '../bundled.js';
import type { StoredVerse } from '../translation.js';

/** With no table of a stranger's numbering, the sign of a difference is a chapter of another length, or a gap. */
export function compareChapters(
  name: string,
  book: string,
  verses: readonly StoredVerse[],
  { book: id, start, end }: Passage,
): string | undefined {
  const [own, kjv] = [lengthsOf(verses), lengthsOf(openTranslation('kjv').verses(id))];
  for (let chapter = start.chapter; chapter <= end.chapter; chapter++) {
    const { last, numbers } = own.get(chapter) ?? { last: 0, numbers: new Set() };
    const usual = kjv.get(chapter)?.last;
    if (!last) continue;
    const [from, to] = [chapter === start.chapter ? start.verse : 1, chapter === end.chapter ? end.verse : last];
    for (let verse = from; verse <= Math.min(to, last); verse++) {
      if (!numbers.has(verse)) return `${name} has no text at ${book} ${chapter}:${verse}`;
    }
    // Verses carried over from the chapter before shift this one, whatever its length. Each Psalm stands alone.
    const [before, usualBefore = 0] = [own.get(chapter - 1)?.last, kjv.get(chapter - 1)?.last];
    if (last === usual && from <= last && id !== 'Ps' && before && before < usualBefore) {
      const ours = `its ${book} ${chapter - 1} ends at verse ${before}`;
      return `${name} may number verses differently: ${ours}, and the KJV ends at verse ${usualBefore}`;
    }
    if (last === usual || from > Math.max(last, usual ?? 0)) continue;
    const theirs = usual ? `ends at verse ${usual}` : 'has no such chapter';
    const ours = `its ${book} ${chapter} ends at verse ${last}`;
    return `${name} may number verses differently: ${ours}, and the KJV ${theirs}`;
  }
  return undefined;
}

type Lengths = Map<number, { last: number; numbers: Set<number> }>;
const lengths = new WeakMap<readonly StoredVerse[], Lengths>();

function lengthsOf(verses: readonly StoredVerse[]): Lengths {
  const known = lengths.get(verses);
  if (known) return known;
  const chapters: Lengths = new Map();
  for (const { chapter, verse, through = verse } of verses) {
    const numbers = chapters.get(chapter)?.numbers ?? new Set();
    for (let number = verse; number <= through; number++) numbers.add(number);
    chapters.set(chapter, { last: through, numbers });
  }
  lengths.set(verses, chapters);
  return chapters;
}
