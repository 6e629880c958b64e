import { basename } from 'node:path';
import { INCH, type Size } from '../../layout/sizes.js';
import { type PictureUse, pixelsOf, sharpOf } from '../pixels.js';
import type { PrintProblem } from '../preflight.js';
import { VENDOR_DPI, type Vendor } from '../vendors.js';
import { THUMBNAIL_SIDE, type Thumbnails } from './beneath.js';

/** What a picture's file turned out to hold. One that cannot be used has no size. */
interface Inspection {
  readonly size?: Size;
  readonly problem?: PrintProblem;
}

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
      return { size };
    } catch {
      if (use.image.svg) {
        const hint = 'Embed its pictures again, or export the drawing as a PNG.';
        return refused('picture-unreadable', 'which holds a damaged picture, or is too complex to render', hint);
      }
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
