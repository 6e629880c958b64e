// Chromium draws each file as it was saved, and versedeck draws the frame that it made of it.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { toPng } from '../../src/print/png.js';
import { FLAT, frameOf, NOT_FLAT, pixelsApart, SIDE, TEXTS } from '../layout/drawings.js';
import { openPage } from './chromium.js';

const FONTS = [
  ['Cinzel', 'Cinzel-Bold', 'font-weight:700'],
  ['Crimson Pro', 'CrimsonPro-Italic', 'font-style:italic'],
  ['Crimson Pro', 'CrimsonPro-Bold', 'font-weight:700'],
  ['Barlow Semi Condensed', 'BarlowSemiCondensed-Regular', ''],
].map(([family, file, style]) => {
  const data = readFileSync(bundledPath('templates', 'fonts', `${file}.ttf`), 'base64');
  return `@font-face{font-family:'${family}';src:url(data:font/ttf;base64,${data});${style}}`;
});

it('draws SVG art as Chromium does', async () => {
  const page = await openPage({ viewport: { width: SIDE, height: SIDE } });
  const unlike = [];
  for (const [name, svg] of [...FLAT, ...NOT_FLAT, ...TEXTS]) {
    const withFonts = svg.replace('<text', `<style>${FONTS.join('')}</style><text text-rendering="geometricPrecision"`);
    const address = `data:image/svg+xml;base64,${Buffer.from(withFonts).toString('base64')}`;
    await page.setContent(`<body style="margin:0"><img width="${SIDE}" height="${SIDE}" src="${address}">`);
    const apart = await pixelsApart(await page.screenshot(), await toPng(frameOf(svg), { dpi: 72 }));
    if (apart > 10) unlike.push([name, apart]);
  }
  expect(unlike).toEqual([]);
}, 120_000);
