import { deflateSync } from 'node:zlib';
import type { ArtSymbol, Colour, FrameItem, GlyphRun, Path, Picture, Shape, Stroke } from '../../layout/frame.js';
import { rememberedWeakly } from '../../layout/remembered.js';
import { matrixText, short } from '../numbers.js';
import { addObject, type Kit, type Reference } from './kit.js';
import { PdfFont } from './text.js';

/** What a page or a form draws from, by the names that its operators use. */
export type Resources = { Font: Record<string, Reference>; XObject: Record<string, Reference> };

/** The inks, each 0 to 100, for a colour. `typeSize` is given when the colour is that of text. */
export type Separate = (colour: Colour, typeSize?: number) => readonly number[];

interface Stored {
  readonly name: string;
  readonly reference: Reference;
}

const CAPS = { butt: 0, round: 1, square: 2 } as const;
const JOINS = { miter: 0, round: 1, bevel: 2 } as const;

/** Turns frame items into PDF operators, and stores each font, symbol and picture of a document once. */
export class Painter {
  /** Pictures that have been drawn but whose pixels are still to be written, since reading them takes a wait. */
  readonly pendingPictures: { file: string; reference: Reference }[] = [];
  private readonly fonts = new Map<string, PdfFont>();
  private readonly symbols = new Map<string, Stored>();
  private readonly pictures = new Map<string, Stored>();
  /** Cards of one category hold the very same shapes. */
  private readonly sharedShape = rememberedWeakly((shape: Shape): string => flat(this.shape(shape)));
  private readonly screenColours = new Map<number, string>();

  constructor(
    private readonly kit: Kit,
    private readonly separate?: Separate,
  ) {}

  paint(items: readonly FrameItem[], resources: Resources): string {
    let operators = '';
    let previous: FrameItem | undefined;
    for (const item of items) {
      const isNextLine = item.kind === 'text' && previous?.kind === 'text' && sameType(item, previous);
      operators += isNextLine ? this.font(item, resources).show(item) : this.item(item, resources);
      previous = item;
    }
    return operators;
  }

  /** Writes the fonts, which must wait until every glyph is known. */
  end(): void {
    for (const font of this.fonts.values()) font.end();
  }

  private item(item: FrameItem, resources: Resources): string {
    switch (item.kind) {
      case 'shape':
        return this.sharedShape(item);
      case 'text': {
        const font = this.font(item, resources);
        return `${this.colour(item.fill, item.size)} ${font.select(item)}${font.show(item)}`;
      }
      case 'group': {
        const transform = item.transform ? `${concatenation(item.transform)}\n` : '';
        const clip = item.clip ? `${pathOperators(item.clip)}W n\n` : '';
        return `q ${transform}${clip}${this.paint(item.items, resources)}Q\n`;
      }
      case 'symbol':
        return draw(this.symbol(item.symbol), item.transform, resources);
      case 'picture': {
        const { x, y, width, height } = item.box;
        return draw(this.picture(item), [width, 0, 0, -height, x, y + height], resources);
      }
    }
  }

  private shape({ path, fill, stroke, evenOdd }: Shape): string {
    if (path.length === 0 || !(fill || stroke)) return '';
    const filling = fill ? `${this.colour(fill)} ` : '';
    const stroking = stroke ? `${this.colour(stroke.colour).toUpperCase()} ${strokeOperators(stroke)} ` : '';
    const paint = fill ? `${stroke ? 'B' : 'f'}${evenOdd ? '*' : ''}` : 'S';
    return `${filling}${stroking}${pathOperators(path)}${paint}\n`;
  }

  private font(run: GlyphRun, resources: Resources): PdfFont {
    let font = this.fonts.get(run.font.hash);
    if (!font) {
      font = new PdfFont(this.kit, run.font, `F${this.fonts.size}`);
      this.fonts.set(run.font.hash, font);
    }
    resources.Font[font.name] = font.reference;
    return font;
  }

  /** The operator that sets a fill colour. In capitals, it sets the stroke's. */
  private colour(colour: Colour, typeSize?: number): string {
    if (this.separate) {
      const inks = this.separate(colour, typeSize).map((ink) => short(ink / 100));
      return `${inks.join(' ')} k`;
    }
    const key = colour.rgb[0] * 65536 + colour.rgb[1] * 256 + colour.rgb[2];
    let operator = this.screenColours.get(key);
    if (!operator) {
      operator = `${colour.rgb.map((channel) => short(channel / 255)).join(' ')} rg`;
      this.screenColours.set(key, operator);
    }
    return operator;
  }

  private symbol(symbol: ArtSymbol): Stored {
    const known = this.symbols.get(symbol.key);
    if (known) return known;
    const resources: Resources = { Font: {}, XObject: {} };
    const stream = deflateSync(Buffer.from(this.paint(symbol.items, resources), 'latin1'));
    const { x, y, width, height } = symbol.bounds;
    const form = { Type: 'XObject', Subtype: 'Form', BBox: [x, y, x + width, y + height], Resources: resources };
    const reference = addObject(this.kit, { ...form, Filter: 'FlateDecode' }, stream);
    const stored = { name: `S${this.symbols.size}`, reference };
    this.symbols.set(symbol.key, stored);
    return stored;
  }

  private picture({ image }: Picture): Stored {
    const known = this.pictures.get(image.hash);
    if (known) return known;
    const reference = this.kit.ref({ Type: 'XObject', Subtype: 'Image', Filter: 'FlateDecode' });
    const stored = { name: `P${this.pictures.size}`, reference };
    this.pictures.set(image.hash, stored);
    this.pendingPictures.push({ file: image.file, reference });
    return stored;
  }
}

/** V8 keeps joined text as a tree of its parts, and would walk that each time that the text is used. */
function flat(text: string): string {
  return Buffer.from(text, 'latin1').toString('latin1');
}

/** Whether the colour and font that were set for one run serve for the other. */
function sameType(a: GlyphRun, b: GlyphRun): boolean {
  return a.font === b.font && a.size === b.size && a.tracking === b.tracking && a.fill === b.fill;
}

/** Every sheet puts its cards in the same places, and every card its art. */
const concatenation = rememberedWeakly((matrix: readonly number[]): string => `${matrixText(matrix)} cm`);

function draw({ name, reference }: Stored, matrix: readonly number[], resources: Resources): string {
  resources.XObject[name] = reference;
  return `q ${concatenation(matrix)} /${name} Do Q\n`;
}

/** The mitre limit is SVG's, so that both draw the same corners. */
function strokeOperators({ width, cap = 'butt', join = 'miter', dash = [] }: Stroke): string {
  return `${short(width)} w ${CAPS[cap]} J ${JOINS[join]} j 4 M[${dash.map(short).join(' ')}]0 d`;
}

function pathOperators(path: Path): string {
  let operators = '';
  for (const step of path) {
    if (step[0] === 'Z') operators += 'h ';
    else if (step[0] === 'C') {
      operators += `${short(step[1])} ${short(step[2])} ${short(step[3])} ${short(step[4])} `;
      operators += `${short(step[5])} ${short(step[6])} c `;
    } else operators += `${short(step[1])} ${short(step[2])} ${step[0] === 'M' ? 'm' : 'l'} `;
  }
  return operators;
}
