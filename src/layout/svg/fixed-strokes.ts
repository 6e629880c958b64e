// `vector-effect: non-scaling-stroke` in art that is not flat. resvg has no such stroke.
import type { Matrix } from '../frame.js';
import { IDENTITY, inverse } from '../shapes.js';
import { childrenOf, type SvgAttributes, type SvgDocument, type SvgElement, tag } from './document.js';
import { moved, transformOf } from './flat.js';
import { parsePath } from './geometry.js';
import type { Palette } from './palette.js';

/** The normalised drawing, with each such stroke drawn outside its transforms, in lengths of `pixel`. */
export function withFixedStrokes(normal: string, { root }: SvgDocument, palette: Palette, pixel: number): string {
  const pieces: string[] = [];
  let copied = 0;

  function visit(element: SvgElement, outer: Matrix | undefined): void {
    const transform = transformOf(element, outer);
    if (element.name === 'g') for (const child of childrenOf(element)) visit(child, transform);
    const { attribs, start } = element;
    const stroke = attribs.stroke?.startsWith('#') && palette.paintOf(attribs.stroke);
    if (element.name !== 'path' || !stroke || !stroke.isFixed) return;

    const scaled = (lengths?: string): string | undefined =>
      lengths?.replace(/\S+/g, (length) => String(Number(length) * pixel));
    const line: SvgAttributes = {
      ...attribs,
      d: moved(parsePath(attribs.d ?? ''), transform)
        .flat()
        .join(' '),
      transform: `matrix(${inverse(outer ?? IDENTITY).join(' ')})`,
      fill: 'none',
      stroke: palette.standIn(stroke.name),
      'stroke-width': scaled(attribs['stroke-width'] ?? '1'),
      'stroke-dasharray': scaled(attribs['stroke-dasharray']),
      'stroke-dashoffset': scaled(attribs['stroke-dashoffset']),
    };
    const parts = [tag('path', { ...attribs, stroke: 'none' }, ''), tag('path', line, '')];
    pieces.push(normal.slice(copied, start), ...(attribs['paint-order'] === 'stroke' ? parts.reverse() : parts));
    copied = normal.indexOf('/>', start) + '/>'.length;
  }

  for (const child of childrenOf(root)) visit(child, undefined);
  return pieces.join('') + normal.slice(copied);
}
