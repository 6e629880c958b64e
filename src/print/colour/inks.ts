// Colours as the four inks of a press.
import type { ArtSymbol, Colour, FrameItem } from '../../layout/frame.js';

export type Inks = readonly [number, number, number, number];

/** Below this size, the slightest slip between four plates blurs a letter. */
const SMALL_TYPE = 24;
export const BLACK_INK: Inks = [0, 0, 0, 100];

export function totalInk(inks: Inks): number {
  return inks[0] + inks[1] + inks[2] + inks[3];
}

function chroma({ rgb }: Colour): number {
  return Math.max(...rgb) - Math.min(...rgb);
}

export function isGrey(colour: Colour): boolean {
  return chroma(colour) <= 2;
}

/** Text that a reader takes for black, warm and cool blacks included. It prints in black ink, whatever is stated. */
export function isSmallBlackText(colour: Colour, typeSize: number | undefined): boolean {
  if (typeSize === undefined || typeSize >= SMALL_TYPE) return false;
  // The darker it is, the more of a tint goes unseen.
  const brightest = Math.max(...colour.rgb);
  return brightest <= 64 && brightest + chroma(colour) <= 80;
}

/** Visits every colour that is drawn, with the size of type when it is text. A symbol in `seen` is passed over. */
export function eachColour(
  items: readonly FrameItem[],
  visit: (colour: Colour, typeSize?: number) => void,
  seen: Set<ArtSymbol>,
): void {
  for (const item of items) {
    if (item.kind === 'text') visit(item.fill, item.size);
    else if (item.kind === 'group') eachColour(item.items, visit, seen);
    else if (item.kind === 'shape') {
      if (item.fill) visit(item.fill);
      if (item.stroke) visit(item.stroke.colour);
    } else if (item.kind === 'symbol' && !seen.has(item.symbol)) {
      seen.add(item.symbol);
      eachColour(item.symbol.items, visit, seen);
    }
  }
}
