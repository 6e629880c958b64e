// The height that lines need. Templates are drawn for Latin, and other scripts reach further up and down.
import type { Piece } from './pieces.js';
import { isSimple, scriptOf } from './scripts.js';

/** In ems. */
export interface LineRoom {
  /** What a box must leave above its first baseline, and below its last. */
  readonly above: number;
  readonly below: number;
  /** From baseline to baseline. */
  readonly leading: number;
}

/** How far Latin reaches past its capitals and its baseline, and so out of its box. Any script may do as much. */
const OVERHANG = { above: 0.12, below: 0.22 };
/** Between the ink of two lines. Square letters all reach the same height, and so need more. */
const CLEARANCE = { usual: 0.06, square: 0.35 };

/** At least what is asked for, and so much more that no two lines of these pieces can touch. */
export function lineRoomOf(pieces: Iterable<Piece>, capHeight: number, leading: number): LineRoom {
  let [top, bottom, clearance] = [0, 0, 0];
  for (const { text, font, glyphs, span } of pieces) {
    if (isSimple(text)) continue;
    const scale = (span.scale ?? 1) / 1000;
    for (const { id, offset: [, up] = [0, 0] } of glyphs) {
      const { minY, maxY } = font.bounds(id);
      top = Math.max(top, (up + maxY) * scale);
      bottom = Math.max(bottom, -(up + minY) * scale);
    }
    clearance = Math.max(clearance, scriptOf(text)?.isSquare ? CLEARANCE.square : CLEARANCE.usual);
  }
  if (clearance === 0) return { above: capHeight, below: 0, leading };
  const height = Math.max(top, capHeight + OVERHANG.above) + Math.max(bottom, OVERHANG.below);
  return {
    above: Math.max(capHeight, top - OVERHANG.above),
    below: Math.max(0, bottom - OVERHANG.below),
    leading: Math.max(leading, height + clearance),
  };
}
