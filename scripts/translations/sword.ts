import { execFileSync } from 'node:child_process';
import { BOOK_IDS, type BookId, bookName } from '../../src/rules/books.js';
import type { VerseSpan } from '../../src/rules/decks.js';
import { tidySpans } from '../../src/scripture/spans.js';

/** Verses by OSIS id, in order: a module's markup at first, and later the marked text that translations/ stores. */
export type Verses = Map<string, string>;

const BOOKS = new Map<string, BookId>(
  BOOK_IDS.map((id) => {
    const name = id === 'Rev' ? 'Revelation of John' : bookName(id);
    return [name.replace(/^\d/, (digit) => 'I'.repeat(Number(digit))), id];
  }),
);

/** The 66 books of an installed SWORD module. */
export function readModule(name: string): Verses {
  const dump = execFileSync('mod2imp', [name], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const verses: Verses = new Map();
  for (const entry of dump.split(/^\$\$\$/m)) {
    const [, title = '', chapter, verse, markup = ''] = /^([^\n]+) ([1-9]\d*):([1-9]\d*)\n(.*)$/s.exec(entry) ?? [];
    const book = BOOKS.get(title);
    if (book) verses.set(`${book}.${chapter}.${verse}`, markup);
  }
  return verses;
}

/** A verse's words, without notes, headings and whatever follows the end of its book. */
export function markupToMarked(markup: string): string {
  const body = markup
    .replace(/<div [^>]*eID[^>]*type="book"\/>.*/s, '')
    .replace(/<(note|title|speaker)\b[^>]*>.*?<\/\1>/gs, ' ')
    .replaceAll('¶', '');
  const spans: VerseSpan[] = [];
  let red = false;
  let supplied = false;
  for (const [piece, closing, tag] of body.matchAll(/<(\/?)(\w+)[^>]*>|[^<]+/g)) {
    if (tag === 'q') red = !closing && piece.includes('who="Jesus"');
    else if (tag === 'transChange') supplied = !closing;
    else if (!tag) spans.push({ text: piece, red, supplied });
    else if (!['w', 'seg', 'divineName'].includes(tag)) spans.push({ text: ' ', red, supplied });
  }
  return toMarked(spans);
}

/** The inverse of `parseMarked`. */
function toMarked(spans: readonly VerseSpan[]): string {
  return tidySpans(spans)
    .map(({ text, red, supplied }) => {
      if (/[<>{}\\&]/.test(text)) throw new Error(`markup is left in "${text}"`);
      const inner = supplied ? `{${text}}` : text;
      return red ? `<${inner}>` : inner;
    })
    .join('')
    .replaceAll('><', '');
}

export function mapVerses(verses: Verses, change: (text: string, osis: string) => string): Verses {
  return new Map(Array.from(verses, ([osis, text]) => [osis, change(text, osis)]));
}

/** Mends one fault in each of the verses, named with spaces between. Fails unless it is there exactly once. */
export function repair(verses: Verses, references: string, wrong: string | RegExp, right: string): void {
  for (const osis of references.trim().split(/\s+/)) {
    const text = verses.get(osis) ?? '';
    const found =
      typeof wrong === 'string'
        ? text.split(wrong).length - 1
        : text.match(new RegExp(wrong, `g${wrong.flags}`))?.length;
    if (found !== 1) throw new Error(`stale repair: ${osis} has ${wrong} ${found ?? 0} times, not once: ${text}`);
    verses.set(osis, text.replace(wrong, right));
  }
}
