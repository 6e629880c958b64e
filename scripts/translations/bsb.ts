import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOOK_IDS } from '../../src/rules/books.js';
import type { Wording } from '../../src/scripture/marks.js';
import { translationFromUsfm } from '../../src/scripture/usfm/index.js';
import { mapVerses, repair, type Verses } from './sword.js';

/** What the publisher's interlinear tables leave in their USFM, each with the number of verses that have it. */
const ARTEFACTS: readonly (readonly [fault: RegExp, right: string, verses: number])[] = [
  // A closing quotation mark that is understood, and not printed.
  [/\[’’\]/g, '', 59],
  // Stand-ins for a word of the original that has no English of its own.
  [/vvv |(?<=\( )- | \. \. \.(?= [\d)])/g, '', 19],
  // Brackets round supplied words, which the BSB does not mark.
  [/[[\]]/g, '', 2],
  // Spaces inside quotation marks and brackets, before a stop, and beside a dash.
  [/ (?=>?[,;:?!”’)]|\.(?!\.))|(?<=[“‘(]) /g, '', 55],
  [/ ?—(>?) ?/g, '—$1', 1116],
];

/** `folder` holds the publisher's USFM: a file for each book, such as GEN.usfm. */
export function makeBsb(folder: string): Verses {
  let verses = readBooks(folder);
  for (const [fault, right, expected] of ARTEFACTS) {
    const before = verses;
    verses = mapVerses(before, (text) => text.replace(fault, right));
    const count = [...verses].filter(([osis, text]) => text !== before.get(osis)).length;
    if (count !== expected) throw new Error(`stale repair: ${fault} is in ${count} verses, not ${expected}`);
  }
  repair(verses, 'Num.6.23 Judg.16.14 1Sam.1.20 Jer.29.19 Acts.26.14 Rev.1.11', /(?<=[a-zD][:.,])(?=[A-Za-z<])/, ' ');
  repair(verses, 'Jer.22.24', 'evenif', 'even if');
  return verses;
}

function readBooks(folder: string): Verses {
  const names = readdirSync(folder).filter((name) => /^\w{3}\.usfm$/.test(name));
  const files = names.map((file) => ({ file, text: withoutTitles(readFileSync(join(folder, file), 'utf8')) }));
  const { translation, problems } = translationFromUsfm(files, { id: 'bsb' });
  if (problems.length > 0) throw new Error(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  return new Map(
    BOOK_IDS.flatMap((book) =>
      translation.verses(book).map((each) => [`${book}.${each.chapter}.${each.verse}`, storedForm(each)] as const),
    ),
  );
}

/** A psalm's title stands inside its first verse. What opens Zechariah 12 in the same way is Scripture. */
function withoutTitles(usfm: string): string {
  return usfm.replace(/^\\d \\v 1 (.*)/gm, usfm.startsWith('\\id PSA') ? '\\q1 \\v 1' : '\\p \\v 1 $1');
}

/** As src/scripture/stored.ts reads it. */
function storedForm({ spans, marks = [] }: Wording): string {
  const lines = marks.filter((mark) => mark.kind === 'line');
  const signs = new Map(lines.map(({ at, indent, isResumed }) => [at, `${isResumed ? '^' : '|'}${indent}`]));
  let at = 0;
  const signed = (letter: string): string => (signs.get(at++) ?? '') + letter;
  return spans.map(({ text, red }) => (red ? `<${text.replace(/./g, signed)}>` : text.replace(/./g, signed))).join('');
}
