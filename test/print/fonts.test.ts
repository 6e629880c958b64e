import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { create } from 'fontkit';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { BLACK } from '../../src/layout/colour.js';
import { bundledFont } from '../../src/layout/fonts.js';
import { textLine } from '../../src/layout/paragraph.js';
import { readPdf, squeezed, textIn } from '../support/pdf.js';
import { scratch } from '../support/scratch.js';
import { pdfOf } from './samples.js';

const FONTS = readdirSync(bundledPath('templates', 'fonts')).flatMap((file) => /^.*(?=\.ttf$)/.exec(file) ?? []);

it.each([
  ['those of the letter table', 'abcdefghijklm NOPQRSTUVWXYZ 0123456789 (¿ñ?) fifty'],
  ['others too', 'Łódź \\ Việt €5 and back to plain'],
])('reads back the letters of a PDF: %s', async (_, text) => {
  const items = textLine(text, { font: bundledFont('CrimsonPro-Regular'), fill: BLACK, size: 10, x: 10, y: 20 });
  const file = join(scratch(), 'letters.pdf');
  writeFileSync(file, await pdfOf([{ width: 400, height: 40, items }]));
  expect(squeezed(textIn((await readPdf(file))[0]!))).toBe(squeezed(text));
});

it.each(FONTS)('has the outline of each letter of %s in its ready subset', (name) => {
  const font = bundledFont(name);
  const ids = font.letters.map(([, id]) => id);
  const subset: any = create(inflateSync(font.subset(ids)));
  expect(ids.length).toBeGreaterThan(80);
  expect(ids.map((_, index) => subset.getGlyph(index + 1).path.toSVG())).toEqual(
    ids.map((id) => font.face.getGlyph(id).path.toSVG()),
  );
});
