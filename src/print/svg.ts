import { createHash } from 'node:crypto';
import { toHex } from '../layout/colour.js';
import { fontOf } from '../layout/fonts.js';
import type { ArtSymbol, Frame, FrameItem, GlyphRun, Path, Picture, Resource, Shape } from '../layout/frame.js';
import { isSimple } from '../layout/scripts.js';
import { placeGlyphs, rectPath } from '../layout/shapes.js';
import { matrixText, precise, short } from './numbers.js';
import { keyOfPicture, PictureAddresses, picturesIn } from './pictures.js';

interface SvgOptions {
  /** How much of the frame's bleed to show, in points. None by default. */
  readonly bleed?: number;
  /** What a screen reader says. By default, the frame's text. */
  readonly label?: string;
  /** Starts every id. By default it is a hash of the drawing, so give one to inline the same drawing twice. */
  readonly idPrefix?: string;
  /** A size in pixels, in place of the true size in points. */
  readonly pixels?: { readonly width: number; readonly height: number };
  /** The address of each of the frame's pictures, by its key. */
  readonly pictures?: ReadonlyMap<string, string>;
}

/** Stands for the prefix of the ids until the whole drawing is known. No escaped text holds it. */
const PREFIX = '\0';

/** A drawing that needs no font: text is outlines, and each glyph is defined once. */
export function toSvg(frame: Frame, options: SvgOptions = {}): string {
  const drawing = new SvgDrawing(options.pictures);
  const body = drawing.items(frame.items);
  const content = `<defs>${drawing.definitions.join('')}</defs>${body}`;
  const prefix = options.idPrefix ?? `v${createHash('sha1').update(content).digest('hex').slice(0, 8)}`;
  const start = svgStartTag(frame, { ...options, label: options.label ?? drawing.words.join(' ') });
  return `${start}${content.replaceAll(PREFIX, () => `${escapeXml(prefix)}-`)}</svg>\n`;
}

export function svgStartTag(frame: Frame, { bleed = 0, pixels, label = '' }: SvgOptions): string {
  const [width, height] = [short(frame.width + 2 * bleed), short(frame.height + 2 * bleed)];
  const size = pixels
    ? `width="${pixels.width}" height="${pixels.height}" preserveAspectRatio="none"`
    : `width="${width}pt" height="${height}pt"`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${short(-bleed)} ${short(-bleed)} ${width} ${height}"` +
    ` role="img" aria-label="${escapeXml(label.replace(/\s+/g, ' ').trim())}">`
  );
}

/** Makes a function that draws a frame as a file that needs no other: its pictures are inside it. */
export function svgFileMaker(): (frame: Frame) => Promise<string> {
  const prepared = new PictureAddresses();
  return async (frame) => {
    const addresses = new Map<string, string>();
    for (const use of picturesIn(frame)) addresses.set(use.key, await prepared.printed(use));
    return toSvg(frame, { pictures: addresses });
  };
}

/** For a web page that has the fonts: an unseen drawing that defines each frame under its id, for `<use>`. */
export function toSvgDefinitions(frames: ReadonlyMap<string, Frame>, familyOf: (font: Resource) => string): string {
  const drawing = new SvgDrawing(undefined, familyOf);
  const groups = [...frames].map(
    ([id, { items }]) => `<g id="${escapeXml(id)}" direction="ltr">${drawing.items(items)}</g>`,
  );
  const content = [...drawing.definitions, ...groups].join('').replaceAll(PREFIX, 'drawn-');
  return `<svg class="definitions" width="0" height="0" aria-hidden="true"><defs>${content}</defs></svg>`;
}

/** A glyph's outline by its id, and where it stands on its line, in thousandths of the size. */
export interface GlyphUse {
  readonly id: string;
  readonly x: number;
  readonly y: number;
}

export class SvgDrawing {
  readonly definitions: string[] = [];
  readonly words: string[] = [];
  private readonly ids = new Map<string, string>();

  /** Without `familyOf`, text is drawn as outlines. */
  constructor(
    private readonly pictures?: ReadonlyMap<string, string>,
    private readonly familyOf?: (font: Resource) => string,
  ) {}

  items(items: readonly FrameItem[]): string {
    return items.map((item) => this.item(item)).join('');
  }

  protected item(item: FrameItem): string {
    switch (item.kind) {
      case 'shape':
        return shape(item);
      case 'text':
        // A browser could shape and order other scripts in its own way.
        return this.familyOf && isLive(item) ? liveText(item, this.familyOf(item.font)) : this.text(item);
      case 'group': {
        if (item.shared) return this.items(item.items);
        const transform = item.transform ? ` transform="matrix(${matrixText(item.transform)})"` : '';
        return `<g${transform}${item.clip ? this.clip(item.clip, item.evenOdd) : ''}>${this.items(item.items)}</g>`;
      }
      case 'symbol':
        return `<use href="#${this.symbol(item.symbol)}" transform="matrix(${matrixText(item.transform)})"/>`;
      case 'picture':
        return this.picture(item);
    }
  }

  protected define(key: string, element: (id: string) => string): string {
    let id = this.ids.get(key);
    if (!id) {
      id = PREFIX + this.ids.size.toString(36);
      this.ids.set(key, id);
      this.definitions.push(element(id));
    }
    return id;
  }

  private clip(path: Path, evenOdd: boolean = false): string {
    const outline = `<path d="${pathData(path)}"${evenOdd ? ' clip-rule="evenodd"' : ''}/>`;
    const id = this.define(`clip ${outline}`, (id) => `<clipPath id="${id}">${outline}</clipPath>`);
    return ` clip-path="url(#${id})"`;
  }

  private symbol({ key, bounds, items }: ArtSymbol): string {
    return this.define(`symbol ${key}`, (id) => `<g id="${id}"${this.clip(rectPath(bounds))}>${this.items(items)}</g>`);
  }

  private picture(picture: Picture): string {
    const box = picture.shown ?? picture.box;
    const id = this.define(`picture ${keyOfPicture(picture)}`, (id) => {
      return `<image id="${id}" width="100" height="100" preserveAspectRatio="none" href="${this.address(picture)}"/>`;
    });
    const matrix = matrixText([box.width / 100, 0, 0, box.height / 100, box.x, box.y]);
    return `<use href="#${id}" transform="matrix(${matrix})"/>`;
  }

  protected address(picture: Picture): string {
    const address = this.pictures?.get(keyOfPicture(picture));
    if (address === undefined) throw new RangeError(`No address was given for ${picture.image.file}.`);
    return escapeXml(address);
  }

  protected glyphs(uses: readonly GlyphUse[]): string {
    return uses.map(({ id, x, y }) => `<use href="#${id}" x="${x}"${y ? ` y="${y}"` : ''}/>`).join('');
  }

  private text(run: GlyphRun): string {
    this.words.push(run.text);
    const scale = precise(run.size / 1000);
    const uses = placeGlyphs(run).flatMap(({ id: glyph, x, y }) => {
      const data = fontOf(run.font).outline(glyph);
      if (!data) return [];
      const id = this.define(`glyph ${run.font.hash} ${glyph}`, (id) => `<path id="${id}" d="${data}"/>`);
      return { id, x: Math.round(x), y: Math.round(y) };
    });
    const matrix = matrixText([scale, 0, 0, -scale, short(run.x), short(run.y)]);
    return `<g fill="${toHex(run.fill)}" transform="matrix(${matrix})">${this.glyphs(uses)}</g>`;
  }
}

function isLive({ text, isRightToLeft }: GlyphRun): boolean {
  return !isRightToLeft && isSimple(text);
}

function liveText({ x, y, width, size, fill, text }: GlyphRun, family: string): string {
  const style = `font-family="${family}" font-size="${short(size)}" fill="${toHex(fill)}"`;
  // A browser drops a plain space at either end, as beside a word in italics.
  const words = escapeXml(text).replace(/^ | $/g, '\u00a0');
  return `<text ${style} y="${short(y)}" x="${short(x)}" textLength="${short(width)}">${words}</text>`;
}

function shape({ path, fill, evenOdd, stroke }: Shape): string {
  let style = `fill="${fill ? toHex(fill) : 'none'}"${evenOdd ? ' fill-rule="evenodd"' : ''}`;
  if (stroke) {
    style += ` stroke="${toHex(stroke.colour)}" stroke-width="${short(stroke.width)}"`;
    if (stroke.cap) style += ` stroke-linecap="${stroke.cap}"`;
    if (stroke.join) style += ` stroke-linejoin="${stroke.join}"`;
    if (stroke.dash?.length) style += ` stroke-dasharray="${stroke.dash.map(short).join(' ')}"`;
    if (stroke.dashOffset) style += ` stroke-dashoffset="${short(stroke.dashOffset)}"`;
    if (stroke.mitreLimit) style += ` stroke-miterlimit="${short(stroke.mitreLimit)}"`;
  }
  return `<path d="${pathData(path)}" ${style}/>`;
}

export function pathData(path: Path): string {
  return path.map(([command, ...numbers]) => command + numbers.map(short).join(' ')).join('');
}

/** Also turns into spaces the control characters that XML cannot hold. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
