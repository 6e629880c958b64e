// Cards lying on the table that all the manual's pictures share.
import sharp from 'sharp';
import { bundledPath } from '../../src/core/paths.js';
import { parseColour, WHITE } from '../../src/layout/colour.js';
import type { Frame, FrameItem } from '../../src/layout/frame.js';
import { rectPath, translation } from '../../src/layout/shapes.js';
import { toPng } from '../../src/print/png.js';

export const TABLE = parseColour('#e7e0d1');
export const GAP = 14;

export function lying({ width, height, items }: Frame, x: number, y: number): FrameItem {
  const stock: FrameItem = { kind: 'shape', path: rectPath({ x: 0, y: 0, width, height }, 9), fill: WHITE };
  return { kind: 'group', transform: translation(x, y), items: [stock, ...items] };
}

/** Cards of one size, in rows. A short row is centred. */
export function inRows(faces: readonly Frame[], columns: number): Frame {
  const [across, down] = [(faces[0]?.width ?? 0) + GAP, (faces[0]?.height ?? 0) + GAP];
  const left = GAP + (Math.max(0, columns - faces.length) * across) / 2;
  const items = faces.map((face, at) => {
    return lying(face, left + (at % columns) * across, GAP + Math.floor(at / columns) * down);
  });
  return { width: GAP + columns * across, height: GAP + Math.ceil(faces.length / columns) * down, items };
}

/** `file` is a path from `docs`. */
export async function saveOnTable({ width, height, items }: Frame, dpi: number, file: string): Promise<void> {
  const table: FrameItem = { kind: 'shape', path: rectPath({ x: 0, y: 0, width, height }), fill: TABLE };
  await sharp(await toPng({ width, height, items: [table, ...items] }, { dpi }))
    .png({ palette: true, dither: 0 })
    .toFile(bundledPath('docs', file));
}
