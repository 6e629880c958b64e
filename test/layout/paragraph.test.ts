import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { create } from 'fontkit';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { BLACK } from '../../src/layout/colour.js';
import { bundledFont } from '../../src/layout/fonts.js';
import { breakLines, drawLine, fitText } from '../../src/layout/paragraph.js';
import { missingCharacters } from '../../src/layout/words.js';
import { lettersOf, squeeze } from './support.js';

const font = bundledFont('CrimsonPro-Regular');
const spans = (text) => [{ text, font, fill: BLACK }];
const linesOf = (text, width, balance = false) =>
  breakLines(spans(text), 10, width, balance).map((line) => drawLine(line, 0, 0)[0].text);
const sentence = fc.array(fc.stringMatching(/^[A-Za-zé]{1,12}[,.;—-]?$/), { minLength: 1, maxLength: 80 });

describe('fitting text', () => {
  it('keeps every letter, in order and inside the box, or says that it cannot', () => {
    const side = fc.integer({ min: 20, max: 200 });
    let fitted = 0;
    fc.assert(
      fc.property(sentence, side, side, fc.nat(8), (words, width, height, margin) => {
        const text = words.join(' ');
        const result = fitText(spans(text), { x: 5, y: 7, width, height }, { size: 16, minSize: 7, margin });
        if (!result) return;
        fitted++;
        expect(lettersOf(result.runs)).toBe(squeeze(text));
        expect(result.size).toBeGreaterThanOrEqual(7);
        for (const run of result.runs) {
          expect(run.x).toBeGreaterThan(5 - 1e-6);
          expect(run.x + run.width).toBeLessThan(5 + width + 1e-6);
          expect(run.y - font.capHeight * run.size).toBeGreaterThan(7 - 1e-6);
          expect(run.y).toBeLessThan(7 + height + 1e-6);
        }
      }),
      { seed: 66, numRuns: 200 },
    );
    expect(fitted).toBeGreaterThan(100);
  });

  it('takes the largest size that fits', () => {
    const box = { x: 0, y: 0, width: 100, height: 60 };
    const text = spans('one word after another '.repeat(5));
    const { size } = fitText(text, box, { size: 20, minSize: 7 })!;
    expect(size).toBeLessThan(20);
    expect(fitText(text, box, { size: size + 0.25 })).toBeUndefined();
  });

  it('gives up its margin before it gives up on the text', () => {
    const text = spans('Mahershalalhashbaz');
    const box = { x: 0, y: 0, width: font.shape('Mahershalalhashbaz').width * 7 + 0.01, height: 50 };
    expect(fitText(text, box, { size: 14, minSize: 7, margin: 10 })?.size).toBe(7);
    expect(fitText(text, { ...box, width: box.width - 1 }, { size: 14, minSize: 7 })).toBeUndefined();
  });
});

describe('breaking lines', () => {
  it('balances without adding a line', () => {
    fc.assert(
      fc.property(sentence, fc.integer({ min: 90, max: 200 }), (words, width) => {
        const text = words.join(' ');
        expect(linesOf(text, width, true).length).toBe(linesOf(text, width).length);
      }),
      { seed: 27, numRuns: 100 },
    );
  });

  it('leaves no word alone on the last line', () => {
    const text = 'word word word word word word';
    expect(linesOf(text, 120).at(-1)).toBe('word');
    expect(linesOf(text, 120, true)).toEqual(['word word word', 'word word word']);
  });

  it('keeps a short hyphened name, and words joined by a no-break space, on one line', () => {
    expect(linesOf('in Beth-lehem', 40)).toEqual(['in', 'Beth-lehem']);
    expect(linesOf('1\u00a0John', 5)).toEqual(['1 John']);
  });
});

describe('shaping', () => {
  it('kerns', () => {
    expect(font.shape('To').width).toBeLessThan(font.shape('T').width + font.shape('o').width);
  });

  it('keeps the letters of a ligature, so that a PDF can be searched', () => {
    const { glyphs } = font.shape('fire');
    expect(glyphs.map(({ text }) => text)).toEqual(['fi', 'r', 'e']);
  });

  it('gives each glyph its own letter where a font joins two and parts them again', () => {
    const { glyphs } = bundledFont('Grenze-SemiBold').shape('fish');
    expect(glyphs.map(({ text }) => text)).toEqual(['f', 'i', 's', 'h']);
  });

  const fonts = readdirSync(bundledPath('templates', 'fonts')).flatMap((file) => /^.*(?=\.ttf$)/.exec(file) ?? []);
  it.each(fonts)('places the glyphs of %s where fontkit does, as the hashes in printed.json assume', (name) => {
    const ours = bundledFont(name);
    const theirs: any = create(readFileSync(ours.resource.file));
    const word = fc.stringMatching(/^[“¿(]?[A-ZÁa-z][a-záéñfil]{0,9}(?:’s)?[,.;:?”]?$|^[1-9]\d?:[1-9]\d?$/);
    for (const [text, ligatures] of fc.sample(fc.tuple(word, fc.boolean()), { seed: 14, numRuns: 200 })) {
      const { glyphs, positions } = theirs.layout(text, { liga: ligatures, clig: ligatures });
      const advances = positions.map(({ xAdvance }) => Math.round((xAdvance * 10_000) / theirs.unitsPerEm) / 10);
      expect(ours.shape(text, { language: 'en', ligatures }).glyphs).toMatchObject(
        glyphs.map(({ id }, at) => ({ id, advance: advances[at] })),
      );
    }
  });

  it('leaves invisible characters out, and out of the text of their neighbours', () => {
    expect(font.shape('\u200bso\u00adme\u200f').glyphs.map(({ text }) => text)).toEqual(['s', 'o', 'm', 'e']);
  });

  it('shapes a word too long for the memory that it starts with', () => {
    expect(font.shape('no'.repeat(100_000)).glyphs).toHaveLength(200_000);
  });

  it('names the characters that a font lacks', () => {
    expect(missingCharacters([{ font, fill: BLACK, text: '¿Quién 愛 “señor” Бог 🙏 愛' }])).toEqual(['愛', '🙏']);
  });
});
