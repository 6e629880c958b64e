import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Sharp } from 'sharp';
import { uprightSize } from '../../layout/orientation.js';
import { INCH, type Size } from '../../layout/sizes.js';
import { loadSharp, MAX_PICTURE_PIXELS, openPicture, type PictureUse } from '../pictures.js';
import type { Thumbnail } from './beneath.js';
import type { Finding } from './finding.js';

/** What a picture's file turned out to hold. */
export type Inspection =
  | { readonly fault: Finding }
  | { readonly size: Size; readonly thumbnail: Thumbnail; readonly needsFlattening: boolean };

export interface PictureRules {
  /** None for a screen. */
  readonly dpi?: number;
  readonly opaqueOnly: boolean;
}

const THUMBNAIL_SIDE = 48;
/** Lengths are in pixels. Alpha up to `clear` passes for none, and from `solid` for full. */
const VEIL = { side: 1000, patch: 6, clear: 24, solid: 232 } as const;

export async function inspect(file: string, { opaqueOnly }: PictureRules): Promise<Inspection> {
  const sharp = await loadSharp();
  try {
    const bytes = await readFile(file);
    // The header alone, so that a huge picture is refused before it is decoded.
    const stored = await sharp(bytes, { limitInputPixels: false }).metadata();
    const size = uprightSize(stored, bytes);
    if (size.width * size.height > MAX_PICTURE_PIXELS) return { fault: tooLarge(file, size) };
    const picture = await openPicture(bytes);
    const small = picture.clone().resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'fill' });
    const thumbnail = { side: THUMBNAIL_SIDE, pixels: await small.ensureAlpha().raw().toBuffer() };
    return { size, thumbnail, needsFlattening: opaqueOnly && stored.hasAlpha && (await isVeiled(picture)) };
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

export function checkPicture(use: PictureUse, inspection: Inspection, { dpi }: PictureRules): Finding[] {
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
  if (inspection.needsFlattening) {
    findings.push({
      severity: 'error',
      code: 'picture-transparency',
      message: `uses ${name}, whose half-transparent parts would print solid or not at all`,
      hint: 'PDF/X-1a has no transparency: flatten the picture onto its background.',
    });
  }
  return findings;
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
