import { Recent } from '../../../core/recent.js';
import type { Rect } from '../../../layout/frame.js';
import { USUAL_MITRE_LIMIT } from '../../../layout/shapes.js';
import type { Mark, Sketchbook } from '../../protocol.js';

/** One drawing, with all that it needs. */
export interface Sketch {
  readonly key: string;
  readonly book: Sketchbook;
  readonly pictures: ReadonlyMap<string, CanvasImageSource>;
}

const paths = new Recent<Path2D>(4000);
/** Most backs are one drawing, and a save leaves most drawings as they were. */
const finished = new Recent<HTMLCanvasElement>(80);

/** Fills a canvas of this many pixels with the part of the drawing that lies in `area`, which is in points. */
export function paint(canvas: HTMLCanvasElement, sketch: Sketch, area: Rect, width: number, height: number): void {
  const picture = finished.get([sketch.key, area.x, width, height].join(), () => {
    const own = document.createElement('canvas');
    paintAfresh(own, sketch, area, width, height);
    return own;
  });
  penOf(Object.assign(canvas, { width, height })).drawImage(picture, 0, 0);
}

/** As `paint`, but no copy is kept, which suits a whole page. */
export function paintAfresh(
  canvas: HTMLCanvasElement,
  sketch: Sketch,
  area: Rect,
  width: number,
  height: number,
): void {
  const pen = penOf(Object.assign(canvas, { width, height }));
  pen.scale(width / area.width, height / area.height);
  pen.translate(-area.x, -area.y);
  pen.imageSmoothingQuality = 'high';
  for (const mark of sketch.book.drawings[sketch.key] ?? []) draw(pen, mark, sketch);
}

/** Without the graphics card, which is slower at small letters and draws them less well. */
function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function draw(pen: CanvasRenderingContext2D, mark: Mark, sketch: Sketch): void {
  const { drawings, outlines } = sketch.book;
  const pathOf = (key: string): Path2D => paths.get(key, () => new Path2D(outlines[key]));
  pen.save();
  if ('transform' in mark && mark.transform) pen.transform(...mark.transform);
  if ('fill' in mark && mark.fill) pen.fillStyle = mark.fill;
  if ('drawing' in mark) {
    if (mark.clip) pen.clip(pathOf(mark.clip), mark.evenOdd ? 'evenodd' : 'nonzero');
    for (const inner of drawings[mark.drawing] ?? []) draw(pen, inner, sketch);
  } else if ('glyphs' in mark) {
    let [atX, atY] = [0, 0];
    for (const [outline, x, y] of mark.glyphs) {
      pen.translate(x - atX, y - atY);
      pen.fill(pathOf(outline));
      [atX, atY] = [x, y];
    }
  } else if ('picture' in mark) {
    const [image, { x, y, width, height }] = [sketch.pictures.get(mark.picture), mark.box];
    if (image) pen.drawImage(image, x, y, width, height);
  } else {
    if (mark.fill) pen.fill(pathOf(mark.outline), mark.evenOdd ? 'evenodd' : 'nonzero');
    if (mark.stroke) {
      const { colour, width, cap, join, mitreLimit, dash = [], dashOffset } = mark.stroke;
      Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: cap ?? 'butt', lineJoin: join ?? 'miter' });
      Object.assign(pen, { miterLimit: mitreLimit ?? USUAL_MITRE_LIMIT, lineDashOffset: dashOffset ?? 0 });
      pen.setLineDash([...dash]);
      pen.stroke(pathOf(mark.outline));
    }
  }
  pen.restore();
}
