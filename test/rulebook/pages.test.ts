import jsQR from 'jsqr';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { toPng } from '../../src/print/png.js';
import { type PdfPage, squeezed, textIn } from '../support/pdf.js';
import { sampled, sweep } from '../support/sweeps.js';
import {
  changed,
  framesOf,
  pdfOf,
  problemsOf,
  rulebookOf,
  SIZES,
  shipped,
  textsOf,
  webPage,
  withTemplate,
} from './support.js';

const DECKS = ['bible-cards', 'logos-66', 'cut-your-heart', 'verse-cards'];
const FOOTER = 48;
const body = (page: PdfPage) => page.texts.filter(({ from }) => from[1] < page.height - FOOTER);
const footer = (page: PdfPage) => page.texts.filter(({ from }) => from[1] >= page.height - FOOTER);
const bodyText = (page: PdfPage) => squeezed(textIn({ ...page, texts: body(page) }));

const BOOKS = DECKS.flatMap((id) => Object.entries(SIZES).map(([name, size]) => ({ id, name, size })));

// The sample has each deck once, and each size once.
describe.each(sampled(BOOKS, (_, index) => index % 5 === 0))('$id on $name', ({ id, name, size }) => {
  const isBooklet = name.startsWith('half');
  let pages: PdfPage[];
  let html: string;
  beforeAll(async () => {
    pages = await pdfOf(shipped(id), size);
    html = (await webPage(shipped(id))).html;
  });

  test('has every paragraph, item, cell and caption of the web page, whole', () => {
    const all = pages.map(bodyText).join('');
    const parts = ['h1', 'h2', 'h3', 'p', 'li', 'td', 'figcaption'].flatMap((tag) => textsOf(html, tag));
    expect(parts.length).toBeGreaterThan(30);
    expect(parts.filter((part) => !all.includes(squeezed(part)))).toEqual([]);
  });

  test('keeps its text clear of the edges that a printer leaves blank', () => {
    for (const page of pages) {
      expect([page.width, page.height]).toEqual([expect.closeTo(size.width), expect.closeTo(size.height)]);
      const outside = page.texts.filter(({ from, to }) =>
        [from, to].some(([x, y]) => x < 30 || x > size.width - 30 || y < 30 || y > size.height - 20),
      );
      expect(outside).toEqual([]);
    }
  });

  test('numbers every page but the covers of a booklet, which has a multiple of four', () => {
    if (isBooklet) expect(pages.length % 4).toBe(0);
    for (const [index, page] of pages.entries()) {
      const isCover = isBooklet && (index === 0 || index === pages.length - 1);
      if (!isCover) expect(footer(page).map(({ text }) => text)).toContain(String(index + 1));
    }
  });

  test('leaves no page near empty, and no heading at the foot of one', () => {
    const headings = ['h2', 'h3'].flatMap((tag) => textsOf(html, tag));
    for (const page of pages.slice(isBooklet ? 1 : 0).filter((page) => bodyText(page) !== 'notes')) {
      const lowest = Math.max(...body(page).map(({ from }) => from[1]));
      expect(lowest / page.height).toBeGreaterThan(0.4);
      const lastLine = body(page).filter(({ from }) => from[1] > lowest - 1);
      expect(headings).not.toContain(lastLine.map(({ text }) => text).join(' '));
    }
  });

  if (id === 'verse-cards') return;
  test('lists each section at the page where it starts', () => {
    for (const title of textsOf(html, 'h2').map(squeezed)) {
      const contents = bodyText(pages[0]!).split('contents')[1]!;
      const number = Number(new RegExp(`${title}(\\d+)`).exec(contents)?.[1]);
      const atMargin = body(pages[number - 1]!).filter(({ from }) => from[0] < 60);
      expect(atMargin.map(({ text }) => squeezed(text))).toContain(title);
    }
  });
});

describe('long blocks', () => {
  const base = () => shipped('verse-cards');

  test('no page starts or ends with a single line of a paragraph', async () => {
    const paragraph = (number: number) => `${`p${number}q `.repeat(25 + ((number * 17) % 70))}\n\n`;
    const template = Array.from({ length: 70 }, (_, number) => paragraph(number)).join('');
    const pages = await pdfOf(withTemplate(base(), template), SIZES['half a4']);
    const lineCounts = pages.flatMap((page) => {
      const lines = new Map(body(page).map(({ from, text }) => [from[1], /p\d+q/.exec(text)?.[0]]));
      const names = [...lines.values()].filter(Boolean);
      return [...new Set(names)].map((name) => names.filter((other) => other === name).length);
    });
    expect(lineCounts.length).toBeGreaterThanOrEqual(70);
    expect(Math.min(...lineCounts)).toBeGreaterThanOrEqual(2);
  });

  test('a table that runs over repeats its header', async () => {
    const rows = Array.from({ length: 100 }, (_, number) => `| row${number}. | x |\n`).join('');
    const pages = await pdfOf(withTemplate(base(), `| Heading | Other |\n| - | - |\n${rows}`));
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) expect(bodyText(page)).toMatch(/^headingotherrow/);
    expect(pages.flatMap((page) => bodyText(page).match(/row\d+/g))).toHaveLength(100);
  });

  test('a word wider than the page is split, and none of it is lost', async () => {
    const [page] = await pdfOf(withTemplate(base(), 'abcdefghij'.repeat(40)));
    expect(bodyText(page!)).toBe('abcdefghij'.repeat(40));
  });
});

describe('the QR code', () => {
  const site = 'https://example.org/games/our-deck/';
  async function scan(frame) {
    const image = sharp(await toPng(frame, { dpi: 110 }));
    const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
  }

  test.each(sweep(DECKS, ['verse-cards']))('is on the back of the %s booklet when the deck has a site', async (id) => {
    expect(await scan((await framesOf(changed(shipped(id), {}, { site }), SIZES['half a4'])).at(-1))).toBe(site);
  });

  test('is on the last full page, with the address spelt out, and nowhere without a site', async () => {
    const [plain, online] = [undefined, site].map((site) => changed(shipped('verse-cards'), {}, { site }));
    expect(await scan((await framesOf(online!)).at(-1))).toBe(site);
    expect(bodyText((await pdfOf(online!)).at(-1)!)).toContain(site);
    expect((await pdfOf(plain!)).map(bodyText).join()).not.toContain('scan');
  });

  test('is refused when the address is too long to scan', async () => {
    const [problem] = await problemsOf(changed(shipped('verse-cards'), {}, { site: site + 'a'.repeat(450) }));
    expect(problem?.message).toContain('too long for a QR code');
  });
});

test('the ink-saving style leaves the cover mostly white', async () => {
  const book = await rulebookOf(shipped('verse-cards'));
  const brightness = async (ink) => {
    const [cover] = book.layOut(SIZES['half a4'], ink);
    return (await sharp(await toPng(cover!, { dpi: 20 })).stats()).channels[0]!.mean;
  };
  expect(255 - (await brightness('saving'))).toBeLessThan((255 - (await brightness('full'))) / 2);
});
