import svgpath from 'svgpath';
import type { Matrix, Path, PathSegment } from '../frame.js';

/** Reads SVG path data. Throws a `SyntaxError` when it is malformed. */
export function parsePath(data: string): Path {
  const parsed = svgpath(data);
  if (parsed.err) throw new SyntaxError(`the path data is malformed (${parsed.err.replace('SvgPath: ', '')})`);
  const path: PathSegment[] = [];
  parsed
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'M' || segment[0] === 'L' || segment[0] === 'C') path.push(segment);
      else if (segment[0] === 'H') path.push(['L', segment[1], y]);
      else if (segment[0] === 'V') path.push(['L', x, segment[1]]);
      else if (segment[0] !== 'Q') path.push(['Z']);
      else {
        const [, cx, cy, endX, endY] = segment;
        path.push(['C', (x + 2 * cx) / 3, (y + 2 * cy) / 3, (endX + 2 * cx) / 3, (endY + 2 * cy) / 3, endX, endY]);
      }
    });
  return path;
}

const TRANSFORMS = /^(?:[\s,]*(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+\d\s.,eE]+\))*\s*$/;

/** Reads a `transform` attribute, by where it takes the origin and the two unit points. */
export function parseTransform(text: string): Matrix {
  // svgpath passes over what it cannot read.
  if (!TRANSFORMS.test(text)) throw new SyntaxError(`\`${text}\` is not a transform`);
  const points: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(text)
    .iterate(([, ...point]) => points.push(...point));
  const [x = 0, y = 0, ax = 1, ay = 0, bx = 0, by = 1] = points;
  return [ax - x, ay - y, bx - x, by - y, x, y];
}
