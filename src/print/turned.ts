import { memoizeWeakly } from '../core/memoize.js';
import type { Card } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { placementMatrix } from './imposition.js';

/**
 * Cards for a shop that takes them the other way up. Fronts and backs take opposite quarter turns, so that the top of
 * the back meets the top of the front.
 */
export function turnedCards(cards: readonly Card[]): Card[] {
  const backOf = memoizeWeakly((back: Frame) => turned(back, 'left'));
  return cards.map((card) => ({ ...card, front: turned(card.front, 'right'), back: backOf(card.back) }));
}

function turned(face: Frame, heading: 'left' | 'right'): Frame {
  const size = { width: face.height, height: face.width };
  const transform = placementMatrix({ x: 0, y: 0, ...size, heading });
  return { ...face, ...size, items: [{ kind: 'group', transform, items: face.items }] };
}
