// How a face that is written for one size of card is drawn on another.
import type { CardSize } from '../../core/card-size.js';
import { type CardShape, isTall, measuresOf, type Size, shapeOf } from '../sizes.js';

/** A card may be this much narrower, as bridge is than poker, and keep its type and art. Its boxes close up. */
const NARROWEST = 0.9;

/** For a template's conditions. A tall card is upright too. */
export function shapeFields(card: Size): Record<CardShape | 'tall', boolean> {
  const shape = shapeOf(card);
  return { upright: shape === 'upright', square: shape === 'square', wide: shape === 'wide', tall: isTall(card) };
}

/** What a face's lengths are multiplied by. Of the sizes that it is written for, the one of the card's shape counts. */
export function scaleFor(card: Size, writtenFor: readonly CardSize[] = []): number {
  const sizes = writtenFor.map(measuresOf);
  const written = sizes.find((size) => shapeOf(size) === shapeOf(card)) ?? sizes[0] ?? measuresOf('poker');
  const [across, down] = [card.width / written.width, card.height / written.height];
  return Math.min(down, across >= 1 ? across : Math.min(1, across / NARROWEST));
}

/** Type that a small card has scaled down stops at `least` points, or at its written size if that is less. */
export function keptLegible(size: number, least: number, scale: number): number {
  return scale < 1 ? Math.max(size, Math.min(least, size / scale)) : size;
}
