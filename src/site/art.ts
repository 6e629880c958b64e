// A deck's drawings, as files that a phone loads quickly.
import type { Look } from '../layout/faces.js';
import type { ArtSymbol, Frame, FrameItem } from '../layout/frame.js';
import { type Bitmap, placePicture, sizeOf } from '../layout/picture.js';
import type { Size } from '../layout/sizes.js';
import { loadSharp, picturesIn } from '../print/pictures.js';
import { toPng } from '../print/png.js';
import { svgFileMaker, toSvg } from '../print/svg.js';
import type { SiteFiles } from './files.js';

const PATTERN: Size = { width: 720, height: 260 };
/** Twice the width at which a rulebook shows a card on a phone. */
export const CARD_PIXELS: Size = { width: 200, height: 280 };
/** In points. A picture printed at this size has the pixels for a phone's screen. */
const LOGO_SIDE = 100;
const ILLUSTRATION: Size = { width: 520, height: 400 };
export const ICON_PIXELS = 512;

/** The paths of a deck's drawings. */
export interface DeckArt {
  readonly emblem: string;
  readonly pattern: string;
}

export async function addDeckArt(look: Look, files: SiteFiles): Promise<DeckArt> {
  const panel = look.panel(PATTERN.width, PATTERN.height);
  // A photograph would go into an SVG whole, at its size for print.
  const pattern =
    picturesIn(panel).length > 0
      ? files.asset('pattern.webp', await toWebp(panel, PATTERN))
      : files.asset('pattern.svg', toSvg(panel, { idPrefix: 'p' }));
  return { emblem: files.asset('emblem.svg', await emblemSvg(look)), pattern };
}

/** The logo in its own shape, or else the emblem. Either stands on the deck's colour. */
export async function emblemSvg({ logo, emblem, dark, accent }: Look): Promise<string> {
  if (!logo) return symbolSvg(emblem);
  const scale = LOGO_SIDE / Math.max(logo.size.width, logo.size.height);
  const plate = { x: 1, y: 1, width: logo.size.width * scale, height: logo.size.height * scale };
  return svgFileMaker()({ width: plate.width + 2, height: plate.height + 2, items: logo.draw(plate, dark, accent) });
}

export function symbolSvg(symbol: ArtSymbol): Promise<string> {
  return svgFileMaker()({ width: 100, height: 100, items: [centred(symbol, 100)] });
}

/** For a home screen, whose mask may cut off all but the middle four fifths. */
export async function toIcon(look: Look): Promise<Buffer> {
  const path = [['M', 0, 0], ['L', 100, 0], ['L', 100, 100], ['L', 0, 100], ['Z']] as const;
  const mark = look.logo?.draw({ x: 17, y: 17, width: 66, height: 66 }, look.dark) ?? [centred(look.emblem, 76)];
  const items: FrameItem[] = [{ kind: 'shape', path, fill: look.dark }, ...mark];
  const png = await toPng({ width: 100, height: 100, items }, { pixels: { width: ICON_PIXELS, height: ICON_PIXELS } });
  return (await loadSharp())(png).png({ palette: true, effort: 1 }).toBuffer();
}

export async function toWebp(frame: Frame, pixels: Size, quality: number = 55): Promise<Buffer> {
  const png = await toPng(frame, { pixels });
  return (await loadSharp())(png).webp({ quality, smartSubsample: true }).toBuffer();
}

/** The size in CSS pixels at which a rulebook shows a picture, where the screen is wide enough. */
export function shownSizeOf(picture: Bitmap | ArtSymbol): Size {
  const { width, height } = sizeOf(picture);
  const scale = Math.min(ILLUSTRATION.width / width, ILLUSTRATION.height / height, 'image' in picture ? 1 : Infinity);
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** On white, as on paper, so that a dark drawing shows in the dark scheme too. */
export function illustrationFile(picture: Bitmap | ArtSymbol): Promise<Buffer> {
  const { width, height } = shownSizeOf(picture);
  const frame = { width, height, items: [placePicture(picture, { x: 0, y: 0, width, height })] };
  return toWebp(frame, { width: 2 * width, height: 2 * height }, 75);
}

/** In a square of 100. */
function centred(symbol: ArtSymbol, side: number): FrameItem {
  const { x, y, width, height } = symbol.bounds;
  const scale = side / Math.max(width, height);
  const transform = [scale, 0, 0, scale, 50 - (x + width / 2) * scale, 50 - (y + height / 2) * scale] as const;
  return { kind: 'symbol', symbol, transform };
}
