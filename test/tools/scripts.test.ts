// A card in each script, read back by poppler, Ghostscript and qpdf.

import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { plainFont } from '../../src/layout/font-files.js';
import { toPng } from '../../src/print/png.js';
import { layOut } from '../layout/support.js';
import { pdfOf } from '../print/samples.js';
import { scratch } from '../support/scratch.js';
import { deckIn, SAMPLES } from '../support/scripts.js';
import { ghostscript, run } from './tools.js';

/** Of 255, as in raster.test.ts. */
const ALIKE = 64;
const coarse = (image: Buffer) => sharp(image).resize(125, 175, { fit: 'fill' }).removeAlpha().raw().toBuffer();

it('poppler finds no space after a mark that hangs below its letter', async () => {
  const text = 'कुछ के लिये तेरे पुत्र';
  const file = join(scratch(), 'card.pdf');
  writeFileSync(file, await pdfOf([layOut(deckIn({ ...SAMPLES.devanagari, text })).cards[0]!.front]));
  expect(run('pdftotext', file, '-').replace(/\s+/g, ' ')).toContain(text);
});

/** A deck that is set in an .otf file, whose outlines a PDF carries in another way than TrueType's. */
function postScriptFiles() {
  const { resolve } = createRequire(import.meta.url);
  const woff = resolve('@fontsource/opendyslexic/files/opendyslexic-latin-400-normal.woff');
  const otf = plainFont(readFileSync(woff), 0);
  expect(otf.toString('latin1', 0, 4)).toBe('OTTO');
  return { 'templates/cards.yaml': 'fonts:\n  body: Own.otf\n', 'templates/fonts/Own.otf': otf };
}
const english = { language: 'en', title: 'Verses', ref: 'John 11:35', text: 'Jesus wept.', fonts: [] };

it.each(Object.entries({ ...SAMPLES, PostScript: english }))(
  'a PDF in %s is sound, gives its words in order, and looks as the PNG does',
  async (name, sample) => {
    const isPostScript = name === 'PostScript';
    const { front } = layOut(deckIn(sample, isPostScript ? postScriptFiles() : {})).cards[0]!;
    const file = join(scratch(), 'card.pdf');
    writeFileSync(file, await pdfOf([front]));
    run('qpdf', '--check', file);
    expect(run('pdffonts', file).includes('CID Type 0C')).toBe(isPostScript);
    ghostscript('nullpage', `${file}.none`, file);

    const lines = run('pdftotext', file, '-')
      .replace(/\p{Bidi_Control}/gu, '')
      .split('\n');
    const verse = lines.filter((line) => sample.text.includes(line));
    expect(verse.join('').replaceAll(' ', '')).toBe(sample.text.replaceAll(' ', ''));

    run('pdftoppm', '-r', '600', '-singlefile', '-png', file, file);
    const [pdf, png] = await Promise.all([coarse(readFileSync(`${file}.png`)), coarse(await toPng(front))]);
    expect(pdf.reduce((most, value, at) => Math.max(most, Math.abs(value - png[at]!)), 0)).toBeLessThan(ALIKE);
  },
  60_000,
);
