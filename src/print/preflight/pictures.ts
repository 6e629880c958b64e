import { basename } from 'node:path';
import { INCH, type Size } from '../../layout/sizes.js';
import { type PictureUse, type Pixels, pixelsOf, printedPixels, sharpOf } from '../pixels.js';
import type { PrintProblem } from '../preflight.js';
import { VENDOR_DPI, type Vendor } from '../vendors.js';
import { THUMBNAIL_SIDE, type Thumbnails } from './beneath.js';

/** What a picture's file turned out to hold. One that cannot be used has no size. */
interface Inspection {
  readonly size?: Size;
  readonly problem?: PrintProblem;
}

/** Lengths are in pixels. Alpha up to `clear` passes for none, and from `solid` for full. */
const VEIL = { patch: 6, clear: 24, solid: 232 } as const;

/** Reads each file once, however many faces show it. */
export class PictureChecker {
  readonly thumbnails: Thumbnails = new Map();
  private readonly inspections = new Map<string, Inspection>();

  constructor(private readonly output?: Vendor['output']) {}

  async check(use: PictureUse): Promise<PrintProblem[]> {
    const { size, problem } = this.inspections.get(use.key) ?? (await this.inspect(use));
    this.inspections.set(use.key, { size, problem });
    const soft = size && this.output !== 'table' ? checkResolution(use, size) : undefined;
    const values = { picture: basename(use.image.file) };
    return [soft, problem].flatMap((each) => (each ? { ...each, values } : []));
  }

  private async inspect(use: PictureUse): Promise<Inspection> {
    const refused = (code: string, fault: string, hint: string): Inspection => ({
      problem: { severity: 'error', code, message: `uses ${basename(use.image.file)}, ${fault}`, hint },
    });
    try {
      const pixels = await pixelsOf(use);
      const size = pixels.available;
      const small = (await sharpOf(pixels)).resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'fill' });
      this.thumbnails.set(use.key, await small.ensureAlpha().raw().toBuffer());
      const needsMask = this.output === 'pdf' && pixels.channels === 4;
      if (!(needsMask && (await isVeiled(await printedPixels(use))))) return { size };
      const fault = 'whose half-transparent parts would print solid or not at all';
      const hint = 'PDF/X-1a has no transparency: flatten the picture onto its background.';
      return { size, ...refused('picture-transparency', fault, hint) };
    } catch {
      return refused('picture-unreadable', 'which is damaged or is no picture', 'Save it again as a PNG or JPEG.');
    }
  }
}

function checkResolution(use: PictureUse, pixels: Size): PrintProblem | undefined {
  const dpi = Math.round(INCH * Math.min(pixels.width / use.width, pixels.height / use.height));
  if (dpi >= VENDOR_DPI) return undefined;
  const whole = [use.width / use.crop.width, use.height / use.crop.height];
  const [width, height] = whole.map((length) => Math.ceil((length * VENDOR_DPI) / INCH));
  return {
    severity: 'warning',
    code: 'picture-low-resolution',
    message: `prints ${basename(use.image.file)} at ${dpi} dpi, so it will look soft`,
    hint: `For ${VENDOR_DPI} dpi, use a picture of ${width} × ${height} pixels or more.`,
  };
}

/** Whether some patch is half-transparent, as a shadow or a fade is. The smoothed edge of a cut-out is too thin to count. */
async function isVeiled(pixels: Pixels): Promise<boolean> {
  const picture = await sharpOf(pixels);
  const { data, info } = await picture.extractChannel('alpha').raw().toBuffer({ resolveWithObject: true });
  // For each column, how many rows in turn have been half-transparent.
  const depths = new Uint16Array(info.width);
  for (let row = 0; row < data.length; row += info.width) {
    let across = 0;
    for (const [x, alpha] of data.subarray(row, row + info.width).entries()) {
      const depth = alpha > VEIL.clear && alpha < VEIL.solid ? (depths[x] ?? 0) + 1 : 0;
      depths[x] = depth;
      across = depth >= Math.min(VEIL.patch, info.height) ? across + 1 : 0;
      if (across >= Math.min(VEIL.patch, info.width)) return true;
    }
  }
  return false;
}
