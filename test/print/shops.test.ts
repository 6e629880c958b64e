import { parseXml } from '@rgrove/parse-xml';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import type { Card } from '../../src/layout/faces.js';
import { inset } from '../../src/layout/shapes.js';
import { CARD_SIZES, measuresOf } from '../../src/layout/sizes.js';
import { toPng } from '../../src/print/png.js';
import { toSvg } from '../../src/print/svg.js';
import { vendorFiles } from '../../src/print/vendor-files.js';
import { productOf } from '../../src/print/vendors.js';
import { picture, pixelsOf } from './pictures.js';
import { block, GOLD, NAVY, sampleCards, sampleFace, words } from './samples.js';

const POKER = { x: 0, y: 0, ...CARD_SIZES.poker };

async function filesFor(target, cards: Card[], options = {}) {
  const files: Record<string, any> = {};
  for await (const { path, data } of vendorFiles(target, cards, { title: 'Sample', ...options })) files[path] = data;
  return files;
}

describe('pictures for print shops', () => {
  it.each([
    ['mpc', 'poker', 822, 1122, 36],
    ['mpc', 'bridge', 747, 1122, 36],
    ['mpc', 'large', 1122, 1572, 36],
    ['mpc', 'tarot', 897, 1497, 36],
    ['mpc', 'square', 822, 822, 36],
    ['mpc', 'mini', 597, 822, 36],
    ['mpc', 'business', 1122, 672, 36],
    ['gamecrafter', 'tarot', 900, 1500, 37.5],
    ['gamecrafter', 'square', 825, 825, 37.5],
    ['gamecrafter', 'mini', 600, 825, 37.5],
    ['gamecrafter', 'business', 675, 1125, 37.5],
    ['gamecrafter', '3.5x5.5in', 1125, 1725, 37.5],
    ['gamecrafter', 'poker', 825, 1125, 37.5],
    ['gamecrafter', 'bridge', 750, 1125, 37.5],
  ] as const)(
    'for %s, %s, are %i by %i at 300 dpi with %f pixels of real bleed',
    async (target, name, width, height, edge) => {
      const product = productOf(target, name);
      const [size, bleed] = [measuresOf(product.size), product.bleed];
      const trim = { x: 0, y: 0, ...size };
      const face = { ...size, bleed, items: [block(inset(trim, -bleed), GOLD), block(trim, NAVY)] };
      const png = (await filesFor(target, [{ ...sampleCards(1)[0]!, front: face, back: face }]))['fronts/001-c0.png'];
      expect(await sharp(png).metadata()).toMatchObject({ width, height, density: 300, channels: 3, space: 'srgb' });
      const { at } = await pixelsOf(png);
      const [outside, inside] = [Math.floor(edge) - 1, Math.ceil(edge)];
      const corners = (by: number) => [at(by, by), at(width - 1 - by, height - 1 - by)];
      expect([...corners(0), ...corners(outside)]).toEqual(Array(4).fill(GOLD.rgb));
      expect(corners(inside)).toEqual(Array(2).fill(NAVY.rgb));
    },
  );

  it('are not offered in a size whose figures are unknown', () => {
    expect(() => productOf('gamecrafter', 'large')).toThrow('has no large cards');
    expect(() => productOf('drivethru', 'bridge')).toThrow('has no bridge cards');
  });

  it('have safe names in deck order, each back once, a list that pairs them, and the same bytes every time', async () => {
    const ids = ['Zoë', '../a, "b"', 'Ps.23.1'];
    const deck = () =>
      sampleCards(3, { bleed: 9, backs: 2 }).map((card, at) => ({ ...card, id: ids[at]!, copies: at + 1 }));
    const files = await filesFor('gamecrafter', deck());
    const rows = [
      ['fronts/001-Zoe.png', 'backs/001-b0.png', '1'],
      ['fronts/002-a-b.png', 'backs/002-b1.png', '2'],
      ['fronts/003-Ps-23-1.png', 'backs/001-b0.png', '3'],
    ];
    expect(files['cards.csv'].split('\r\n')).toEqual(['front,back,copies', ...rows.map(String), '']);
    expect(new Set(Object.keys(files))).toEqual(new Set(['cards.csv', ...rows.flatMap((row) => row.slice(0, 2))]));
    for (const [path, data] of Object.entries(await filesFor('gamecrafter', deck()))) {
      expect(Buffer.from(data).equals(Buffer.from(files[path]))).toBe(true);
    }
  });
});

describe('Tabletop Simulator', () => {
  const flat = (rgb: [number, number, number]) => ({ ...CARD_SIZES.poker, items: [block(POKER, { rgb })] });
  /** The red of each face says which it is. */
  const coded = (count: number, backOf: (index: number) => number): Card[] =>
    Array.from({ length: count }, (_, index) => ({
      id: `${index}`,
      label: `${index}`,
      copies: index === 1 ? 2 : 1,
      front: flat([index, 0, 0]),
      back: flat([backOf(index), 99, 0]),
      backId: `${backOf(index)}`,
    }));

  it('finds each card and its back where the saved object says, over several sheets', async () => {
    const backOf = (index: number) => (index < 70 ? 5 : index);
    const files = await filesFor('tts', coded(73, backOf), { addressOf: (path) => `https://example.org/${path}` });
    const [deck, ...others] = JSON.parse(files['deck.json']).ObjectStates;
    expect(others).toEqual([]);
    expect(deck.ContainedObjects.map(({ CardID }) => CardID)).toEqual(deck.DeckIDs);
    expect(deck.DeckIDs).toHaveLength(74);
    const sheets = {};
    for (const path of Object.keys(files).filter((name) => name.endsWith('.png'))) {
      const sheet = await pixelsOf(files[path]);
      expect(Math.max(sheet.width, sheet.height)).toBeLessThanOrEqual(4096);
      sheets[`https://example.org/${path}`] = sheet;
    }
    expect(sheets['https://example.org/fronts-1.png']).toMatchObject({ width: 4090, height: 7 * 573 });
    for (const { CardID, Nickname } of deck.ContainedObjects) {
      const { FaceURL, BackURL, NumWidth, NumHeight, UniqueBack, BackIsHidden } =
        deck.CustomDeck[Math.floor(CardID / 100)];
      const [column, row] = [(CardID % 100) % NumWidth, Math.floor((CardID % 100) / NumWidth)];
      const cell = ({ at, width, height }) => [
        at((column * width) / NumWidth, (row * height) / NumHeight),
        at(((column + 1) * width) / NumWidth - 1, ((row + 1) * height) / NumHeight - 1),
      ];
      expect(cell(sheets[FaceURL])).toEqual(Array(2).fill([Number(Nickname), 0, 0]));
      expect(cell(sheets[BackURL])).toEqual(Array(2).fill([backOf(Number(Nickname)), 99, 0]));
      expect([UniqueBack, BackIsHidden]).toEqual([CardID >= 200, true]);
    }
  });

  it('sets piles side by side, and a pile of one is a card', async () => {
    const files = await filesFor(
      'tts',
      coded(4, () => 0),
      { pileOf: ({ id }) => (id === '2' ? 'lone' : 'rest') },
    );
    expect(JSON.parse(files['deck.json']).ObjectStates).toMatchObject([
      { Name: 'DeckCustom', DeckIDs: [100, 101, 101, 102], Transform: { posX: -1.5 } },
      { Name: 'Card', CardID: 200, CustomDeck: { 2: { FaceURL: 'fronts-2.png' } }, Transform: { posX: 1.5 } },
    ]);
  });
});

describe('SVG and PNG', () => {
  it('draw text as outlines, and keep markup in it as text', () => {
    const text = '<script>"a" & $& b</script>';
    const svg = toSvg({ ...CARD_SIZES.poker, items: words(text, 10, 20) });
    expect(parseXml(svg).root!.attributes).toMatchObject({ 'aria-label': text, width: '180pt', height: '252pt' });
    expect(svg).not.toMatch(/<text|<script|font-family/);
  });

  it('show a see-through picture over what lies beneath, on white paper', async () => {
    const veil = await picture('veil.png', 8, '#ff000080', { ...POKER, height: 100 });
    const { at } = await pixelsOf(await toPng({ ...CARD_SIZES.poker, items: [veil] }, { dpi: 72 }));
    expect([at(90, 50), at(90, 200)]).toEqual([
      [255, expect.closeTo(127, -1), expect.closeTo(127, -1)],
      [255, 255, 255],
    ]);
  });

  it('refuse to invent a bleed', () => expect(toPng(sampleFace('a'), { bleed: 9 })).rejects.toThrow('less bleed'));
});
