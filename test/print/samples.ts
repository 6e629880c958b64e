import { Writable } from 'node:stream';
import { BLACK, parseColour, WHITE } from '../../src/layout/colour.js';
import type { Card, Look } from '../../src/layout/faces.js';
import { bundledFont } from '../../src/layout/fonts.js';
import type { ArtSymbol, Colour, Frame, FrameItem, Rect } from '../../src/layout/frame.js';
import { fitText, textLine } from '../../src/layout/paragraph.js';
import { ellipsePath, inset, rectPath, translation } from '../../src/layout/shapes.js';
import { CARD_SIZES, type Size } from '../../src/layout/sizes.js';
import { ENGLISH } from '../../src/layout/writing.js';
import { type PdfOptions, writePdf } from '../../src/print/pdf.js';
import { preflighter } from '../../src/print/preflight.js';
import type { Target } from '../../src/print/vendors.js';

export const NAVY = parseColour('#1d3557');
export const GOLD = parseColour('#e0b84f');
export const SENTENCE = 'The first office of a waffle is to travel well, AVOID haste, and café crème.';
const font = bundledFont('CrimsonPro-Regular');

export const block = (box: Rect, fill: Colour): FrameItem => ({ kind: 'shape', path: rectPath(box), fill });
export const words = (text: string, x: number, y: number, size = 12, fill = BLACK) =>
  textLine(text, { font, fill, size, x, y });

const square = { x: 0, y: 0, width: 40, height: 40 };
export const RING: ArtSymbol = {
  key: 'ring',
  bounds: square,
  items: [
    { kind: 'shape', path: [...ellipsePath(square), ...ellipsePath(inset(square, 8))], fill: GOLD, evenOdd: true },
  ],
};

/** A face with a white border, a band at its top, a name and a sentence. */
export function sampleFace(name: string, size: Size = CARD_SIZES.poker, bleed = 0): Frame {
  const whole = { x: 0, y: 0, ...size };
  const sentence = fitText([{ text: SENTENCE, font, fill: BLACK }], inset(whole, 24), { size: 14 })!;
  return {
    ...size,
    bleed,
    items: [
      block(inset(whole, -bleed), WHITE),
      block({ ...inset(whole, 10), height: 50 }, NAVY),
      ...words(name, 20, 40, 16, WHITE),
      ...sentence.runs,
      { kind: 'symbol', symbol: RING, transform: translation(size.width - 56, size.height - 56) },
    ],
  };
}

/** Cards `c0`, `c1`… whose faces read `Front0` and `Back0`. With `backs`, they share that many. */
export function sampleCards(count: number, { size = CARD_SIZES.poker as Size, bleed = 0, backs = count } = {}): Card[] {
  const backFaces = Array.from({ length: backs }, (_, index) => sampleFace(`Back${index}`, size, bleed));
  return Array.from({ length: count }, (_, index) => ({
    id: `c${index}`,
    label: `Card ${index}`,
    copies: 1,
    front: sampleFace(`Front${index}`, size, bleed),
    back: backFaces[index % backs]!,
    backId: `b${index % backs}`,
  }));
}

export const LOOK: Look = {
  writing: ENGLISH,
  dark: NAVY,
  accent: GOLD,
  paper: parseColour('#fbf6e9'),
  display: bundledFont('Cinzel-Bold'),
  body: font,
  sans: bundledFont('BarlowSemiCondensed-Medium'),
  emblem: RING,
  panel: (width, height) => ({ width, height, items: [block({ x: 0, y: 0, width, height }, NAVY)] }),
};

export async function collect(write: (sink: Writable) => Promise<void>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await write(
    new Writable({
      write(chunk, _encoding, done) {
        chunks.push(chunk);
        done();
      },
    }),
  );
  return Buffer.concat(chunks);
}

export const pdfOf = (pages: Iterable<Frame>, options: Partial<PdfOptions> = {}) =>
  collect((sink) => writePdf(pages, sink, { title: 'Sample', ...options }));

export async function preflight(cards: readonly Card[], { target }: { target?: Target } = {}) {
  const check = preflighter(target);
  const problems = [];
  for (const card of cards) problems.push(...(await check(card)).map((problem) => ({ ...problem, cardId: card.id })));
  return problems;
}
