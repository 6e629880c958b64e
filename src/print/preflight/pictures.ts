import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Sharp } from 'sharp';
import type { Resource } from '../../layout/frame.js';
import { uprightSize } from '../../layout/picture.js';
import { INCH, type Size } from '../../layout/sizes.js';
import { loadSharp, MAX_PICTURE_PIXELS, openPicture, type PictureUse } from '../pictures.js';
import type { PrintProblem } from '../preflight.js';
import { VENDOR_DPI, type Vendor } from '../vendors.js';
import { THUMBNAIL_SIDE, type Thumbnails } from './beneath.js';

/** What a picture's file turned out to hold. One that cannot be used has no size. */
interface Inspection {
  readonly size?: Size;
  readonly problem?: PrintProblem;
}

/** Lengths are in pixels. Alpha up to `clear` passes for none, and from `solid` for full. */
const VEIL = { side: 1000, patch: 6, clear: 24, solid: 232 } as const;

/** Reads each file once, however many faces show it. */
export class PictureChecker {
  readonly thumbnails: Thumbnails = new Map();
  private readonly inspections = new Map<string, Inspection>();

  constructor(private readonly output?: Vendor['output']) {}

  async check(use: PictureUse): Promise<PrintProblem[]> {
    const { size, problem } = this.inspections.get(use.image.hash) ?? (await this.inspect(use.image));
    this.inspections.set(use.image.hash, { size, problem });
    const soft = size && this.output !== 'table' ? checkResolution(use, size) : undefined;
    const values = { picture: basename(use.image.file) };
    return [soft, problem].flatMap((each) => (each ? { ...each, values } : []));
  }

  private async inspect({ file, hash }: Resource): Promise<Inspection> {
    const sharp = await loadSharp();
    const refused = (code: string, fault: string, hint: string): Inspection => ({
      problem: { severity: 'error', code, message: `uses ${basename(file)}, ${fault}`, hint },
    });
    try {
      const bytes = await readFile(file);
      // The header alone, so that a huge picture is refused before it is decoded.
      const stored = await sharp(bytes, { limitInputPixels: false }).metadata();
      const size = uprightSize(stored, bytes);
      if (size.width * size.height > MAX_PICTURE_PIXELS) {
        const fault = `whose ${size.width} × ${size.height} pixels are past the limit of ${MAX_PICTURE_PIXELS / 1e6} million`;
        return refused('picture-too-large', fault, 'Shrink it: 1,200 × 1,600 pixels cover the largest card.');
      }
      const picture = await openPicture(bytes);
      const small = picture.clone().resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'fill' });
      this.thumbnails.set(hash, await small.ensureAlpha().raw().toBuffer());
      if (!(this.output === 'pdf' && stored.hasAlpha && (await isVeiled(picture)))) return { size };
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
  const [width, height] = [use.width, use.height].map((length) => Math.ceil((length * VENDOR_DPI) / INCH));
  return {
    severity: 'warning',
    code: 'picture-low-resolution',
    message: `prints ${basename(use.image.file)} at ${dpi} dpi, so it will look soft`,
    hint: `For ${VENDOR_DPI} dpi, use a picture of ${width} × ${height} pixels or more.`,
  };
}

/** Whether some patch is half-transparent, as a shadow or a fade is. The smoothed edge of a cut-out is too thin to count. */
async function isVeiled(picture: Sharp): Promise<boolean> {
  picture.resize(VEIL.side, VEIL.side, { fit: 'inside', withoutEnlargement: true, kernel: 'nearest' });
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
