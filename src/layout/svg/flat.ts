// A normalised drawing as the shapes of a frame, if it needs no more than a frame has.
import type { Matrix, Path, Stroke } from '../frame.js';
import { IDENTITY, movePoints, multiply, transformPoint } from '../shapes.js';
import { childrenOf, type SvgDocument, type SvgElement } from './document.js';
import { parsePath, parseTransform } from './geometry.js';
import type { Palette } from './palette.js';
import { strokeOf } from './stroke.js';

/** A shape whose colours are still names. */
export interface FlatShape {
  readonly path: Path;
  readonly transform?: Matrix;
  readonly fill?: string;
  readonly evenOdd: boolean;
  readonly stroke?: Omit<Stroke, 'colour'> & { readonly colour: string };
}

export interface FlatClip {
  readonly clip: Path;
  readonly evenOdd: boolean;
  readonly items: readonly FlatItem[];
}

export type FlatItem = FlatShape | FlatClip;

/** `pixel` is the length of one of the file's pixels in the units of its viewBox. Undefined if it is not flat. */
export function flatItems({ root, byId }: SvgDocument, palette: Palette, pixel: number): FlatItem[] | undefined {
  let isFlat = true;

  function notFlat(): never[] {
    isFlat = false;
    return [];
  }

  function draw(element: SvgElement, outer: Matrix | undefined): FlatItem[] {
    const { opacity = '1', mask, filter, style = '', visibility = 'visible', 'clip-path': clip } = element.attribs;
    if (!isFlat || element.name === 'defs' || opacity === '0' || visibility !== 'visible') return [];
    const transform = transformOf(element, outer);
    if (element.name === 'path') return shapes(element, transform);
    if (element.name !== 'g' || opacity !== '1' || mask || filter || /mix-blend-mode:(?!normal)/.test(style))
      return notFlat();
    const items = childrenOf(element).flatMap((child) => draw(child, transform));
    return clipped(items, clip, transform);
  }

  function clipped(items: FlatItem[], link: string | undefined, outer: Matrix | undefined): FlatItem[] {
    const clipPath = link && byId.get(link.slice('url(#'.length, -1));
    if (!clipPath) return items;
    const [outline, ...others] = childrenOf(clipPath);
    if (!outline) return [];
    const { d = '', 'clip-rule': rule, ...rest } = outline.attribs;
    const isPlain = outline.name === 'path' && !rest['clip-path'] && !rest.visibility;
    if (!isPlain || others.length > 0 || clipPath.attribs.clipPathUnits) return notFlat();
    const clip = moved(parsePath(d), transformOf(outline, transformOf(clipPath, outer)));
    return clipped([{ clip, evenOdd: rule === 'evenodd', items }], clipPath.attribs['clip-path'], outer);
  }

  function shapes({ attribs }: SvgElement, transform: Matrix | undefined): FlatItem[] {
    const [fill, stroke] = ['fill', 'stroke'].map((part) => {
      const { [part]: paint = 'none', [`${part}-opacity`]: opacity = '1' } = attribs;
      if (paint === 'none' || opacity === '0') return undefined;
      if (opacity !== '1' || !paint.startsWith('#')) notFlat();
      return palette.paintOf(paint);
    });
    const path = parsePath(attribs.d ?? '');
    const filled = { path, transform, fill: fill?.name, evenOdd: attribs['fill-rule'] === 'evenodd' };
    if (!stroke) return fill ? [filled] : [];

    // A stroke that does not scale is drawn as it looks at the file's own size.
    const outline = stroke.isFixed ? { ...filled, path: moved(path, transform), transform: undefined } : filled;
    const line = strokeOf(outline.path, attribs, stroke.isFixed ? pixel : 1);
    const both = { ...outline, stroke: { colour: stroke.name, ...line } };
    return fill && attribs['paint-order'] === 'stroke' ? [{ ...both, fill: undefined }, filled] : [both];
  }

  const items = childrenOf(root).flatMap((child) => draw(child, undefined));
  return isFlat ? items : undefined;
}

export function transformOf({ attribs }: SvgElement, outer: Matrix | undefined): Matrix | undefined {
  if (!attribs.transform) return outer;
  const own = parseTransform(attribs.transform);
  return outer ? multiply(outer, own) : own;
}

export function moved(path: Path, transform: Matrix = IDENTITY): Path {
  return movePoints(path, (x, y) => transformPoint(transform, x, y));
}

export function colourNamesIn(items: readonly FlatItem[]): string[] {
  return items
    .flatMap((item) => ('clip' in item ? colourNamesIn(item.items) : [item.fill, item.stroke?.colour]))
    .filter((name) => name !== undefined);
}
