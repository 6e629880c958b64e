import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { walk } from '../../src/layout/shapes.js';
import { build } from '../../src/pipeline/build.js';
import { layOutDeck } from '../../src/pipeline/lay-out.js';
import { openRulebook } from '../../src/pipeline/rulebook.js';
import { makePages } from '../../src/pipeline/site.js';
import { PAPERS } from '../../src/print/paper.js';
import { layOut, layOutShipped, runsOf } from '../layout/support.js';
import { fullDeckIn } from '../support/books.js';
import { readPdf } from '../support/pdf.js';
import { getDocument } from '../support/pdfjs.js';
import { scratch } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';

const { hebrew } = SAMPLES;
const leftOf = (frame, words) =>
  Math.min(...runsOf(frame).flatMap(({ text, ends }) => (text.includes(words) ? ends.map(([x]) => x) : [])));
const textOn = (page, words) => page.texts.find(({ text }) => text.includes(words));

async function built(folder, options = {}) {
  const out = scratch();
  const { diagnostics } = await build(folder, { out, paper: 'a4', ...options } as any);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return { errors, file: (part) => join(out, 'deck', `${part}-a4.pdf`) };
}

async function directionIn(file) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(file)), verbosity: 0 }).promise;
  const preferences: any = await pdf.getViewerPreferences();
  await pdf.destroy();
  return preferences.Direction;
}

describe('a card', () => {
  const shipped = (id, language) => {
    if (language === 'en') return layOutShipped(id);
    const { loaded } = loadDeck(bundledPath('content', id));
    return layOutDeck({ ...loaded, language });
  };
  const placeOn = (face, words) => {
    const [[from], [to]] = runsOf(face).find(({ text }) => text.includes(words)).ends;
    return (from + to) / 2;
  };

  it.each([
    ['bible-cards', ({ references }) => references[0].front, '14'],
    ['logos-66', ({ references }) => references[0].front, 'Matthew'],
    ['cut-your-heart', ({ cards }) => cards.find(({ printed }) => printed.front === 'guide-front').back, ':'],
  ])('of %s has its list from the right', (id, faceOf, words) => {
    const [english, mirrored] = ['en', 'he'].map((language) => faceOf(shipped(id, language)));
    expect(placeOn(english, words)).toBeLessThan(90);
    expect(leftOf(mirrored, words)).toBeGreaterThan(leftOf(english, words));
    if (words !== ':') expect(placeOn(mirrored, words)).toBeCloseTo(180 - placeOn(english, words));
  });

  it('keeps the index of a fanned hand on the left', () => {
    expect(placeOn(shipped('logos-66', 'he').cards[0].front, '1')).toBeLessThan(45);
  });

  const own = (keys, sample: any = hebrew) => {
    const template = `faces:
  front:
    - left: 20pt
      width: 60pt
      ${keys}
      items:
        - { text: '77', size: 10pt, align: left }
        - { shape: M0 0H25, stroke: black }
`;
    const { front } = layOut(deckIn(sample, { 'templates/cards.yaml': template })).cards[0];
    const [{ x, width }] = runsOf(front);
    const line = front.items.find(({ kind }) => kind === 'shape') as any;
    return { text: [x, x + width], line: line.path.map(([, x]) => x) };
  };

  it('of an own template has left on the left', () => {
    expect(own('')).toEqual({ text: [20, expect.any(Number)], line: [20, 35] });
  });

  it('is turned round by `mirror`, in a right-to-left deck alone', () => {
    expect(own('mirror: true')).toEqual({ text: [expect.any(Number), expect.closeTo(160)], line: [160, 145] });
    expect(own('mirror: true', SAMPLES.cyrillic).line).toEqual([20, 35]);
  });
});

describe('a Hebrew deck, read back', () => {
  const chapters = [2, 3, 4, 5, 6, 7].map((page) => `{{newPage}}\n\n${hebrew.text} P${page}\n`).join('\n');
  const rulebook = `# {{title}}\n\nP1\n\n${chapters}\n| א | ב |\n| - | - |\n| C1 | C2 |\n\n7. L1\n`;
  let file;
  beforeAll(async () => {
    const result = await built(fullDeckIn(hebrew, { 'templates/rulebook.md': rulebook }));
    expect(result.errors).toEqual([]);
    file = result.file;
  });

  it('has a booklet that opens from the right, with its page numbers outside', async () => {
    const sides = await readPdf(file('booklet'));
    const halves = sides.map(({ texts, width }) =>
      [true, false].map((isLeft) => {
        const half = texts.filter(({ from: [x] }) => x < width / 2 === isLeft);
        return /P(\d)/.exec(half.map(({ text }) => text).join(' '))?.[1] ?? 'back';
      }),
    );
    expect(halves.map((pair) => pair.join(' '))).toEqual(['1 back', '7 2', '3 6', '5 4']);
    const folio = (number) => sides[3].texts.find(({ text }) => text === number).from[0];
    expect(folio('5')).toBeLessThan(50);
    expect(folio('4')).toBeGreaterThan(sides[3].width - 50);
    expect(await Promise.all(['booklet', 'rulebook'].map((part) => directionIn(file(part))))).toEqual(['R2L', 'R2L']);
  });

  it('has columns and lists from the right, in upright type', async () => {
    const page = (await readPdf(file('rulebook'))).at(-1);
    expect(textOn(page, 'C1').from[0]).toBeGreaterThan(textOn(page, 'C2').from[0]);
    const item = textOn(page, 'L1');
    const number = page.texts.find(({ text, from }) => text === '7' && Math.abs(from[1] - item.from[1]) < 5);
    expect(number.from[0]).toBeGreaterThan(item.to[0]);
    expect(item.from[0]).toBeGreaterThan(page.width / 2);
    expect(new Set(page.texts.map(({ angle }) => angle))).toEqual(new Set([0]));
  });

  it('has spines that read downwards', async () => {
    const [page] = await readPdf(file('box'));
    expect(page.texts.filter(({ angle }) => angle === 270)).toHaveLength(2);
  });

  it('has its title before the English words of a margin', async () => {
    const [page] = await readPdf(file('box'));
    const words = textOn(page, 'sheet 1 of 1');
    const line = page.texts.filter(({ from }) => Math.abs(from[1] - words.from[1]) < 0.1);
    expect(line.toSorted((a, b) => a.from[0] - b.from[0])[0].text).toContain(hebrew.title);
    expect(page.texts.map(({ text }) => text).join()).not.toMatch(/[\u2066-\u2069]/);
  });
});

describe('a rulebook', () => {
  async function opened(files = {}) {
    const { loaded } = loadDeck(fullDeckIn(hebrew, files));
    const laidOut = layOutDeck(loaded);
    const { files: site } = await makePages([{ loaded, laidOut }]);
    const [page] = (await openRulebook(loaded, laidOut)).layOut(PAPERS.a4);
    return { page, html: String(site.get('deck/rules.html')) };
  }

  it('in Hebrew reverses none of its words, art or QR code', async () => {
    const { page, html } = await opened();
    let checked = 0;
    walk(page.items, (leaf, [a, b, c, d]) => {
      if (leaf.kind === 'shape' && leaf.path.length <= 10) return;
      expect(a * d - b * c).toBeGreaterThan(0);
      checked++;
    });
    expect(checked).toBeGreaterThan(50);
    expect(html).toContain('<html lang="he" dir="rtl">');
  });

  it('in English keeps the order of the Hebrew names in it', async () => {
    const text = '# The rules\n\nTake the cards {{verses.[0].reference}}, {{verses.[1].reference}} and that is it.\n';
    const { page, html } = await opened({ 'templates/rulebook.md': text });
    const order = ['Take', '1:1', '1:2', 'that is'].map((words) => leftOf(page, words));
    expect(order).toEqual(order.toSorted((a, b) => a - b));
    expect(html).toContain('<html lang="en" dir="ltr">');
    expect(html).toContain('\u2068בראשית 1:1\u2069, \u2068בראשית 1:2\u2069');
  });
});

it.each([
  ['notice:\n  heading: ก', 'notice card'],
  ['sheets:\n  ruler: ก', 'margin'],
  ['files:\n  margin: ก', 'margin'],
])('a letter that no font has, in %j, stops the cards', async (messages, where) => {
  const { errors } = await built(deckIn(hebrew, { 'templates/locales/he.yaml': messages }), { only: ['cards'] });
  expect(errors).toMatchObject([
    {
      code: 'missing-glyph',
      file: expect.stringMatching(/he\.yaml$/),
      line: 2,
      message: expect.stringContaining(where),
    },
  ]);
});
