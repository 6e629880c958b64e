// poppler draws what the PDFs hold of pictures and of art.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import type { Frame } from '../../src/layout/frame.js';
import { pressFaces, writePressPdf } from '../../src/print/press.js';
import { VENDORS } from '../../src/print/vendors.js';
import { artFrame, STROKES, svgOf } from '../layout/strokes.js';
import { CORNERS, cornersOf, photograph } from '../print/photographs.js';
import { collect, pdfOf, sampleCards } from '../print/samples.js';
import { scratch } from '../support/scratch.js';
import { run } from './tools.js';

const folder = scratch();

function rendered(pdf: Buffer, dpi: number) {
  writeFileSync(join(folder, 'page.pdf'), pdf);
  run('pdftoppm', '-r', `${dpi}`, '-singlefile', '-png', join(folder, 'page.pdf'), join(folder, 'page'));
  return readFileSync(join(folder, 'page.png'));
}

describe.each(['png', 'jpeg'] as const)('a %s', (format) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('with orientation %i is upright at home and on a press', async (orientation) => {
    const file = join(folder, `${orientation}.${format}`);
    writeFileSync(file, await photograph(format, orientation));
    const box = { x: -9, y: -9, width: 90, height: 180 };
    const face: Frame = {
      width: 72,
      height: 162,
      bleed: 9,
      items: [{ kind: 'picture', box, image: { file, hash: file } }],
    };
    expect(await cornersOf(rendered(await pdfOf([face]), 72))).toEqual(Object.keys(CORNERS));
    const cards = [{ ...sampleCards(1)[0]!, front: face, back: face }];
    const press = await collect((sink) =>
      writePressPdf(pressFaces(cards), sink, { title: 'T', vendor: VENDORS.drivethru }),
    );
    expect(await cornersOf(rendered(press, 72), 70)).toEqual(Object.keys(CORNERS));
  });
});

it.each(STROKES)('draws %s in a PDF as the SVG file shows it', async (property, shape) => {
  const body = shape.replace('/>', ` ${property}/>`);
  const coarse = (file: Buffer) => sharp(file).flatten({ background: 'white' }).resize(50, 50).raw().toBuffer();
  const [pdf, svg] = [
    await coarse(rendered(await pdfOf([artFrame(body)]), 576)),
    await coarse(
      await sharp(Buffer.from(svgOf(body)))
        .png()
        .toBuffer(),
    ),
  ];
  expect(pdf.reduce((most, value, at) => Math.max(most, Math.abs(value - svg[at]!)), 0)).toBeLessThan(48);
});
