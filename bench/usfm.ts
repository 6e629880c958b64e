// Times `check` on a deck whose translation is a whole Bible in USFM, made from the World English Bible.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { VerseSpan } from '../src/rules/decks.js';
import { openTranslation } from '../src/scripture/bundled.js';
import { BOOK_CODES } from '../src/scripture/usfm/index.js';
import { BIN, folder, judged, peakMebibytes, time } from './shared/processes.js';

const SECONDS = 5;
const MEBIBYTES = 400;
const NOTE = String.raw`\f + \fr 1:1 \ft Some manuscripts read \fq otherwise.\f*`;

/** Each word on a line of its own, with as much alignment as unfoldingWord's texts give it. */
function aligned(text: string): string {
  const start = String.raw`\zaln-s |x-strong="G30560" x-lemma="λόγος" x-content="λόγος"\*`;
  return text.replace(/(\p{L}+)|( )/gu, (_, word) =>
    word ? String.raw`${start}\w ${word}|x-occurrence="1" x-occurrences="1"\w*\zaln-e\*` : '\n',
  );
}

/** Returns the size of the Bible, in bytes. */
function writeDeck(name: string, markUp: (text: string) => string): number {
  const bible = join(folder, name, 'bible');
  mkdirSync(bible, { recursive: true });
  writeFileSync(join(folder, name, 'deck.yaml'), 'kind: verse-cards\ntitle: Own\ntranslation: Own\nusfm: bible\n');
  writeFileSync(join(folder, name, 'cards.yaml'), '- John 3:16\n');
  const spanOf = ({ text, red }: VerseSpan): string => (red ? `\\wj ${markUp(text)}\\wj*` : markUp(text));
  let bytes = 0;
  for (const [code, book] of BOOK_CODES) {
    const verses = openTranslation('web').verses(book);
    const lines = verses.map(({ chapter, verse, spans }) => {
      const opening = verse === 1 ? `\\c ${chapter}\n\\s1 A heading\n\\p\n` : '';
      return `${opening}\\v ${verse} ${spans.map(spanOf).join('')}${verse % 5 ? '' : NOTE}\n`;
    });
    const usfm = Buffer.from(`\\id ${code}\n${lines.join('')}`);
    writeFileSync(join(bible, `${code}.usfm`), usfm);
    bytes += usfm.length;
  }
  return bytes;
}

const rows: Record<string, Record<string, string>> = {};
for (const [name, markUp] of Object.entries({ plain: (text: string) => text, aligned })) {
  const bytes = writeDeck(name, markUp);
  const [seconds = 0] = time([[process.execPath, BIN, 'check', name]], 3);
  rows[name] = {
    size: `${(bytes / 1024 / 1024).toFixed(0)} MB`,
    check: judged(seconds, SECONDS, ' s'),
    'peak memory': judged(peakMebibytes([BIN, 'check', name]), MEBIBYTES, ' MiB', 0),
  };
}
console.table(rows);
