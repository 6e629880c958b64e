// A deck's drawings, as files that a phone loads quickly.
import type { Look } from '../layout/faces.js';
import type { ArtSymbol, Frame, FrameItem } from '../layout/frame.js';
import type { Size } from '../layout/sizes.js';
import { loadSharp, picturesIn } from '../print/pictures.js';
import { toPng } from '../print/png.js';
import { toSvg } from '../print/svg.js';
import type { SiteFiles } from './files.js';

const PATTERN: Size = { width: 720, height: 260 };
/** Twice the width at which a rulebook shows a card on a phone. */
export const CARD_PIXELS: Size = { width: 200, height: 280 };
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
  return { emblem: files.asset('emblem.svg', symbolSvg(look.emblem)), pattern };
}

export function symbolSvg(symbol: ArtSymbol): string {
  return toSvg({ width: 100, height: 100, items: [centred(symbol, 100)] }, { idPrefix: 's' });
}

/** For a home screen, whose mask may cut off all but the middle four fifths. */
export async function toIcon(look: Look): Promise<Buffer> {
  const path = [['M', 0, 0], ['L', 100, 0], ['L', 100, 100], ['L', 0, 100], ['Z']] as const;
  const items: FrameItem[] = [{ kind: 'shape', path, fill: look.dark }, centred(look.emblem, 76)];
  const png = await toPng({ width: 100, height: 100, items }, { pixels: { width: ICON_PIXELS, height: ICON_PIXELS } });
  return (await loadSharp())(png).png({ palette: true, effort: 1 }).toBuffer();
}

export async function toWebp(frame: Frame, pixels: Size): Promise<Buffer> {
  const png = await toPng(frame, { pixels });
  return (await loadSharp())(png).webp({ quality: 55, smartSubsample: true }).toBuffer();
}

/** In a square of 100. */
function centred(symbol: ArtSymbol, side: number): FrameItem {
  const { x, y, width, height } = symbol.bounds;
  const scale = side / Math.max(width, height);
  const transform = [scale, 0, 0, scale, 50 - (x + width / 2) * scale, 50 - (y + height / 2) * scale] as const;
  return { kind: 'symbol', symbol, transform };
}
