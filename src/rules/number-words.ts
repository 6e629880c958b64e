// Other languages' digits, marks and words among the numbers of a reference, put into those that English has.
import type { BookNames } from './books.js';
import { fold, matchesIn } from './name-matching.js';

/** Arabic, Devanagari, Thai and all other digits become 0 to 9. */
export function withPlainDigits(text: string): string {
  return text.replace(/[^\P{Nd}\d]/gu, (digit) => {
    // Unicode gives each script's digits in an unbroken row, from zero.
    const code = digit.codePointAt(0) ?? 0;
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
    return String(value % 10);
  });
}

export function withPlainMarks(text: string): string {
  return text.replace(/[、،]/g, ',').replace(/؛/g, ';').replace(/~/g, '-').replace(/。/g, '.');
}

/**
 * `head` ends where the numbers begin, and `tail` is the rest, folded. A language's words for chapter and verse may stand
 * before their numbers or after them: `Kapitel 3 Vers 16`, `3장 16절`. What they tell is left at the end of the head.
 */
export function inEnglishWords(head: string, tail: string, names: BookNames): [head: string, tail: string] {
  const marked = withPlainMarks(tail);
  if (!names.words) return [head, marked];
  const anyOf = (words: string): string => `(?:${words || '(?!)'})(?!\\p{L})\\.?`;
  const pattern = (source: string): RegExp => new RegExp(source, 'gu');
  const [chapter, verse] = [anyOf(names.words.chapter), anyOf(names.words.verse)];
  const numbers = marked
    .replace(/第(?=\d)/g, '')
    .replace(pattern(`(?: |(?=[^ -~]))${anyOf(names.words.to)} ?(?=\\d)`), '-')
    .replace(pattern(`,? ${anyOf(names.words.and)} ?(?=\\d)`), '&')
    .replace(pattern(`(?<=\\d)(?:\\.? ?${chapter})?[ ,]*${verse} ?(?=\\d)`), ':')
    .replace(pattern(`(?<=\\d)\\.? ?${chapter}(?: ?(?=\\d)|[ ,]*(?=[\\d ,-]+${verse}))`), ':');
  // After a verse, a number that is called a chapter would pass for another verse. Its word stays, to be refused.
  const chapters = pattern(`(?<=^[^:]*\\d) ?${chapter}`);
  const verses = pattern(`(?<=\\d[a-e]?) ?${verse}`);
  const plain = numbers.replace(chapters, '').replace(verses, '');

  const name = head.replace(/第 ?$/, '');
  const [, before, last = ''] = /^(.*\p{L}\p{M}*\.?)[ ,]+([^ ,]+) ?$/u.exec(name) ?? [];
  const told = (words: string): boolean =>
    before !== undefined && pattern(`^${words}$`).test(fold(last)) && !matchesIn(names, name).isExact;
  if (told(chapter)) return [`${before} chapter`, plain];
  if (told(verse)) return [`${before} verse`, plain];
  if (numbers.search(chapters) >= 0) return [`${name.trim()} chapter`, plain];
  return [plain !== numbers && !plain.includes(':') ? `${name.trim()} verse` : name, plain];
}
