import { DxfWriter, LWPolylineFlags, point2d, Units } from '@tarikjabiri/dxf';
import type { Rect } from '../../layout/frame.js';
import type { Size } from '../../layout/sizes.js';
import { precise } from '../numbers.js';
import { CORNER_RADIUS } from './machines.js';
import { inMillimetres } from './outlines.js';

/** DXF's measure of an anticlockwise quarter circle. */
const QUARTER_TURN = precise(Math.tan(Math.PI / 8));

/**
 * In millimetres from the page's bottom left corner. A card is one closed line with curved corners, since Silhouette
 * Studio makes a kink where a separate arc meets a line.
 */
export function outlineDxf(cards: readonly Rect[], page: Size): string {
  const dxf = new DxfWriter();
  dxf.setUnits(Units.Millimeters);
  const radius = CORNER_RADIUS;
  for (const { x: left, y, width, height } of cards) {
    const [right, top, bottom] = [left + width, page.height - y, page.height - y - height];
    const ends = [
      [right - radius, bottom],
      [right, bottom + radius],
      [right, top - radius],
      [right - radius, top],
      [left + radius, top],
      [left, top - radius],
      [left, bottom + radius],
      [left + radius, bottom],
    ] as const;
    const vertices = ends.map(([x, y], index) => ({
      point: point2d(inMillimetres(x), inMillimetres(y)),
      bulge: index % 2 === 0 ? QUARTER_TURN : 0,
    }));
    dxf.addLWPolyline(vertices, { flags: LWPolylineFlags.Closed });
  }
  return `${dxf.stringify()}\n`;
}
