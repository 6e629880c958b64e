import { WHITE } from '../../layout/colour.js';
import type { Frame, FrameItem, Matrix } from '../../layout/frame.js';
import { multiply, place, rectPath, rotation, scaling, transformPoint, translation } from '../../layout/shapes.js';
import { type Pile, type ShownCard, words } from '../document.js';
import type { Setting } from './setting.js';
import { heightOf, stacked } from './slice.js';
import { setText } from './text.js';

// Lengths here are in card widths.
const STEP: Readonly<Record<Pile['spread'], number>> = { row: 1.06, stack: 0.31, fan: 0.27 };
const DEGREES_APART = 5;
const LIFT = 0.12;
const CORNER = 0.05;

export interface Arrangement {
  readonly width: number;
  readonly height: number;
  readonly cards: readonly { readonly card: ShownCard; readonly face: Frame; readonly at: Matrix }[];
}

/** Where each card of a pile lies. */
export function arrange({ cards, spread }: Pile, setting: Setting): Arrangement {
  let left = 0;
  const placed = cards.flatMap((card, index) => {
    const face = setting.cards.get(card.id)?.[card.side];
    if (!face) return [];
    const tall = face.height / face.width;
    // A fan turns about a point far below it, so that the top corners come `STEP.fan` apart.
    const pivot = STEP.fan / Math.sin((DEGREES_APART * Math.PI) / 180);
    const at =
      spread === 'fan'
        ? rotation((index - (cards.length - 1) / 2) * DEGREES_APART, 0.5, pivot + tall / 4)
        : translation(left, card.picked && spread === 'stack' ? -LIFT : 0);
    // A card with a note is left uncovered, so that the note has something to stand under.
    left += card.note ? STEP.row : STEP[spread];
    const corners = [0, 1].flatMap((x) => [0, tall].map((y) => transformPoint(at, x, y)));
    return [{ card, face, at, corners }];
  });
  const corners = placed.flatMap((card) => card.corners);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    width: Math.max(...xs) - x,
    height: Math.max(...ys) - y,
    cards: placed.map(({ card, face, at }) => ({ card, face, at: multiply(translation(-x, -y), at) })),
  };
}

export interface DrawnPile {
  readonly items: FrameItem[];
  /** Of the notes under the cards. */
  readonly notesHeight: number;
}

/** Draws the cards `cardWidth` points wide, from the top left corner `x`, `y`. */
export function drawPile(
  { cards, height }: Arrangement,
  { x, y, cardWidth, line }: { x: number; y: number; cardWidth: number; line: number },
  setting: Setting,
): DrawnPile {
  const { colours, voices, em } = setting;
  const items: FrameItem[] = [];
  let notesHeight = 0;
  for (const { card, face, at } of cards) {
    const scale = cardWidth / face.width;
    const transform = multiply(multiply([cardWidth, 0, 0, cardWidth, x, y], at), scaling(1 / face.width));
    const path = rectPath({ x: 0, y: 0, width: face.width, height: face.height }, CORNER * face.width);
    const stroke = card.picked
      ? { colour: colours.dark, width: 1.5 / scale }
      : { colour: colours.quiet, width: 0.4 / scale };
    const drawing: FrameItem[] = [
      { kind: 'shape', path, fill: WHITE },
      place(face, scaling(1)),
      { kind: 'shape', path, stroke },
    ];
    items.push({ kind: 'group', transform, items: drawing });
    if (card.note === undefined) continue;
    const column = { x: transform[4] - 0.04 * cardWidth, width: 1.08 * cardWidth };
    const note = [words(card.note, line, { bold: card.picked })];
    const lines = setText(note, { voice: voices.caption, column, line, align: 'centre' }, setting);
    items.push(...stacked(lines, y + height * cardWidth + 0.25 * em));
    notesHeight = Math.max(notesHeight, heightOf(lines) + 0.25 * em);
  }
  return { items, notesHeight };
}
