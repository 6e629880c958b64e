import { readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { create } from 'fontkit';
import { describe, expect, it } from 'vitest';
import { BLACK } from '../../src/layout/colour.js';
import { bundledFont, fontOf, loadFont } from '../../src/layout/fonts.js';
import { textLine } from '../../src/layout/paragraph.js';
import { missingLetter } from '../../src/layout/scripts.js';
import { Writing } from '../../src/layout/writing.js';
import { check } from '../../src/pipeline/check.js';
import { OwnFonts } from '../../src/pipeline/own-fonts.js';
import { scratch, verseDeck } from '../support/scratch.js';
import { deckIn, hebrewFont, partsOf, SAMPLES, writingFor } from '../support/scripts.js';
import { layOut } from './support.js';

function fontsOf(text: string, name: string, writing?) {
  const runs = textLine(text, { font: bundledFont(name), fill: BLACK, writing, size: 10, x: 0, y: 0 });
  return runs.map((run) => `${fontOf(run.font).postscriptName} ${run.text.trim()}`);
}

it('takes Rashi script only if the deck has no other Hebrew', () => {
  const serif = readFileSync(hebrewFont('400Regular'));
  const utf16 = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('latin1');
  const rashi = Buffer.from(serif.toString('latin1').replaceAll(utf16('Serif'), utf16('Rashi')), 'latin1');
  const fontOfVerse = (files) => {
    const folder = deckIn({ ...SAMPLES.hebrew, fonts: [] }, files);
    return fontsOf('אור', 'CrimsonPro-Regular', new Writing('he', new OwnFonts(folder).all));
  };
  const alone = { 'templates/fonts/a.ttf': rashi };
  expect(fontOfVerse(alone)).toEqual(['NotoRashiHebrew-Regular אור']);
  expect(fontOfVerse({ ...alone, 'templates/fonts/b.ttf': serif })).toEqual(['NotoSerifHebrew-Regular אור']);
});

it('names a font that is too large for the subsetter, before anything is printed', async () => {
  const huge = Buffer.concat([readFileSync(hebrewFont('400Regular'))], 61 * 2 ** 20);
  const { diagnostics } = await check(deckIn({ ...SAMPLES.hebrew, fonts: [] }, { 'templates/fonts/Huge.ttf': huge }));
  expect(diagnostics.filter(({ code }) => code === 'bad-font')).toMatchObject([
    { message: 'Huge.ttf holds a font of over 60 MB, which is too large to print.' },
  ]);
});

describe('the bundled fonts', () => {
  it.each([
    ['CrimsonPro-Regular', 'EBGaramond-Regular'],
    ['CrimsonPro-Italic', 'EBGaramond-Italic'],
    ['Cinzel-Bold', 'EBGaramond-Bold'],
    ['BarlowSemiCondensed-Regular', 'FiraSansCondensed-Regular'],
    ['BarlowSemiCondensed-SemiBold', 'FiraSansCondensed-SemiBold'],
  ])('set Cyrillic and Greek beside %s in %s', (name, spare) => {
    expect(fontsOf('John Иоанна Ἰωάννην 3:16', name)).toEqual([
      `${name} John`,
      `${spare} Иоанна Ἰωάννην`,
      `${name} 3:16`,
    ]);
  });

  it('keep a word in one font, though the first has some of its letters', () => {
    expect(bundledFont('CrimsonPro-Regular').draws('π')).toBe(true);
    expect(fontsOf('πρὸς', 'CrimsonPro-Regular')).toEqual(['EBGaramond-Regular πρὸς']);
  });

  it('change for one word of a verse, but for the whole of a title', () => {
    expect(fontsOf('They gave thanks to Nyankopɔn that day', 'CrimsonPro-Regular')).toHaveLength(3);
    expect(fontsOf('Lời Chúa cho em', 'Cinzel-Bold')).toEqual(['CrimsonPro-Bold Lời Chúa cho em']);
  });

  it.each(['CrimsonPro-Regular', 'CrimsonPro-Italic', 'Grenze-SemiBold', 'BarlowSemiCondensed-Bold'])(
    'have every Vietnamese, Greek and Slavonic letter behind %s',
    (name) => {
      const blocks = [
        [0x1ea0, 0x1ef9],
        [0x386, 0x3ce],
        [0x1f00, 0x1ffc],
        [0x400, 0x45f],
        [0x490, 0x493],
      ];
      const codes = blocks.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
      const text = String.fromCodePoint(...codes)
        .match(/\p{L}/gu)
        .join(' ');
      const runs = textLine(text, { font: bundledFont(name), fill: BLACK, size: 10, x: 0, y: 0 });
      expect(runs.flatMap(({ glyphs }) => glyphs.filter(({ id }) => id === 0))).toEqual([]);
    },
  );
});

/** A collection as the OpenType specification lays it out: a header, and then each font with its offsets moved. */
function collectionOf(files: string[]) {
  const header = Buffer.alloc(12 + 4 * files.length);
  header.write('ttcf\0\x01\0\0', 'latin1');
  header.writeUInt32BE(files.length, 8);
  let start = header.length;
  const fonts = files.map((file, index) => {
    const font = readFileSync(file);
    header.writeUInt32BE(start, 12 + 4 * index);
    for (let table = 0; table < font.readUInt16BE(4); table++) {
      font.writeUInt32BE(font.readUInt32BE(20 + 16 * table) + start, 20 + 16 * table);
    }
    start += font.length;
    return font;
  });
  return Buffer.concat([header, ...fonts]);
}

describe("a deck's own fonts", () => {
  const bare = { ...SAMPLES.hebrew, fonts: [] };

  it('are matched by weight, in a collection too, and are never slanted', () => {
    const collection = collectionOf([hebrewFont('700Bold'), hebrewFont('400Regular')]);
    const { writing } = layOut(deckIn(bare, { 'templates/fonts/download/Both.TTC': collection })).look;
    expect(fontsOf('שלום', 'CrimsonPro-Regular', writing)).toEqual(['NotoSerifHebrew-Regular שלום']);
    expect(fontsOf('שלום', 'CrimsonPro-Italic', writing)).toEqual(['NotoSerifHebrew-Regular שלום']);
    expect(fontsOf('שלום', 'CrimsonPro-Bold', writing)).toEqual(['NotoSerifHebrew-Bold שלום']);
  });

  it('need no YAML, and are not called unused', async () => {
    const { diagnostics } = await check(deckIn(SAMPLES.hebrew));
    expect(diagnostics.filter(({ severity, file }) => severity === 'error' || file.includes('fonts'))).toEqual([]);
  });

  it("give Han letters the forms of the deck's language", () => {
    const fonts = ['sc', 'jp'].flatMap((region) => partsOf(`@fontsource-variable/noto-sans-${region}`)('神'));
    const fontIn = (language) => fontsOf('神', 'CrimsonPro-Regular', writingFor({ ...bare, language, fonts }));
    expect([...fontIn('zh'), ...fontIn('ja')]).toEqual(['Noto Sans SC-400 神', 'Noto Sans JP-400 神']);
  });

  it('are regular if they are variable, in their advances, their outlines and what a PDF carries', () => {
    const file = partsOf('@fontsource-variable/noto-sans-jp')('一')[0];
    const font = loadFont(file);
    const lightest: any = create(font.bytes);
    expect(lightest.variationAxes.wght.default).toBe(100);
    const { id } = lightest.glyphForCodePoint(0x4e00);
    const embedded = (create(Buffer.from(font.subset([0, id]).data)) as any).getGlyph(1).path.bbox;
    // The letter is one stroke, so its height is the stroke's thickness.
    const thickness = ({ minY, maxY }) => Math.round(maxY - minY);
    const regular = thickness(lightest.getVariation({ wght: 400 }).getGlyph(id).path.bbox);
    expect(regular).toBeGreaterThan(2 * thickness(lightest.getGlyph(id).path.bbox));
    expect([thickness(font.bounds(id)), thickness(embedded)]).toEqual([regular, regular]);

    const latin = loadFont(file.replace(/-\d+-wght/, '-latin-wght'));
    const widthAt = (wght) => (create(latin.bytes) as any).getVariation({ wght }).layout('m').advanceWidth;
    expect(widthAt(400)).not.toBe(widthAt(100));
    expect(latin.shape('m').glyphs[0].advance).toBe(Math.round(widthAt(400)));
  });

  it('are named if they are damaged, but only once a letter is sought in them', async () => {
    const broken = { 'templates/fonts/Broken.ttf': 'not a font' };
    const { diagnostics } = layOut(deckIn(SAMPLES.hebrew, broken));
    expect(diagnostics.map(({ file, severity, code }) => `${basename(file)} ${severity} ${code}`)).toEqual([
      'Broken.ttf warning bad-font',
    ]);
    expect((await check(scratch({ ...verseDeck(['John 11:35'], '.'), ...broken }))).diagnostics).toEqual([]);
  });

  it('give no letter if they forbid embedding', () => {
    const font = readFileSync(hebrewFont('400Regular'));
    font.writeUInt16BE(2, font.readUInt32BE(font.indexOf('OS/2') + 8) + 8);
    const { diagnostics } = layOut(deckIn(bare, { 'templates/fonts/Bought.ttf': font }));
    expect(new Set(diagnostics.map(({ code }) => code))).toEqual(new Set(['font-not-embeddable', 'missing-glyph']));
  });
});

describe('a letter that no font has', () => {
  it.each([
    ['א', 'he', 'Hebrew', 'Noto Serif Hebrew'],
    ['ب', 'fa', 'Arabic', 'Noto Naskh Arabic'],
    ['।', 'hi', 'Devanagari', 'Noto Serif Devanagari'],
    ['த', 'ta', 'Tamil', 'Noto Sans Tamil'],
    ['神', 'zh-TW', 'Chinese', 'Noto Serif TC'],
    ['神', 'ja', 'Japanese', 'Noto Serif JP'],
    ['한', 'en', 'Korean', 'Noto Serif KR'],
  ])('%s in %s names its script, a font and the folder', (letter, language, script, font) => {
    const { message, hint } = missingLetter(letter, language);
    expect(message).toContain(`${script} character “${letter}”`);
    expect(hint).toContain(font);
    expect(hint).toContain('templates/fonts/');
  });

  async function placesOf(files) {
    const folder = scratch({ ...verseDeck(['John 11:35'], '.'), ...files });
    const errors = (await check(folder)).diagnostics.filter(({ severity }) => severity === 'error');
    return [...new Set(errors.map(({ file, line, code }) => `${relative(folder, file)}:${line} ${code}`))];
  }

  it.each(['subtitle', 'blurb', 'notice'])("in the %s is reported in the deck's own file", async (key) => {
    const deck = `kind: verse-cards\ntitle: Mine\n${key}: في البدء\n`;
    expect(await placesOf({ 'deck.yaml': deck })).toEqual(['deck.yaml:3 missing-glyph']);
  });

  it('in the title is reported there, though cards, box and rulebook all show it', async () => {
    expect(await placesOf({ 'deck.yaml': 'kind: verse-cards\ntitle: שלום\n' })).toEqual(['deck.yaml:2 missing-glyph']);
  });

  it('on the notice card is reported by the cards alone', () => {
    const deck = 'kind: verse-cards\ntitle: Mine\ntranslation: ESV\nnotice: © שלום\n';
    const folder = scratch({ 'deck.yaml': deck, 'cards.yaml': '- { ref: John 11:35, text: Jesus wept. }\n' });
    expect(layOut(folder).diagnostics).toMatchObject([{ code: 'missing-glyph', line: 4 }]);
  });

  it("in a deck's own rulebook is reported at its line", async () => {
    const [place] = await placesOf({ 'templates/rulebook.md': '# Rules\n\nשלום\n' });
    expect(place).toMatch(/rulebook\.md:3 missing-glyph$/);
  });
});
