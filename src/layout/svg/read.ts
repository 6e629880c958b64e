import { fingerprint } from '../../core/files.js';
import type { SpareFont } from '../fallback.js';
import type { Rect } from '../frame.js';
import { unprintable } from './checks.js';
import { parseDocument, type SvgAttributes, type SvgElement, SvgFault, within } from './document.js';
import { withFixedStrokes } from './fixed-strokes.js';
import { colourNamesIn, type FlatItem, flatItems } from './flat.js';
import { Lettering } from './lettering.js';
import { Palette } from './palette.js';
import { recordedAs } from './recorded.js';
import { Restatement } from './restate.js';
import { normalise } from './resvg.js';

/** An SVG file, ready to be given colours. It is plain data. */
export interface SvgDrawing {
  /** Of what is drawn, so that a comment or a line end changes no card's look. */
  readonly hash: string;
  readonly viewBox: Rect;
  /** As the file names them: `#c9a24b`, `currentColor`, `var(--gold)`. */
  readonly colours: readonly string[];
  /** Shapes if it is flat. Otherwise SVG that needs no font or file, in which `"colour-0"` is the first of `colours`. */
  readonly content: readonly FlatItem[] | string;
}

/** Refuses what cannot be drawn rightly, at its line in `file`. */
export function readSvg(source: string, file: string, ownFonts: () => readonly SpareFont[]): SvgDrawing {
  try {
    return read(source, new Lettering(ownFonts));
  } catch (cause) {
    throw cause instanceof SvgFault ? cause.refusalIn(file, source) : cause;
  }
}

function read(source: string, lettering: Lettering): SvgDrawing {
  const document = parseDocument(source);
  const viewBox = within(document.root, () => viewBoxOf(document.root));
  const { x, y, width, height } = viewBox;
  const palette = new Palette();
  const viewport = { width: `${width}`, height: `${height}`, viewBox: [x, y, width, height].join(' ') };
  const restated = new Restatement(document, palette, lettering).write(viewport);
  const fonts = [...lettering.fonts];
  const hash = fingerprint([restated, palette, ...fonts.map(({ resource }) => resource.hash)].join());
  const normal = normalise(
    restated,
    fonts.map(({ bytes }) => bytes),
  );

  const pixel = width / (pixelsIn(document.root.attribs.width) || width);
  const tree = parseDocument(normal);
  const items = flatItems(tree, palette, pixel);
  if (!items) return { hash, viewBox, ...withNumberedColours(withFixedStrokes(normal, tree, palette, pixel), palette) };
  const colours = [...new Set(colourNamesIn(items))];
  return { hash, viewBox, colours, content: items, ...recordedAs(document, viewBox, items) };
}

/** A mask is made of black and white, whatever a template means by those names. */
const LITERAL: SvgAttributes = { black: '#000000', white: '#ffffff' };

function withNumberedColours(svg: string, palette: Palette): Pick<SvgDrawing, 'colours' | 'content'> {
  const places = new Map<string, number>();
  const content = svg.replace(/(?<=(?:fill|stroke|color)=")#[0-9a-f]{6}(?=")/g, (standIn) => {
    const { name, isFixed } = palette.paintOf(standIn);
    if (isFixed) throw unprintable('a non-scaling stroke in a mask or a pattern', 'Turn the stroke into a path.');
    const colour = LITERAL[name] ?? name;
    if (!places.has(colour)) places.set(colour, places.size);
    return `colour-${places.get(colour)}`;
  });
  return { colours: [...places.keys()], content };
}

function viewBoxOf({ attribs }: SvgElement): Rect {
  const stated = attribs.viewBox
    ?.trim()
    .split(/[\s,]+/)
    .map(Number);
  const [x = 0, y = 0, width = 0, height = 0] = stated ?? [0, 0, pixelsIn(attribs.width), pixelsIn(attribs.height)];
  if (width > 0 && height > 0 && Number.isFinite(x + y + width + height)) return { x, y, width, height };
  const hint = 'Give <svg> a viewBox, such as viewBox="0 0 200 100" for a drawing 200 wide and 100 high.';
  throw new SvgFault('it does not say how large it is', hint);
}

/** In CSS pixels. */
const UNITS = { '': 1, px: 1, pt: 96 / 72, pc: 16, in: 96, mm: 96 / 25.4, cm: 96 / 2.54, em: 16 };

/** 0 for a length that depends on the page round the drawing. */
function pixelsIn(length: string = ''): number {
  const [, number = 0, unit = ''] = /^\s*([\d.]+(?:e[-+]?\d+)?)(px|pt|pc|in|mm|cm|em|)\s*$/.exec(length) ?? [];
  return Number(number) * UNITS[unit as keyof typeof UNITS];
}
