import { create } from 'fontkit';
import { expect, it } from 'vitest';
import { BLACK } from '../../src/layout/colour.js';
import { bundledFont } from '../../src/layout/fonts.js';
import { textLine } from '../../src/layout/paragraph.js';
import { SiteFiles } from '../../src/site/files.js';
import { WebFonts } from '../../src/site/fonts.js';

it('keeps an accent on its letter in letter-spaced text', () => {
  const style = { font: bundledFont('CrimsonPro-Regular'), fill: BLACK, size: 1000, x: 0, y: 0 };
  const placesOf = (tracking: number) => {
    let pen = 0;
    return textLine('x\u0301x', { ...style, tracking })[0]!.glyphs.map(({ advance, offset }) => {
      const place = pen + (offset?.[0] ?? 0);
      pen += advance + 1000 * tracking;
      return Math.round(place);
    });
  };
  const [letter, accent, next] = placesOf(0);
  expect(placesOf(0.1)).toEqual([letter, accent, next! + 100]);
});

it("keeps all of a web font's features for a script that is shaped by them", async () => {
  const featuresFor = async (text: string) => {
    const files = new SiteFiles();
    await new WebFonts([text], files).single(bundledFont('CrimsonPro-Regular'));
    const [, woff2] = [...files.finish()].find(([path]) => path.endsWith('.woff2'))!;
    return (create(woff2 as Buffer) as any).availableFeatures;
  };
  expect(await featuresFor('आदि')).toContain('frac');
  expect(await featuresFor('Señor')).not.toContain('frac');
});
