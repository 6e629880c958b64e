import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { readSvg } from '../../src/layout/svg/read.js';
import { normalise } from '../../src/layout/svg/resvg.js';
import { picturesIn } from '../../src/print/pictures.js';
import { pixelsOf as pixelsOfPicture, printedPixels } from '../../src/print/pixels.js';
import { toPng } from '../../src/print/png.js';
import { svgFileMaker } from '../../src/print/svg.js';
import { filesIn } from '../support/scratch.js';
import { FLAT, frameOf, NOT_FLAT, pixelsApart, symbolOf, TEXTS, textOnPath } from './drawings.js';
import { svgOf } from './strokes.js';
import { pixelsOf, withTemplates } from './support.js';

/** Only Chromium draws these as they are saved. */
const PAST_LIBRSVG = [
  'variables',
  'the cascade',
  'a size in units',
  'percentages',
  'a non-scaling stroke',
  'a faint non-scaling stroke',
  'a glow from off the page',
];
const cardWith = (svg, more = {}, item = "{ art: a, colour: '#f00' }") =>
  withTemplates({
    'art/a.svg': svg,
    'cards.yaml': `colours: { house: '#00f' }\nfaces:\n  front: [${item}]\n`,
    ...more,
  });
const square = (more) => `<rect width="100" height="100" ${more}/>`;

describe('SVG art', () => {
  it.each([...FLAT, ...NOT_FLAT].filter(([name]) => !PAST_LIBRSVG.includes(name)))(
    'is drawn as librsvg draws it: %s',
    async (_, svg) => {
      const expected = await sharp(Buffer.from(svg), { density: svg.includes('0 0 1 1') ? 28_800 : 288 }).toBuffer();
      expect(await pixelsApart(await toPng(frameOf(svg), { dpi: 72 }), expected)).toBeLessThan(10);
    },
  );

  it('stays as shapes if it is flat, and only then', () => {
    const rendered = (all) => all.filter(([, svg]) => picturesIn(frameOf(svg)).length > 0).map(([name]) => name);
    expect(rendered([...FLAT, ...TEXTS])).toEqual([]);
    expect(rendered(NOT_FLAT)).toHaveLength(NOT_FLAT.length);
  });

  it('is rendered at 600 dpi for the size at which it is drawn, and exported without its notes', async () => {
    const frame = frameOf(svgOf('<title>Ann</title><circle id="Ann" r="50" opacity=".5"/>'));
    expect((await printedPixels(picturesIn(frame)[0])).width).toBe(Math.round((200 / 72) * 600));
    expect(await svgFileMaker()(frame)).toMatch(/href="data:image\/png/);
    expect(picturesIn(frame)[0].image.svg).not.toContain('Ann');
  });

  it.each([
    ['currentColor', [255, 0, 0]],
    ['var(--house)', [0, 0, 255]],
    ['var(--house, lime)', [0, 0, 255]],
    ['var(--other, lime)', [0, 255, 0]],
  ])('takes %s from the template, flat or not', async (colour, expected) => {
    const stop = `<stop stop-color="${colour}"/>`;
    const gradient = `<linearGradient id="g">${stop}${stop}</linearGradient>${square('fill="url(#g)"')}`;
    for (const body of [square(`fill="${colour}"`), gradient]) {
      expect((await pixelsOf(cardWith(svgOf(body)).cards[0].front)).at(90, 126)).toEqual(expected);
    }
  });

  it('has a key that follows what is drawn, and nothing else', () => {
    const keyOf = (body) => symbolOf(svgOf(body)).key;
    const styled = (css, note = '') => keyOf(`${note}<style>rect{${css}}</style>${square('')}`);
    expect(styled('fill:red', '<!-- a note -->\n<desc>Ours</desc>')).toBe(styled('fill:red'));
    expect(new Set(['fill:red', 'fill:blue', 'fill:red;rx:9'].map((css) => styled(css))).size).toBe(3);
    const line = (more) => keyOf(`<path d="M0 9H90" stroke="#000" stroke-dasharray="9" ${more}/>`);
    expect(line('stroke-dashoffset="3"')).not.toBe(line(''));
  });

  it('keeps the key that a printed.json of format 1 knows it by', () => {
    const shapes = '<g fill="#C00" transform="rotate(9)"><circle id="c" r="9"/><use href="#c" x="30"/></g>';
    const line = '<path d="M0 0Q9 9 30 0" fill="none" stroke="#c00" stroke-dasharray="3"/>';
    expect(symbolOf(svgOf(shapes + line)).key).toBe('e1bd10ab9c612fa2ad41');
  });
});

describe('the bundled art', () => {
  it('is flat, so that a plain deck needs no renderer', () => {
    const files = filesIn(bundledPath('templates')).filter((file) => /\bart\/.*\.svg$/.test(file));
    const isFlat = (file) =>
      Array.isArray(readSvg(readFileSync(bundledPath('templates', file), 'utf8'), file, () => []).content);
    expect(files.length).toBeGreaterThan(10);
    expect(files.filter((file) => !isFlat(file))).toEqual([]);
  });
});

describe('text in SVG art', () => {
  const text = (style, words = 'Hope') => svgOf(`<text y="50" font-size="40" ${style}>${words}</text>`);

  it("is set in a deck's own font, by its family or as Illustrator names it", () => {
    const file = 'node_modules/@fontsource/noto-serif-thai/files/noto-serif-thai-latin-400-normal.woff';
    const fonts = { 'fonts/any.woff': readFileSync(bundledPath(file)) };
    const shapesOf = (family) => {
      const { cards, diagnostics } = cardWith(text(`font-family="${family}"`), fonts);
      expect(diagnostics).toEqual([]);
      return JSON.stringify(cards[0].front.items).replace(/"key":"\w+"/g, '');
    };
    expect(shapesOf('Noto Serif Thai')).toContain('"C"');
    expect(shapesOf("'NotoSerifThai-Regular', 'Noto Serif Thai'")).toBe(shapesOf('Noto Serif Thai'));
    expect(shapesOf('serif')).not.toBe(shapesOf('Noto Serif Thai'));
  });

  it('follows a path as closely in small units as in large', async () => {
    const [small, large] = [1, 20].map((n) => toPng(frameOf(svgOf(textOnPath(n))), { dpi: 72 }));
    expect(await pixelsApart(await small, await large)).toBe(0);
  });

  it.each([
    [text('font-family="DejaVu Sans, sans-serif"'), 'the font DejaVu Sans, which this deck lacks'],
    [text('font-family="Cinzel" font-style="italic"'), 'Cinzel italic, which this deck has only in other styles'],
    [text('font-family="Crimson Pro"', '望'), '“望”, which the font Crimson Pro lacks'],
    [text('style="text-transform:uppercase"'), 'text-transform'],
  ])('is never set otherwise than it asks: %#', (svg, words) => {
    expect(cardWith(svg).diagnostics).toMatchObject([
      { code: 'bad-art', message: expect.stringContaining(words), hint: expect.stringContaining('outlines') },
    ]);
  });
});

describe('SVG art that cannot be used', () => {
  const doubling = (copy) =>
    Array.from({ length: 30 }, (_, n) => copy(`a${n + 1}`, `#a${n}`)).join('') + square('id="a0"');

  it.each([
    ['<image href="photo.png" width="9" height="9"/>', '`photo.png`, which is outside it'],
    ['<use href="other.svg#a"/>', 'outside it'],
    [square('fill="url(other.svg#a)"'), 'outside it'],
    [`<filter id="f"><feImage href="photo.png"/></filter>${square('filter="url(#f)"')}`, 'outside it'],
    ['<style>@import "house.css";</style>', 'outside it'],
    ['<image href="data:image/svg+xml;base64,PHN2Zy8+" width="9" height="9"/>', 'not a PNG or a JPEG'],
    [square('fill="url(#gone)"'), '`#gone`, which is not in the file'],
    [`<meshgradient id="m"/>${square('fill="url(#m)"')}`, '<meshgradient>'],
    [square('fill="rde"'), '`rde` is not a colour'],
    [square('style="mix-blend-mode:plus-lighter"'), 'plus-lighter'],
    [square('style="clip-path:circle(40%)"'), 'circle(40%)'],
    [
      `<mask id="m">${square('stroke="red" vector-effect="non-scaling-stroke"')}</mask>${square('mask="url(#m)"')}`,
      'non-scaling',
    ],
    [`<clipPath id="c"><text y="50">Hi</text></clipPath>${square('clip-path="url(#c)"')}`, 'used as a clip'],
    ['<flowRoot><flowPara>Hi</flowPara></flowRoot>', '<flowRoot>'],
    ['<foreignObject/>', '<foreignObject>'],
    ['<path d="M0 0L9"/>', 'malformed'],
    ['<g>', 'end tag'],
    [`<pattern id="p">${square('fill="url(#p)"')}</pattern>${square('fill="url(#p)"')}`, 'leads back to itself'],
    [doubling((id, last) => `<g id="${id}"><use href="${last}"/><use href="${last}"/></g>`), '20,000 elements'],
    ['<g>'.repeat(200) + '</g>'.repeat(200), 'nested'],
  ])('is refused: %#', (body, words) => {
    expect(() => symbolOf(svgOf(body))).toThrow(words);
  });

  it.each([
    ['<!ENTITY a SYSTEM "notes.txt">', 'outside it'],
    ['<!ENTITY b "ha"><!ENTITY a "&b;&b;">', 'more than plain text'],
  ])('is refused for the entity %s', (entities, words) => {
    expect(() => symbolOf(`<!DOCTYPE svg [${entities}]>${svgOf('<desc>&a;</desc>')}`)).toThrow(words);
  });

  it('is refused without a size', () => {
    expect(() => symbolOf('<svg width="100%" height="100%"/>')).toThrow('how large');
  });

  it('is refused if a picture inside it is cut short', async () => {
    const png = await sharp(Buffer.from(NOT_FLAT[1][1])).png().toBuffer();
    const href = `data:image/png;base64,${png.toString('base64', 0, 200)}`;
    const [use] = picturesIn(frameOf(svgOf(`<image width="90" height="90" href="${href}"/>`)));
    await expect(pixelsOfPicture(use)).rejects.toThrow();
  });

  it('leaves the library fit for the next file', () => {
    expect(() => normalise('<svg', [])).toThrow('cannot be worked out');
    expect(normalise(svgOf(square('')), [])).toContain('<path');
  });
});
