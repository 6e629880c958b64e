// A half-transparent picture and its ground, mixed as inks. Mixed as light and then separated, a shadow on a grey or
// on a colour with stated inks would lie in a patch of other inks than the ground round it.
import type { Colour, PictureSource } from '../layout/frame.js';
import type { Size } from '../layout/sizes.js';
import { loadSharp } from './pixels.js';

/** A flat colour, and the size of the type if it is that of text. */
export type FlatColour = readonly [colour: Colour, typeSize?: number];

/** `picture` and `ground` are PNG files of one size. Only a press file can show it, and `file` is not read. */
export interface Veil extends PictureSource {
  readonly picture: Buffer;
  readonly ground: Buffer;
  /** Those that are drawn in the ground. */
  readonly colours: readonly FlatColour[];
}

/** How the rest of the file gets its inks. */
interface Separating {
  /** In per cent. */
  colour(...colour: FlatColour): readonly number[];
  /** From three bytes a pixel to four. */
  pixels(rgb: Buffer, size: Size): Promise<Buffer>;
}

export interface Plates extends Size {
  /** Four bytes a pixel. */
  readonly inks: Buffer;
  /** 255 where a pixel is printed, and 0 where it is not. */
  readonly alpha: Buffer;
}

export function isVeil(image: PictureSource): image is Veil {
  return 'ground' in image;
}

export async function platesOf({ picture, ground, colours }: Veil, separating: Separating): Promise<Plates> {
  const sharp = await loadSharp();
  const { data: alpha, info } = await sharp(picture)
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const size = { width: info.width, height: info.height };
  const inks = await separating.pixels(await sharp(picture).removeAlpha().raw().toBuffer(), size);
  const groundRgb = await sharp(ground).removeAlpha().raw().toBuffer();
  const groundInks = await separating.pixels(groundRgb, size);
  const flat = new Map(colours.map((each) => [Buffer.from(each[0].rgb).readUIntBE(0, 3), separating.colour(...each)]));

  for (let at = 0; at < alpha.length; at++) {
    const share = (alpha[at] ?? 0) / 255;
    const stated = flat.get(groundRgb.readUIntBE(3 * at, 3));
    for (let plate = 0; plate < 4; plate++) {
      const beneath = stated ? (stated[plate] ?? 0) * 2.55 : (groundInks[4 * at + plate] ?? 0);
      // Rounded down, so that the mixture is within the ink limit as both of its parts are.
      inks[4 * at + plate] = Math.floor(share * (inks[4 * at + plate] ?? 0) + (1 - share) * beneath);
    }
    if (share > 0) alpha[at] = 255;
  }
  return { ...size, inks, alpha };
}
