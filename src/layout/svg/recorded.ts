// A printed.json of format 1 knows a piece of art by a hash of its shapes as they are typed. Art that is only such
// shapes keeps that hash, so that nobody is told to print a card again. Nothing is drawn from here.
import { fingerprint } from '../../core/files.js';
import type { Matrix, Path, Rect } from '../frame.js';
import { ellipsePath, linePath, multiply, rectPath, translation } from '../shapes.js';
import { childrenOf, type SvgAttributes, type SvgDocument, type SvgElement } from './document.js';
import { colourNamesIn, type FlatItem, type FlatShape, transformOf } from './flat.js';
import { parsePath } from './geometry.js';
import { readColour } from './palette.js';

const INHERITED = /^(?:fill|fill-rule|visibility|stroke|stroke-(?:width|linecap|linejoin|dasharray))$/;

/** Undefined unless the typed shapes say all that there is to say of `drawn`. */
export function recordedAs(
  document: SvgDocument,
  viewBox: Rect,
  drawn: readonly FlatItem[],
): { hash: string; colours: string[] } | undefined {
  if (document.elements.some(({ name }) => name === 'style')) return undefined;
  try {
    const shapes = typedShapes(document, document.root, {}, undefined);
    const visible = shapes.filter(({ fill, stroke }) => fill || stroke?.width);
    if (visible.map(paintOf).join() !== drawn.map(paintOf).join()) return undefined;
    const colours = [...new Set(colourNamesIn(shapes))].map((name) => readColour(name).name);
    return { hash: fingerprint(JSON.stringify([viewBox, shapes])), colours };
  } catch (cause) {
    if (cause instanceof SyntaxError) return undefined;
    throw cause;
  }
}

function paintOf(item: FlatItem): string {
  if ('clip' in item) return 'clip';
  const { fill, evenOdd, stroke } = item;
  const { colour = '', width = 0, cap, join, dash = [], dashOffset, mitreLimit } = stroke ?? {};
  const lengths = [width, ...dash, ...(dash.length % 2 ? dash : [])].map((length) => length.toPrecision(4));
  const line = width > 0 && [readColour(colour).name, lengths, cap, join, dashOffset, mitreLimit];
  return JSON.stringify([fill && [readColour(fill).name, evenOdd], line]);
}

function typedShapes(
  document: SvgDocument,
  element: SvgElement,
  inherited: SvgAttributes,
  outer: Matrix | undefined,
): FlatShape[] {
  const rules = (element.attribs.style ?? '').split(';').map((rule) => rule.split(':').map((side) => side.trim()));
  const own: SvgAttributes = { ...element.attribs, ...Object.fromEntries(rules) };
  if (/^(?:defs|title|desc|metadata)$/.test(element.name) || own.display === 'none') return [];
  if ((own['vector-effect'] ?? 'none') !== 'none') throw new SyntaxError('not recorded');
  const isInherited = ([name, value]: [string, unknown]): boolean => INHERITED.test(name) && value !== 'inherit';
  const style = { ...inherited, ...Object.fromEntries(Object.entries(own).filter(isInherited)) };
  const transform = transformOf({ ...element, attribs: own }, outer);

  if (element.name === 'g' || !element.parent)
    return childrenOf(element).flatMap((child) => typedShapes(document, child, style, transform));
  const target = element.name === 'use' && document.byId.get(own.href?.slice(1) ?? '');
  if (target) {
    const shift = own.x || own.y ? translation(numberIn(own, 'x'), numberIn(own, 'y')) : undefined;
    return typedShapes(document, target, style, transform && shift ? multiply(transform, shift) : (transform ?? shift));
  }
  const path = outlineOf(element.name, own);
  return style.visibility === 'hidden' || style.visibility === 'collapse'
    ? []
    : [{ path, transform, ...paints(style) }];
}

function paints(style: SvgAttributes): Omit<FlatShape, 'path'> {
  const { fill = 'black', stroke = 'none', 'stroke-linecap': cap, 'stroke-linejoin': join } = style;
  if (/url|context|!|\/\*/.test(fill + stroke)) throw new SyntaxError('not recorded');
  const dash = style['stroke-dasharray']?.match(/[\d.]+/g)?.map(Number);
  const line = (): FlatShape['stroke'] => ({
    colour: stroke,
    width: numberIn(style, 'stroke-width', 1),
    ...((cap === 'round' || cap === 'square') && { cap }),
    ...((join === 'round' || join === 'bevel') && { join }),
    ...(dash?.some((length) => length > 0) && { dash }),
  });
  return {
    fill: fill === 'none' ? undefined : fill,
    evenOdd: style['fill-rule'] === 'evenodd',
    stroke: stroke === 'none' ? undefined : line(),
  };
}

function numberIn(attributes: SvgAttributes, name: string, fallback: number = 0): number {
  const value = Number(attributes[name]?.replace(/px$/, '') ?? fallback);
  if (!Number.isFinite(value)) throw new SyntaxError('not recorded');
  return value;
}

function outlineOf(element: string, own: SvgAttributes): Path {
  const number = (name: string, fallback?: number): number => numberIn(own, name, fallback);
  if (element === 'path') return parsePath(own.d ?? '');
  if (element.startsWith('poly')) return parsePath(`M${own.points ?? ''}${element === 'polygon' ? 'Z' : ''}`);
  if (element === 'line') return linePath(number('x1'), number('y1'), number('x2'), number('y2'));
  if (element === 'rect') {
    const box = { x: number('x'), y: number('y'), width: number('width'), height: number('height') };
    return rectPath(box, number('rx', number('ry')), number('ry', number('rx')));
  }
  if (element !== 'circle' && element !== 'ellipse') throw new SyntaxError('not recorded');
  const [rx, ry] = [number('rx', number('r')), number('ry', number('r'))];
  return ellipsePath({ x: number('cx') - rx, y: number('cy') - ry, width: 2 * rx, height: 2 * ry });
}
