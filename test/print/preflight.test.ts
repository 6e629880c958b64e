import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseColour, WHITE } from '../../src/layout/colour.js';
import type { FrameItem } from '../../src/layout/frame.js';
import { rectPath, scaling, translation } from '../../src/layout/shapes.js';
import { CARD_SIZES } from '../../src/layout/sizes.js';
import { totalInk } from '../../src/print/colour/inks.js';
import { separate } from '../../src/print/colour/separation.js';
import type { Target } from '../../src/print/vendors.js';
import { picture } from './pictures.js';
import { block, NAVY, preflight, RING, sampleCards, words } from './samples.js';

const WHOLE = { x: 0, y: 0, ...CARD_SIZES.poker };
const INCH_SQUARE = { x: 20, y: 20, width: 72, height: 72 };
const problemsOf = (items: FrameItem[], target?: Target) =>
  preflight([{ ...sampleCards(1)[0]!, front: { ...CARD_SIZES.poker, items } }], { target });
const found = async (items: FrameItem[], target?: Target) =>
  (await problemsOf(items, target)).map(({ severity, code }) => `${severity} ${code}`);

describe('preflight', () => {
  it.each([undefined, 'mpc', 'gamecrafter', 'drivethru', 'tts'] as const)(
    'passes sound cards for %s',
    async (target) => {
      expect(await preflight(sampleCards(2), { target })).toEqual([]);
    },
  );

  it('refuses text near the edge, at home as for a shop, and names the card', async () => {
    expect(await found(words('Near', 5, 100))).toEqual(['error text-outside-safe-zone']);
    expect(await found(words('Near', 9, 100), 'gamecrafter')).toEqual([]);
    expect(await found(words('Past', 170, 100))).toEqual(['error text-outside-safe-zone']);
    expect(await problemsOf(words('Near', 50, 248), 'mpc')).toMatchObject([
      {
        severity: 'error',
        cardId: 'c0',
        message: expect.stringMatching(/^The front of Card 0 has "Near" 1\.\d mm from/),
      },
    ]);
  });

  it('measures type at the size that it is printed', async () => {
    expect(await found(words('Small', 50, 100, 6))).toEqual([]);
    const halved: FrameItem = { kind: 'group', transform: scaling(0.5), items: words('Small', 50, 100, 11) };
    expect(await found([halved])).toEqual(['warning type-too-small']);
  });

  it('measures contrast against what really lies beneath', async () => {
    const white = words('Hi', 45, 62, 10, WHITE);
    const clipped: FrameItem = { kind: 'group', clip: rectPath({ ...WHOLE, width: 20 }), items: [block(WHOLE, NAVY)] };
    const ring: FrameItem = { kind: 'symbol', symbol: RING, transform: translation(30, 40) };
    expect(await found([block(WHOLE, NAVY), ...white])).toEqual([]);
    expect(await found([block(WHOLE, NAVY), ring, ...white]), 'in the hole of the ring').toEqual([]);
    expect(await found([await picture('dark.png', 300, '#222222', INCH_SQUARE), ...white])).toEqual([]);
    const pale = await picture('pale.png', 300, '#eeeeee', INCH_SQUARE);
    expect(await found([pale, ...white])).toEqual(['warning low-contrast']);
    for (const beneath of [[], [clipped]]) expect(await found([...beneath, ...white])).toEqual(['error text-unseen']);
  });

  it('refuses text of the colour of its ground, even after faint text, but not on its own shadow', async () => {
    const white = words('Hi', 45, 62, 10, WHITE);
    expect(await found([...words('Faint', 45, 99, 10, parseColour('#ddd')), ...white])).toEqual(['error text-unseen']);
    expect(await found([...words('Hi', 45.5, 62.5, 10), ...white])).toEqual(['warning low-contrast']);
  });

  it('asks less contrast of large type', async () => {
    const grey = parseColour('#888888');
    expect([await found(words('Hi', 50, 99, 18, grey)), await found(words('Hi', 50, 99, 17, grey))]).toEqual([
      [],
      ['warning low-contrast'],
    ]);
  });

  it('refuses stated inks over the limit, where there is one', async () => {
    const inked = (black: number) => [block(WHOLE, { rgb: [9, 9, 40], cmyk: [80, 70, 0, black] })];
    expect(await found(inked(90), 'drivethru')).toEqual([]);
    expect(await found(inked(91), 'drivethru')).toEqual(['error too-much-ink']);
    expect(await found(inked(91), 'mpc')).toEqual([]);
  });

  it('finds a picture that is coarse or damaged', async () => {
    const coarse = await picture('coarse.jpg', 100, '#336699', INCH_SQUARE);
    expect(await problemsOf([coarse], 'mpc')).toMatchObject([
      { code: 'picture-low-resolution', hint: expect.stringContaining('300 × 300') },
    ]);
    expect(await found([coarse], 'tts')).toEqual([]);
    const veil = await picture('veil.png', 300, '#33669980', INCH_SQUARE);
    expect(await found([veil], 'drivethru')).toEqual([]);
    writeFileSync(veil.image.file, 'not a picture');
    expect(await found([{ ...veil, image: { ...veil.image, hash: 'changed' } }])).toEqual(['error picture-unreadable']);
  });

  it('reports a shared back once', async () => {
    const back = { ...CARD_SIZES.poker, items: words('Tiny', 50, 100, 4) };
    const cards = sampleCards(5, { backs: 1 }).map((card) => ({ ...card, back }));
    expect(await preflight(cards)).toMatchObject([{ cardId: 'c0', values: { side: 'back' }, code: 'type-too-small' }]);
  });
});

describe('inks', () => {
  async function separator(colours, inkLimit) {
    const face = { ...CARD_SIZES.poker, items: colours.map((colour) => block(INCH_SQUARE, colour)) };
    return (await separate([face], { inkLimit })).inksOf;
  }

  it('stay within the limit for any colour', async () => {
    const colours = Array.from({ length: 4096 }, (_, at) => parseColour(`#${at.toString(16).padStart(3, '0')}`));
    const inksOf = await separator(colours, 200);
    expect(Math.max(...colours.map((colour) => totalInk(inksOf(colour))))).toSatisfy(
      (most: number) => most > 190 && most <= 200,
    );
  });

  it('are black alone for small text that reads as black, and as stated otherwise', async () => {
    const [warm, cool] = [parseColour('#2b2118'), parseColour('#10282e')];
    const stated = { ...NAVY, cmyk: [100, 70, 10, 30] as const };
    const inksOf = await separator([warm, cool, stated], 240);
    expect([inksOf(warm, 10), inksOf(cool, 10)]).toEqual(Array(2).fill([0, 0, 0, 100]));
    expect(inksOf(cool)[0]).toBeGreaterThan(30);
    expect(inksOf(stated, 10)).toEqual([100, 70, 10, 30]);
  });
});
