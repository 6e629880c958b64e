// What resvg would pass over in silence, or draw wrongly.
import { createRequire } from 'node:module';
import { reachesOutside, type SvgAttributes, SvgFault } from './document.js';
import { parsePath, parseTransform } from './geometry.js';

const require = createRequire(import.meta.url);

export const OUTLINE = /^(?:path|rect|circle|ellipse|line|polyline|polygon)$/;
export const TEXT = /^(?:text|tspan|textPath)$/;
const CONTAINER = /^(?:svg|g|a|switch|use|symbol|image)$/;
/** Drawn only where something refers to it. */
export const REFERRED = /^(?:symbol|marker|clipPath|mask|pattern|filter|(?:linear|radial)Gradient)$/;
export const UNDRAWN =
  /^(?:defs|title|desc|metadata|style|script|view|cursor|font|font-face|color-profile|meshgradient|hatch|solidColor)$/;

const HINTS: SvgAttributes = {
  flowRoot: 'It is flowed text. In Inkscape, choose Text > Convert to Text, or Path > Object to Path.',
  foreignObject: 'It is a piece of a web page. Turn it into shapes, or export the drawing as a PNG.',
};

export function unprintable(what: string, hint?: string): SvgFault {
  return new SvgFault(`${what} cannot be printed`, hint ?? 'Do without it, or export the drawing as a PNG.');
}

export function checkName(name: string): void {
  const isKnown = [OUTLINE, TEXT, CONTAINER, REFERRED, /^(?:stop|fe[A-Z]\w+)$/].some((names) => names.test(name));
  if (!isKnown) throw unprintable(`<${name}>`, HINTS[name]);
}

const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;
const LENGTH = `${NUMBER}(?:px|pt|pc|mm|cm|in|em|ex|%)?`;
const LENGTHS = new RegExp(`^(?:none|normal|auto|${LENGTH}(?:[\\s,]+${LENGTH})*,?)$`);
const LENGTH_NAMES =
  /^(?:[cdfr]?[xy]|[xy][12]|r|width|height|stroke-(?:width|dasharray|dashoffset|miterlimit)|.*opacity|.*-spacing)$/;

/** The values that are drawn rightly, of properties that have others. */
const SOUND: Readonly<Record<string, RegExp>> = {
  'vector-effect': /^(?:none|non-scaling-stroke)$/,
  'mix-blend-mode':
    /^(?:normal|multiply|screen|overlay|darken|lighten|color(?:-dodge|-burn)?|(?:hard|soft)-light|difference|exclusion|hue|saturation|luminosity)$/,
  'stroke-linejoin': /^(?:miter|round|bevel)$/,
  'clip-path': /^(?:none|url\(.*\))$/,
  mask: /^(?:none|url\(.*\))$/,
  'mask-image': /^none$/,
  fr: /^0%?$/,
  scale: /^(?:none|1)$/,
  translate: /^none$/,
  rotate: /^(?:none|0)$/,
};
const SOUND_IN_TEXT: Readonly<Record<string, RegExp>> = {
  font: /^$/,
  'font-size': new RegExp(`^(?:${LENGTH}|medium)$`),
  'text-transform': /^none$/,
  'text-shadow': /^none$/,
  direction: /^ltr$/,
  'font-feature-settings': /^normal$/,
  'font-variant': /^normal$/,
  'font-variant-caps': /^normal$/,
  'font-variant-numeric': /^normal$/,
  'vector-effect': /^none$/,
  side: /^left$/,
};

export function checkProperties(element: string, own: SvgAttributes): void {
  for (const [name, value = ''] of Object.entries(own)) {
    // Filters and text have attributes of these names, which resvg reads.
    if (/^(?:scale|rotate)$/.test(name) && (TEXT.test(element) || element.startsWith('fe'))) continue;
    const sound = LENGTH_NAMES.test(name) ? LENGTHS : Object.hasOwn(SOUND, name) ? SOUND[name] : undefined;
    if (sound && !sound.test(value)) throw unprintable(`\`${name}: ${value.slice(0, 80)}\``);
  }
  const { transform = 'none', 'transform-origin': origin = '0', 'transform-box': box = 'view-box' } = own;
  if (transform !== 'none' && (box !== 'view-box' || !/^0(?:px)?(?: 0(?:px)?)?$/.test(origin)))
    throw unprintable('a transform with an origin of its own');
}

export function checkText(style: SvgAttributes): void {
  for (const [name, sound] of Object.entries(SOUND_IN_TEXT)) {
    const value = style[name];
    if (value !== undefined && !sound.test(value))
      throw unprintable(`text with \`${name}: ${value.slice(0, 80)}\``, 'Turn the text into outlines.');
  }
}

/** As a `transform` attribute, though it may have come from a style. */
export function plainTransform(text: string): string {
  const plain = text === 'none' ? '' : text.replace(/(?<=\d)(?:px|deg)/g, '');
  return `matrix(${parseTransform(plain).join(' ')})`;
}

export function segmentsOf(element: string, { d = '', points }: SvgAttributes): number {
  if (element === 'path') return parsePath(d).length;
  return points ? parsePath(`M${points}`).length : 5;
}

/** An embedded picture's address as resvg reads it, and how many pixels it has. */
export function embeddedPicture(address: string): { address: string; pixels: number } {
  if (!/^data:/i.test(address)) throw reachesOutside(address);
  const { imageSize }: typeof import('image-size') = require('image-size');
  const bytes = Buffer.from(address.slice(address.indexOf(',') + 1).replace(/%[0-9a-f]{2}/gi, unescape), 'base64');
  try {
    if (!/^(?:89504e47|ffd8ff)/.test(bytes.toString('hex', 0, 4))) throw new TypeError('neither PNG nor JPEG');
    const { type, width, height } = imageSize(bytes);
    const base64 = bytes.toString('base64');
    return { address: `data:image/${type === 'png' ? 'png' : 'jpeg'};base64,${base64}`, pixels: width * height };
  } catch {
    throw new SvgFault('a picture inside it is not a PNG or a JPEG', 'Embed the picture again as one of those.');
  }
}
