import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { refusal } from '../../core/error.js';
import type { Matrix, Rect } from '../frame.js';
import { multiply, translation } from '../shapes.js';
import { outlineOf, parseNumber, parseTransform, type SvgAttributes } from './geometry.js';
import { painted, type SvgShape } from './paint.js';

interface SvgDrawing {
  readonly viewBox: Rect;
  readonly shapes: readonly SvgShape[];
}

const MAX_ELEMENTS = 20_000;
const MAX_SEGMENTS = 200_000;
const MAX_DEPTH = 40;
const UNDRAWN = new Set(['defs', 'title', 'desc', 'metadata']);
const INHERITED =
  /^(?:fill|fill-rule|visibility|paint-order|stroke|stroke-(?:width|linecap|linejoin|miterlimit|dasharray|dashoffset))$/;
// What a frame cannot hold, each with the one value that does no harm.
const NEUTRAL: SvgAttributes = {
  opacity: '1',
  'fill-opacity': '1',
  'stroke-opacity': '1',
  'clip-path': 'none',
  mask: 'none',
  filter: 'none',
  'mix-blend-mode': 'normal',
  marker: 'none',
  'marker-start': 'none',
  'marker-mid': 'none',
  'marker-end': 'none',
};

/** Reads the part of SVG that prints alike everywhere: flat, opaque shapes. Anything else is refused at its line. */
export function readSvg(source: string, file: string): SvgDrawing {
  const shapes: SvgShape[] = [];
  const root = parseRoot(source, file);
  const byId = new Map<string, XmlElement>();
  let [elements, segments] = [0, 0];
  let current = root;

  function index(element: XmlElement, depth: number): void {
    current = element;
    if (depth > MAX_DEPTH) throw new SyntaxError(`elements are nested more than ${MAX_DEPTH} deep`);
    if (element.name === 'style') throw new SyntaxError('a <style> sheet cannot be read');
    if (element.attributes.id) byId.set(element.attributes.id, element);
    for (const child of childrenOf(element)) index(child, depth + 1);
  }

  function draw(element: XmlElement, inherited: SvgAttributes, outer: Matrix | undefined, depth: number): void {
    current = element;
    const own = attributesOf(element);
    // A prefixed element is a drawing program's private note.
    if (UNDRAWN.has(element.name) || element.name.includes(':') || own.display === 'none') return;
    if (depth > MAX_DEPTH) throw new SyntaxError('a <use> leads back to itself, or through too many others');
    if (++elements > MAX_ELEMENTS) throw new SyntaxError(`it draws more than ${MAX_ELEMENTS} elements`);
    const style = { ...inherited, ...Object.fromEntries(Object.entries(own).filter(([name]) => INHERITED.test(name))) };
    let transform = own.transform ? compose(outer, transformOf(own.transform, own)) : outer;

    if (element.name === 'g' || element === root) {
      for (const child of childrenOf(element)) draw(child, style, transform, depth + 1);
    } else if (element.name === 'use') {
      const target = byId.get((own.href ?? own['xlink:href'] ?? '').replace(/^#/, ''));
      if (!target) throw new SyntaxError('a <use> names nothing in this file');
      if (own.x || own.y) transform = compose(transform, translation(parseNumber(own, 'x'), parseNumber(own, 'y')));
      draw(target, style, transform, depth + 1);
    } else {
      const path = outlineOf(element.name, own);
      if (!path) throw new SyntaxError(`<${element.name}> cannot be drawn`);
      segments += path.length;
      if (segments > MAX_SEGMENTS) throw new SyntaxError(`its paths have more than ${MAX_SEGMENTS} segments`);
      if (style.visibility !== 'hidden' && style.visibility !== 'collapse')
        shapes.push(...painted(path, transform, { ...own, ...style }, pixelOf(root.attributes)));
    }
  }

  try {
    const viewBox = viewBoxOf(root.attributes);
    index(root, 0);
    draw(root, {}, undefined, 0);
    return { viewBox, shapes };
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw unusable(file, cause.message, source.slice(0, current.start).split('\n').length);
  }
}

function unusable(file: string, reason: string, line: number): Error {
  const hint = 'Save it as plain SVG with flat, opaque shapes, and with any text turned into outlines.';
  return refusal({ code: 'bad-art', message: `This art cannot be used: ${reason}.`, hint }, { file, line, column: 1 });
}

function parseRoot(source: string, file: string): XmlElement {
  try {
    const { root } = parseXml(source, { includeOffsets: true });
    if (root?.name === 'svg') return root;
  } catch (cause) {
    if (cause instanceof XmlError) throw unusable(file, cause.message.split(' (line')[0] ?? '', cause.line);
    if (cause instanceof RangeError) throw unusable(file, `elements are nested more than ${MAX_DEPTH} deep`, 1);
    throw cause;
  }
  throw unusable(file, 'it does not begin with <svg>', 1);
}

function viewBoxOf(attributes: SvgAttributes): Rect {
  const box = attributes.viewBox ?? `0 0 ${parseNumber(attributes, 'width')} ${parseNumber(attributes, 'height')}`;
  const [x = 0, y = 0, width = 0, height = 0] = box
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (!(width > 0 && height > 0 && Number.isFinite(x + y + width + height))) throw new SyntaxError('it has no viewBox');
  return { x, y, width, height };
}

/** In CSS pixels. */
const UNITS: Readonly<Record<string, number>> = { '': 1, px: 1, pt: 96 / 72, in: 96, mm: 96 / 25.4, cm: 96 / 2.54 };

/** The length of one of the file's pixels in the units of its viewBox. */
function pixelOf(root: SvgAttributes): number {
  const [, number, unit = ''] = /^([\d.]+)([a-z]*)$/.exec(root.width ?? '') ?? [];
  const pixels = Number(number) * (UNITS[unit] ?? 0);
  return pixels > 0 ? viewBoxOf(root).width / pixels : 1;
}

function transformOf(
  text: string,
  { 'transform-origin': origin = '0 0', 'transform-box': box }: SvgAttributes,
): Matrix {
  if (box === 'fill-box' || !/^0(?:px)? 0(?:px)?$/.test(origin))
    throw new SyntaxError('a transform with an origin of its own cannot be printed');
  return parseTransform(text);
}

function compose(outer: Matrix | undefined, inner: Matrix): Matrix {
  return outer ? multiply(outer, inner) : inner;
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function attributesOf(element: XmlElement): SvgAttributes {
  const declarations = (element.attributes.style ?? '').split(';').map((rule) => rule.split(':').map((s) => s.trim()));
  const attributes: SvgAttributes = Object.fromEntries(
    [...Object.entries(element.attributes), ...declarations].filter(([, value]) => value !== 'inherit'),
  );
  for (const [name, neutral] of Object.entries(NEUTRAL)) {
    if ((attributes[name] ?? neutral) !== neutral) throw new SyntaxError(`\`${name}\` cannot be printed`);
  }
  return attributes;
}
