// Writes templates/fonts/letters/*.json, after a font changes: `npx tsx scripts/make-letter-tables.ts [FILE.ttf…]`.
// A table knows only pairs, so it is refused unless it shapes every word of the bundled Bibles just as fontkit does.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Font as Face } from 'fontkit';
import { bundledPath } from '../src/core/paths.js';
import { letterTablePath, loadFont } from '../src/layout/fonts.js';
import type { Glyph } from '../src/layout/frame.js';
import { type LetterTable, QuickShaper, shapeWithFontkit } from '../src/layout/shaping.js';
import { factsOf, subsetOf } from '../src/layout/subset.js';
import { BOOK_IDS } from '../src/rules/books.js';
import { bundledTranslations } from '../src/scripture/bundled.js';

type Letter = LetterTable['letters'][number];

const SMALL = [...'abcdefghijklmnopqrstuvwxyz'];
const ALPHABET = [
  ...SMALL,
  ...SMALL.join('').toUpperCase(),
  ...'0123456789 .,:;!?\'"()[]-%&‘’“”–—…·‹›¿¡áéíóúüñÁÉÍÓÚÑæ',
];

function letterOf(face: Face, text: string): Letter[] {
  const { glyphs, positions } = face.layout(text);
  const [glyph, position] = [glyphs[0], positions[0]];
  return glyphs.length === 1 && glyph?.id && position ? [[text, glyph.id, position.xAdvance]] : [];
}

function kerningOf(
  face: Face,
  [firstText, firstId, first]: Letter,
  [secondText, secondId, second]: Letter,
): number | null {
  const { glyphs, positions } = face.layout(firstText + secondText);
  const sameGlyphs = glyphs.length === 2 && glyphs[0]?.id === firstId && glyphs[1]?.id === secondId;
  const unmoved = positions.every(({ xOffset, yOffset }) => !xOffset && !yOffset) && positions[1]?.xAdvance === second;
  return sameGlyphs && unmoved ? (positions[0]?.xAdvance ?? 0) - first : null;
}

function tableOf(face: Face, font: string): LetterTable {
  const longer = (letters: readonly Letter[]): Letter[] =>
    letters.flatMap(([text]) => SMALL.flatMap((next) => letterOf(face, text + next)));
  const singles = ALPHABET.flatMap((text) => letterOf(face, text));
  const pairs = longer(singles);
  const doubleF = SMALL.flatMap((next) => letterOf(face, `ff${next}`));
  const letters = [
    ...new Map([...singles, ...pairs, ...longer(pairs), ...doubleF].map((each) => [each[0], each])).values(),
  ];
  const kerning = letters.map((first) => letters.map((second) => kerningOf(face, first, second)));
  const ids = letters.map(([, id]) => id);
  if (new Set(ids).size < ids.length) throw new Error(`Two letters of ${face.postscriptName} share a glyph.`);
  return { font, facts: factsOf(face), letters, kerning, subset: subsetOf(face, ids).toString('base64') };
}

const words = new Set(
  bundledTranslations().flatMap((translation) =>
    BOOK_IDS.flatMap((book) =>
      translation.verses(book).flatMap(({ chapter, verse, text }) => [`${chapter}:${verse}`, ...text.split(/\s+/)]),
    ),
  ),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : readdirSync(bundledPath('templates', 'fonts'));
for (const name of names.filter((file) => file.endsWith('.ttf'))) {
  const { face, resource } = loadFont(bundledPath('templates', 'fonts', name));
  const table = tableOf(face, resource.hash);
  const quick = new QuickShaper(table);
  const shape = (word: string): Glyph[] | undefined => {
    const glyphs: Glyph[] = [];
    return quick.shapeInto(glyphs, word, 0, word.length, true) === undefined ? undefined : glyphs;
  };
  const covered = [...words].filter(shape);
  const wrong = covered.filter((word) => !isDeepStrictEqual(shape(word), shapeWithFontkit(face, word, true).glyphs));
  if (wrong.length > 0) {
    console.error(`${name}: ${wrong.length} words differ from fontkit's, such as ${wrong.slice(0, 8).join(' ')}`);
    process.exitCode = 1;
    continue;
  }
  mkdirSync(dirname(letterTablePath(name)), { recursive: true });
  writeFileSync(letterTablePath(name), `${JSON.stringify(table)}\n`);
  console.log(`${name}: ${covered.length} of ${words.size} words`);
}
