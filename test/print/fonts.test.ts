import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
  ['common ones', 'abcdefghijklm NOPQRSTUVWXYZ 0123456789 (¿ñ?) fifty'],
  ['others too', 'Łódź \\ Việt €5 and back to plain'],
])('reads back the letters of a PDF: %s', async (_, text) => {
  const items = textLine(text, { font: bundledFont('CrimsonPro-Regular'), fill: BLACK, size: 10, x: 10, y: 20 });
  const file = join(scratch(), 'letters.pdf');
  writeFileSync(file, await pdfOf([{ width: 400, height: 40, items }]));
  expect(squeezed(textIn((await readPdf(file))[0]!))).toBe(squeezed(text));
});

it.each(FONTS)('has in a subset of %s the outlines asked for, in that order, and no other letter', (name) => {
  const font = bundledFont(name);
  const idsOf = (text) => font.shape(text).glyphs.map(({ id }) => id);
  const ids = idsOf('Señor’s-fifty');
  const outlinesIn = (file, among) => among.map((id) => (create(file) as any).getGlyph(id).path.toSVG());
  const wanted = [...new Set([0, ...ids])];
  const data = Buffer.from(font.subset(wanted).data);
  expect(outlinesIn(data, [...wanted.keys()])).toEqual(outlinesIn(readFileSync(font.resource.file), wanted));
  const all = [...Array((create(data) as any).numGlyphs).keys()];
  expect(outlinesIn(data, all)).not.toContain(outlinesIn(readFileSync(font.resource.file), idsOf('B'))[0]);
});
