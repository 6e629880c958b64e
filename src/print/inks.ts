// Colours as the four inks of a press.
import type { ArtSymbol, Colour, FrameItem } from '../layout/frame.js';
import { loadSharp } from './pictures.js';

export type Inks = readonly [number, number, number, number];

/** Below this size, the slightest slip between four plates blurs a letter. */
const SMALL_TYPE = 24;
const BLACK_INK: Inks = [0, 0, 0, 100];

export function totalInk(inks: Inks): number {
  return inks[0] + inks[1] + inks[2] + inks[3];
}

function chroma({ rgb }: Colour): number {
  return Math.max(...rgb) - Math.min(...rgb);
}

/** Text that a reader takes for black, warm and cool blacks included. It prints in black ink, whatever is stated. */
export function isSmallBlackText(colour: Colour, typeSize: number | undefined): boolean {
  if (typeSize === undefined || typeSize >= SMALL_TYPE) return false;
  // The darker it is, the more of a tint goes unseen.
  const brightest = Math.max(...colour.rgb);
  return brightest <= 64 && brightest + chroma(colour) <= 80;
}

/** Converts RGB pixels to CMYK through sharp's press profile, with no pixel over `limit` per cent of ink. */
export async function toCmyk(rgb: Buffer, width: number, height: number, limit: number): Promise<Buffer> {
  const sharp = await loadSharp();
  const source = sharp(rgb, { raw: { width, height, channels: 3 } });
  const inks = await source.withIccProfile('cmyk').toColourspace('cmyk').raw().toBuffer();
  // A little under, so that no later rounding goes over.
  const most = (limit - 1) * 2.55;
  for (let at = 0; at < inks.length; at += 4) {
    const coloured = (inks[at] ?? 0) + (inks[at + 1] ?? 0) + (inks[at + 2] ?? 0);
    const room = most - (inks[at + 3] ?? 0);
    if (coloured <= room) continue;
    for (let ink = at; ink < at + 3; ink++) inks[ink] = Math.floor(((inks[ink] ?? 0) * room) / coloured);
  }
  return inks;
}

/** Gives the inks for any of `colours`: those stated, black alone for a grey, and otherwise the profile's. */
export async function separator(
  colours: Iterable<Colour>,
  limit: number,
): Promise<(colour: Colour, typeSize?: number) => Inks> {
  const unstated = new Map<string, Colour>();
  for (const colour of colours) if (!colour.cmyk) unstated.set(colour.rgb.join(), colour);
  const pixels = Buffer.from([...unstated.values()].flatMap(({ rgb }) => rgb));
  const converted = unstated.size > 0 ? await toCmyk(pixels, unstated.size, 1, limit) : pixels;
  const places = new Map([...unstated.keys()].map((key, index) => [key, 4 * index]));

  return (colour, typeSize) => {
    if (isSmallBlackText(colour, typeSize)) return BLACK_INK;
    if (colour.cmyk) {
      if (totalInk(colour.cmyk) > limit) throw new RangeError(`Inks ${colour.cmyk.join(', ')} exceed ${limit}%.`);
      return colour.cmyk;
    }
    if (chroma(colour) <= 2) return [0, 0, 0, 100 - colour.rgb[1] / 2.55];
    const place = places.get(colour.rgb.join());
    if (place === undefined) throw new RangeError(`The colour ${colour.rgb.join(', ')} was not separated.`);
    const ink = (plate: number): number => converted.readUInt8(place + plate) / 2.55;
    return [ink(0), ink(1), ink(2), ink(3)];
  };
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
