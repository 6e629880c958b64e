import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { build } from '../../src/pipeline/build.js';
import { exportDecks } from '../../src/pipeline/export.js';
import { site } from '../../src/pipeline/site.js';
import { picturesIn } from '../../src/print/pictures.js';
import { barePicture } from '../../src/print/pixels.js';
import { toPng } from '../../src/print/png.js';
import { svgFileMaker } from '../../src/print/svg.js';
import { layOut } from '../layout/support.js';
import { filesIn, scratch, verseDeck, writeFiles } from '../support/scratch.js';
import { CORNERS, cornersOf, photograph, SECRET, storedPixels } from './photographs.js';
import { preflight } from './samples.js';

const UPRIGHT = Object.keys(CORNERS);

function deckWith(templates: Record<string, string | Buffer>) {
  const folder = scratch(verseDeck(['John 11:35'], '.'));
  writeFiles(join(folder, 'templates'), templates);
  return folder;
}

describe.each(['png', 'jpeg'] as const)('a %s', (format) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'with orientation %i is upright, in shape and sharp enough',
    async (orientation) => {
      const { cards } = layOut(
        deckWith({
          'cards.yaml': `faces:\n  front: [{ picture: a.${format}, left: 0, top: 0, width: 1in, height: 2in }]`,
          [`pictures/a.${format}`]: await photograph(format, orientation),
        }),
      );
      const frame = { ...cards[0]!.front, width: 72, height: 144 };
      expect(picturesIn(frame)).toMatchObject([{ width: expect.closeTo(72), height: expect.closeTo(144) }]);
      expect(await preflight(cards)).toEqual([]);
      expect(await cornersOf(await toPng(frame, { dpi: 72 }))).toEqual(UPRIGHT);
      expect(await cornersOf(Buffer.from(await svgFileMaker()(frame)))).toEqual(UPRIGHT);
    },
  );
});

describe("a picture's metadata", () => {
  /** A file, and all that is deflated or in base 64 within it. */
  function layersOf(bytes: Buffer): Buffer[] {
    const text = bytes.toString('latin1');
    const streams = [...text.matchAll(/stream\r?\n(?=[\x68\x78])/g)].map((start) => {
      try {
        return inflateSync(bytes.subarray(start.index + start[0].length));
      } catch {
        return Buffer.alloc(0);
      }
    });
    const inlined = [...text.matchAll(/base64,([\w+/=]+)/g)].map(([, data]) => Buffer.from(data!, 'base64'));
    return [bytes, ...streams, ...inlined];
  }

  it('is in no output, nor is that of SVG art', async () => {
    const items = '[{ picture: a.png, right: 50% }, { picture: b.jpg, left: 50% }, { art: logo, height: 9pt }]';
    const notes = `<!-- ${SECRET} --><title>${SECRET}</title><metadata>${SECRET}</metadata>`;
    const deck = deckWith({
      'cards.yaml': `look: { emblem: logo }\nfaces:\n  front: ${items}\n  panel: ${items}`,
      'art/logo.svg': `<svg viewBox="0 0 9 9">${notes}<circle r="9" id="${SECRET}"/></svg>`,
      'pictures/a.png': await photograph('png'),
      'pictures/b.jpg': await photograph('jpeg'),
    });
    const out = scratch();
    const results = [
      await build(deck, { out: join(out, 'home'), paper: 'a4' }),
      await build(deck, { out: join(out, 'press'), for: 'drivethru' }),
      await build(deck, { out: join(out, 'shop'), for: 'mpc', only: 'cards' }),
      await exportDecks(deck, { out: join(out, 'svg'), format: 'svg' }),
      await site(deck, { out: join(out, 'site') }),
    ];
    expect(results.filter(({ ok }) => !ok)).toEqual([]);
    const leaks = (name: string) => layersOf(readFileSync(join(out, name))).some((layer) => layer.includes(SECRET));
    expect(filesIn(out).filter(leaks)).toEqual([]);
  });

  it.each([
    ['Display P3 JPEG', storedPixels().withIccProfile('p3').jpeg({ quality: 100 }), 4],
    ['Display P3 PNG of 16 bits', storedPixels().toColourspace('rgb16').withIccProfile('p3').png(), 4],
    // Inks cannot reach these colours, but a file that was read inverted would be off by over 150.
    ['CMYK JPEG', storedPixels().withIccProfile('cmyk').toColourspace('cmyk').jpeg(), 80],
  ])('goes from a %s without changing its colours', async (_, saved, tolerance) => {
    const { cards } = layOut(
      deckWith({
        'cards.yaml': 'faces:\n  front: [{ picture: a, height: 1in }]',
        'pictures/a': await saved.toBuffer(),
      }),
    );
    const { data } = await barePicture(picturesIn(cards[0]!.front)[0]!);
    expect(await sharp(data).metadata()).toMatchObject({ space: 'srgb', hasProfile: false });
    expect(await cornersOf(data, tolerance)).toEqual(UPRIGHT);
  });
});

it('stores a large photograph once, with the pixels that its printed size needs', async () => {
  const large = await sharp(await storedPixels().png().toBuffer())
    .resize(2400, 4800)
    .jpeg()
    .toBuffer();
  const item = '[{ picture: a.jpg, width: 1in, height: 1in, fit: cover }]';
  const deck = deckWith({ 'cards.yaml': `faces: { front: ${item}, plain-back: ${item} }`, 'pictures/a.jpg': large });
  const out = scratch();
  expect((await build(deck, { out, paper: 'a4', only: 'cards' })).ok).toBe(true);
  const pdf = readFileSync(join(out, filesIn(out).find((name) => name.endsWith('cards-a4.pdf'))!), 'latin1');
  expect(pdf.match(/\/(?:Width|Height) \d+/g)).toEqual(['/Width 300', '/Height 300']);
});
