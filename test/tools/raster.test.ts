// poppler draws the PDF and librsvg the PNG, so they agree only if both exporters are right.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import type { Frame, FrameItem } from '../../src/layout/frame.js';
import { linePath, translation } from '../../src/layout/shapes.js';
import { CARD_SIZES, MM } from '../../src/layout/sizes.js';
import { toPng } from '../../src/print/png.js';
import { picture, pixelsOf } from '../print/pictures.js';
import { NAVY, pdfOf, sampleFace, words } from '../print/samples.js';
import { scratch } from '../support/scratch.js';
import { run, shippedDecks } from './tools.js';

const folder = scratch();
const decks = shippedDecks({ size: CARD_SIZES.poker, bleed: 0, ink: 'full' });
/** Of 255. The two renderers place and smooth edges differently, which gives up to about 32. */
const ALIKE = 64;

/** The largest difference anywhere, after both are averaged over squares of half a millimetre. */
async function difference(asPdf: Frame, asPng: Frame = asPdf) {
  writeFileSync(join(folder, 'face.pdf'), await pdfOf([asPdf]));
  run('pdftoppm', '-r', '600', '-singlefile', '-png', join(folder, 'face.pdf'), join(folder, 'face'));
  const coarse = (image: Buffer) => sharp(image).resize(125, 175, { fit: 'fill' }).raw().toBuffer();
  const [pdf, png] = await Promise.all([coarse(readFileSync(join(folder, 'face.png'))), coarse(await toPng(asPng))]);
  return pdf.reduce((most, value, at) => Math.max(most, Math.abs(value - png[at]!)), 0);
}

describe.each(decks)('$id', ({ cards, references }) => {
  // The first card with each back, for a few backs, is one of each design.
  const designs = cards
    .filter(({ backId }, at) => cards.findIndex((card) => card.backId === backId) === at)
    .slice(0, 5);
  const faces = [...designs, cards.at(-1)!, ...references.slice(0, 1)].flatMap(({ front, back }) => [front, back]);

  it('looks the same as a PDF and as a PNG', async () => {
    for (const face of new Set(faces)) expect(await difference(face)).toBeLessThan(ALIKE);
  });

  it('has a plain border of 3 mm, which a cut or a printer may lose', async () => {
    for (const face of new Set(faces)) {
      const { at, width, height } = await pixelsOf(await toPng(face, { dpi: 144 }));
      const [border, colours] = [Math.floor(2 * 3 * MM), new Set<string>()];
      for (let depth = 0; depth < border; depth++) {
        for (let x = 0; x < width; x++) colours.add(`${at(x, depth)}`).add(`${at(x, height - 1 - depth)}`);
        for (let y = 0; y < height; y++) colours.add(`${at(depth, y)}`).add(`${at(width - 1 - depth, y)}`);
      }
      expect([...colours]).toEqual(['255,255,255']);
    }
  });
});

describe('the comparison', () => {
  const face = sampleFace('Sample');

  it('holds for pictures: opaque, see-through and JPEG', async () => {
    const box = (x: number) => ({ x, y: 30, width: 40, height: 60 });
    const pictures = [
      await picture('a.png', 50, '#d02020', box(20)),
      await picture('b.png', 50, '#20d02080', box(70)),
      await picture('c.jpg', 50, '#e0a020', box(120)),
    ];
    expect(await difference({ ...face, items: [...face.items, ...pictures] })).toBeLessThan(ALIKE);
  });

  it('holds for dots, which are dashes of no length, and for a solid line after them', async () => {
    const line = (y: number, dash?: number[]): FrameItem => ({
      kind: 'shape',
      path: linePath(20, y, 160, y),
      stroke: { colour: NAVY, width: 6, cap: 'round', dash },
    });
    expect(await difference({ ...face, items: [line(50, [0, 12]), line(80)] })).toBeLessThan(ALIKE);
  });

  it('notices one changed letter, and a shift of half a millimetre', async () => {
    const saying = (text: string): Frame => ({ ...face, items: words(text, 20, 99, 10) });
    expect(await difference(saying('I am'), saying('I an'))).toBeGreaterThan(ALIKE);
    const shifted: Frame = {
      ...face,
      items: [{ kind: 'group', transform: translation(MM / 2, 0), items: face.items }],
    };
    expect(await difference(face, shifted)).toBeGreaterThan(ALIKE);
  });
});
