import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../src/layout/colour.js';
import { bundledFont, fontOf } from '../../src/layout/fonts.js';
import { breakLines, drawLine, fitText } from '../../src/layout/paragraph.js';
import { setPoem } from '../../src/layout/poem.js';
import { placeGlyphs } from '../../src/layout/shapes.js';
import { directionOf, Writing } from '../../src/layout/writing.js';
import { SAMPLES, writingFor } from '../support/scripts.js';

const font = bundledFont('CrimsonPro-Regular');
const BOX = { x: 0, y: 0, width: 120, height: 200 };
const spanIn = (writing, text, style = {}) => ({ font, fill: BLACK, writing, text, ...style });
const lineOf = (...spans) => drawLine(breakLines(spans, 10, Infinity)[0], 0, 0);
const fromTheLeft = (runs) => runs.toSorted((a, b) => a.x - b.x).flatMap(({ glyphs }) => glyphs);
const seen = (runs) =>
  fromTheLeft(runs)
    .map(({ text }) => text)
    .join('');
const backwards = (text) => [...text].reverse().join('');

it.each([
  ['he', 'rtl'],
  ['hbo', 'rtl'],
  ['arb', 'rtl'],
  ['fa-IR', 'rtl'],
  ['pa-Arab', 'rtl'],
  ['pa', 'ltr'],
  ['ur-Latn', 'ltr'],
  ['es-x', 'ltr'],
])('%s runs %s', (language, direction) => {
  expect(directionOf(language)).toBe(direction);
});

describe('a line that runs both ways', () => {
  it.each([
    ['he', 'יוחנן 3:16', `3:16 ${backwards('יוחנן')}`],
    ['he', 'יוחנן 3:16–18', `3:16–18 ${backwards('יוחנן')}`],
    ['he', 'שלום John Doe עולם.', `.${backwards('עולם')} John Doe ${backwards('שלום')}`],
    ['he', '28 chapters.', '28 chapters.'],
    ['en', 'Say שלום עולם now.', `Say ${backwards('שלום עולם')} now.`],
    ['en', 'שלום עולם.', backwards('שלום עולם.')],
  ])('in %s shows %s in order', (language, text, expected) => {
    const runs = lineOf(spanIn(writingFor(SAMPLES.hebrew).in(language), text));
    expect(seen(runs)).toBe(expected);
    expect(runs.map((run) => run.text).join('')).toBe(text);
  });

  it('keeps an Arabic range of verses whole', () => {
    expect(seen(lineOf(spanIn(writingFor(SAMPLES.arabic), 'متى ٣:١٦-١٨')))).toBe(`٣:١٦-١٨ ${backwards('متى')}`);
  });

  it('mirrors brackets', () => {
    const glyphs = fromTheLeft(lineOf(spanIn(writingFor(SAMPLES.hebrew), '(שלום)')));
    expect([glyphs[0].id, glyphs.at(-1).id]).toEqual(font.shape('()').glyphs.map(({ id }) => id));
  });
});

describe('a right-to-left paragraph', () => {
  const ends = (runs) => runs.map(({ x, width }) => Math.round(x + width));

  it('starts at the right of its first line, and is aligned from there', () => {
    const spans = [spanIn(writingFor(SAMPLES.hebrew), 'בראשית ברא אלהים את השמים ואת הארץ')];
    const { runs } = fitText(spans, BOX, { size: 12, align: 'left' });
    expect(ends(runs)).toEqual([BOX.width, BOX.width]);
    expect(seen([runs[0]]).endsWith(backwards('בראשית'))).toBe(true);
  });

  it('indents poetry from the right', () => {
    const writing = writingFor(SAMPLES.hebrew);
    const lines = ['יהוה רעי', 'לא אחסר'].map((text, at) => ({ spans: [spanIn(writing, text)], indent: at + 1 }));
    const [first, second] = ends(setPoem(lines, BOX, { size: 10, align: 'left' }).runs);
    expect(first).toBe(BOX.width);
    expect(second).toBeLessThan(first);
  });
});

describe('Arabic letters', () => {
  const idsOf = (runs) => fromTheLeft(runs).map(({ id }) => id);

  it('join across a change of colour', () => {
    const writing = writingFor(SAMPLES.arabic);
    const whole = idsOf(lineOf(spanIn(writing, 'نعمة')));
    expect(idsOf(lineOf(spanIn(writing, 'نع'), spanIn(writing, 'مة', { fill: WHITE })))).toEqual(whole);
    expect(idsOf([...lineOf(spanIn(writing, 'مة')), ...lineOf(spanIn(writing, 'نع'))])).not.toEqual(whole);
  });

  it('take no letter spacing', () => {
    const writing = writingFor(SAMPLES.arabic);
    expect(lineOf(spanIn(writing, 'كلام الله', { tracking: 0.2 }))).toEqual(lineOf(spanIn(writing, 'كلام الله')));
  });
});

describe('lines break', () => {
  /** At a measure of nothing, every break is taken. */
  const partsOf = (language, text) =>
    breakLines([spanIn(new Writing(language), text)], 10, 0).map(({ pieces }) =>
      pieces.map((piece) => piece.text).join(''),
    );

  it.each([
    ['zh', '他说：「神是爱。」', ['他', '说：', '「神', '是', '爱。」']],
    ['ja', 'あった。キー', ['あっ', 'た。', 'キー']],
    ['ko', '하나님이 천지를', ['하나님이', '천지를']],
    ['th', 'ฟ้าและโลก', ['ฟ้า', 'และ', 'โลก']],
    ['hi', 'सृष्टि की ।', ['सृष्टि', 'की ।']],
    ['fr', 'dit : « Qui ? »', ['dit :', '« Qui ? »']],
    ['en', 'Beth-lehem 3:16–18 and/or', ['Beth-lehem', '3:16–18', 'and/or']],
    ['he', 'שלום Beth-lehem 3:16–18', ['שלום', 'Beth-lehem', '3:16–18']],
  ])('in %s: %s', (language, text, parts) => {
    expect(partsOf(language, text)).toEqual(parts);
  });
});

it.each(['hebrew', 'arabic', 'devanagari', 'thai', 'vietnamese'])('keeps tight lines of %s apart', (name) => {
  const { runs } = fitText([spanIn(writingFor(SAMPLES[name]), SAMPLES[name].text)], BOX, { size: 16, leading: 1 });
  const inkOf = (baseline) =>
    runs
      .filter(({ y }) => y === baseline)
      .flatMap((run) =>
        placeGlyphs(run).flatMap(({ id, y }) => {
          const { minY, maxY } = fontOf(run.font).bounds(id);
          return maxY > minY ? [minY, maxY].map((up) => baseline - ((y + up) * run.size) / 1000) : [];
        }),
      );
  const [first, second] = new Set(runs.map(({ y }) => y));
  expect(Math.max(...inkOf(first))).toBeLessThan(Math.min(...inkOf(second)));
});

it('shrinks one line of a tall script for a low box, but never refuses it for its height alone', () => {
  const spans = [spanIn(writingFor(SAMPLES.thai), 'ผู้ที่')];
  const low = { ...BOX, height: 7 };
  expect(fitText([{ ...spans[0], text: 'Who' }], low, { size: 12, minSize: 10 }).size).toBe(12);
  expect(fitText(spans, low, { size: 12, minSize: 10 }).size).toBe(10);
});
