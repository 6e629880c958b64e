import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { INCH, type Size } from '../../layout/sizes.js';
import { loadSharp, MAX_PICTURE_PIXELS, openPicture, type PictureUse } from '../pictures.js';
import type { Thumbnail } from './beneath.js';
import type { Finding } from './finding.js';

/** What a picture's file turned out to hold. */
export type Inspection = { readonly fault: Finding } | { readonly size: Size; readonly thumbnail: Thumbnail };

export interface PictureRules {
  /** None for a screen. */
  readonly dpi?: number;
  readonly opaqueOnly: boolean;
}

const THUMBNAIL_SIDE = 48;

export async function inspect(file: string): Promise<Inspection> {
  const sharp = await loadSharp();
  try {
    // The header alone, so that a huge picture is refused before it is decoded.
    const { autoOrient: size } = await sharp(await readFile(file), { limitInputPixels: false }).metadata();
    if (size.width * size.height > MAX_PICTURE_PIXELS) return { fault: tooLarge(file, size) };
    const small = (await openPicture(file)).resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'fill' });
    const pixels = await small.toColourspace('srgb').ensureAlpha().raw().toBuffer();
    return { size, thumbnail: { side: THUMBNAIL_SIDE, pixels } };
  } catch {
    const message = `uses ${basename(file)}, which is damaged or is no picture`;
    return {
      fault: { severity: 'error', code: 'picture-unreadable', message, hint: 'Save it again as a PNG or JPEG.' },
    };
  }
}

function tooLarge(file: string, { width, height }: Size): Finding {
  return {
    severity: 'error',
    code: 'picture-too-large',
    message: `uses ${basename(file)}, whose ${width} × ${height} pixels are past the limit of ${MAX_PICTURE_PIXELS / 1e6} million`,
    hint: 'Shrink it: 1,200 × 1,600 pixels cover the largest card.',
  };
}

export function checkPicture(use: PictureUse, inspection: Inspection, { dpi, opaqueOnly }: PictureRules): Finding[] {
  if ('fault' in inspection) return [inspection.fault];
  const findings: Finding[] = [];
  const name = basename(use.image.file);
  const actual = Math.round(INCH * Math.min(inspection.size.width / use.width, inspection.size.height / use.height));
  if (dpi && actual < dpi) {
    const [width, height] = [use.width, use.height].map((length) => Math.ceil((length * dpi) / INCH));
    findings.push({
      severity: 'warning',
      code: 'picture-low-resolution',
      message: `prints ${name} at ${actual} dpi, so it will look soft`,
      hint: `For ${dpi} dpi, use a picture of ${width} × ${height} pixels or more.`,
    });
  }
  if (opaqueOnly && isVeiled(inspection.thumbnail)) {
    findings.push({
      severity: 'warning',
      code: 'picture-transparency',
      message: `uses ${name}, whose half-transparent parts will print solid or not at all`,
      hint: 'PDF/X-1a has no transparency: flatten the picture onto its background.',
    });
  }
  return findings;
}

/** More half-transparent pixels than the edges of a cut-out account for. */
function isVeiled({ side, pixels }: Thumbnail): boolean {
  const partial = pixels.filter((alpha, at) => at % 4 === 3 && alpha > 24 && alpha < 232);
  return partial.length > 0.15 * side * side;
}
