// Which inks print each colour of a press file, and which colours they only come near.
import { toHex } from '../../layout/colour.js';
import type { ArtSymbol, Colour, Frame } from '../../layout/frame.js';
import type { Size } from '../../layout/sizes.js';
import { BLACK_INK, eachColour, type Inks, isGrey, isSmallBlackText, totalInk } from './inks.js';
import { type PressProfile, throughProfile } from './profile.js';
import { SWOP_INKS } from './swop-inks.js';

export interface Press {
  /** The most that the four inks may add up to, in per cent. */
  readonly inkLimit: number;
  /** Without one, the press is taken to be SWOP. */
  readonly profile?: PressProfile;
  /** What the deck states, by `#rrggbb`. */
  readonly inks?: Readonly<Record<string, Inks>>;
}

export interface Separation {
  /** `typeSize` is given when the colour is that of text. */
  inksOf(colour: Colour, typeSize?: number): Inks;
  /** As `#rrggbb`: those whose inks are neither stated for this press nor its own profile's. */
  readonly approximate: readonly string[];
}

/** A byte's worth of one per cent. */
const PER_CENT = 2.55;
/** The condition that the bundled colours' inks are for, as its profiles are named. Later SWOP papers differ. */
const WEB_COATED_SWOP = /Web ?Coated.*SWOP|TR ?001|Artifex CMYK SWOP/i;

/** Four bytes a pixel, with none over the press's limit. */
export async function separatePixels(rgb: Buffer, size: Size, { inkLimit, profile }: Press): Promise<Buffer> {
  const inks = await throughProfile(rgb, size, profile);
  for (let at = 0; at < inks.length; at += 4) keepWithin(inkLimit, inks, at);
  return inks;
}

/** Black takes the place of as much of the other three as it must, which keeps a shadow dark and its hue. */
function keepWithin(inkLimit: number, inks: Buffer, at: number): void {
  const ink = (plate: number): number => inks[at + plate] as number;
  const coloured = (): number => ink(0) + ink(1) + ink(2);
  // A little under, so that no later rounding goes over.
  const most = (inkLimit - 1) * PER_CENT;
  const excess = coloured() + ink(3) - most;
  if (excess <= 0) return;
  const grey = Math.min(ink(0), ink(1), ink(2), Math.ceil(excess / 2.5));
  for (const plate of [0, 1, 2]) inks[at + plate] = ink(plate) - grey;
  inks[at + 3] = Math.min(255, ink(3) + Math.floor(grey / 2));
  const share = Math.min(1, (most - ink(3)) / coloured());
  for (const plate of [0, 1, 2]) inks[at + plate] = Math.floor(ink(plate) * share);
}

function statedInks(colour: Colour, { profile, inkLimit, inks }: Press): Inks | undefined {
  if (colour.cmyk) return colour.cmyk;
  const hex = toHex(colour);
  const stated = inks?.[hex] ?? (!profile || WEB_COATED_SWOP.test(profile.name) ? SWOP_INKS[hex] : undefined);
  return stated && totalInk(stated) <= inkLimit ? stated : undefined;
}

/** The colours that these frames draw, but for small black text. */
export function coloursIn(frames: Iterable<Frame>): Set<Colour> {
  const [colours, seen] = [new Set<Colour>(), new Set<ArtSymbol>()];
  for (const { items } of new Set(frames)) {
    eachColour(items, (colour, typeSize) => isSmallBlackText(colour, typeSize) || colours.add(colour), seen);
  }
  return colours;
}

/** Gives each colour of the frames its stated inks, or black alone if it is a grey, or else the profile's. */
export async function separate(frames: Iterable<Frame>, press: Press): Promise<Separation> {
  const unstated = [...coloursIn(frames)].filter((colour) => !statedInks(colour, press));
  const colours = [...new Map(unstated.map((colour) => [toHex(colour), colour])).values()];
  const pixels = Buffer.from(colours.flatMap(({ rgb }) => rgb));
  const size = { width: colours.length, height: 1 };
  const plates = colours.length > 0 ? await throughProfile(pixels, size, press.profile) : pixels;
  const inksAt = (at: number): Inks => [...plates.subarray(at, at + 4)].map((ink) => ink / PER_CENT) as [...Inks];

  const [found, approximate] = [new Map<string, Inks>(), [] as string[]];
  colours.forEach((colour, index) => {
    const isExact = press.profile && !isGrey(colour) && totalInk(inksAt(4 * index)) < press.inkLimit;
    if (!isExact) approximate.push(toHex(colour));
    keepWithin(press.inkLimit, plates, 4 * index);
    // Four inks would give a grey a tint, on any press that is a little off.
    found.set(toHex(colour), isGrey(colour) ? [0, 0, 0, 100 - colour.rgb[1] / PER_CENT] : inksAt(4 * index));
  });

  function inksOf(colour: Colour, typeSize?: number): Inks {
    const inks = isSmallBlackText(colour, typeSize)
      ? BLACK_INK
      : (statedInks(colour, press) ?? found.get(toHex(colour)));
    if (!inks) throw new RangeError(`The colour ${toHex(colour)} was not separated.`);
    if (totalInk(inks) > press.inkLimit) throw new RangeError(`Inks ${inks.join(', ')} exceed ${press.inkLimit}%.`);
    return inks;
  }
  return { inksOf, approximate };
}
