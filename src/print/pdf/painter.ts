import { deflateSync } from 'node:zlib';
import type {
  ArtSymbol,
  Colour,
  FrameItem,
  GlyphRun,
  Group,
  Path,
  Picture,
  Rect,
  Shape,
  Stroke,
} from '../../layout/frame.js';
import { rememberedWeakly } from '../../layout/remembered.js';
import { USUAL_MITRE_LIMIT } from '../../layout/shapes.js';
import { matrixText, short } from '../numbers.js';
import { addWrittenObject, type Kit, type Reference } from './kit.js';
import { Operators } from './operators.js';
import { PdfFont } from './text.js';

/** A form or a picture, by the name that operators use for it. */
interface Stored {
  readonly name: string;
  readonly reference: Reference;
}

/** What a page or a form draws from. */
export type Resources = Set<PdfFont | Stored>;

/** A page or a form in the making. */
export interface Canvas {
  readonly out: Operators;
  readonly resources: Resources;
}

/** The inks, each 0 to 100, for a colour. `typeSize` is given when the colour is that of text. */
export type Separate = (colour: Colour, typeSize?: number) => readonly number[];

const CAPS = { butt: 0, round: 1, square: 2 } as const;
const JOINS = { miter: 0, round: 1, bevel: 2 } as const;
/** A form must have bounds, and a shared group has none. These lie off the paper, wherever its card is. */
const UNBOUNDED: Rect = { x: -1000, y: -1000, width: 2400, height: 2400 };

/** Turns frame items into PDF operators, and stores each font, symbol, shared group and picture of a document once. */
export class Painter {
  /** Pictures that have been drawn but whose pixels are still to be written, since reading them takes a wait. */
  readonly pendingPictures: { file: string; reference: Reference }[] = [];
  private readonly fonts = new Map<string, PdfFont>();
  private readonly forms = new Map<ArtSymbol['key'] | Group, Stored>();
  private readonly pictures = new Map<string, Stored>();
  private readonly screenColours = new Map<number, string>();

  constructor(
    private readonly kit: Kit,
    private readonly separate?: Separate,
  ) {}

  paint(items: readonly FrameItem[], canvas: Canvas): void {
    let previous: GlyphRun | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as FrameItem;
      if (previous && item.kind !== 'text') canvas.out.write('ET\n');
      if (item.kind === 'text') this.text(item, previous, canvas);
      else if (item.kind === 'shape') this.shape(item, canvas.out);
      else if (item.kind === 'group') this.group(item, canvas);
      else if (item.kind === 'picture') this.picture(item, canvas);
      else draw(this.form(item.symbol.key, item.symbol.items, item.symbol.bounds), item.transform, canvas);
      previous = item.kind === 'text' ? item : undefined;
    }
    if (previous) canvas.out.write('ET\n');
  }

  /** Writes the fonts, which must wait until every glyph is known. */
  end(): void {
    for (const font of this.fonts.values()) font.end();
  }

  /** Runs that follow one another share a text object, and with it the colour and font that were last set. */
  private text(run: GlyphRun, previous: GlyphRun | undefined, { out, resources }: Canvas): void {
    const font = this.fonts.get(run.font.hash) ?? this.addFont(run);
    const sameSize = previous?.size === run.size;
    if (!sameSize || previous.fill !== run.fill) out.write(this.colour(run.fill, run.size));
    if (!sameSize || previous.font !== run.font || previous.tracking !== run.tracking) {
      resources.add(font);
      font.select(run, out);
    }
    if (!previous) out.write('BT 1 0 0 -1 0 0 Tm ');
    // Between rounded places, so that no error adds up from line to line.
    out.number(short(run.x) - short(previous?.x ?? 0));
    out.number(short(previous?.y ?? 0) - short(run.y), ' Td');
    font.show(run, out);
  }

  private addFont(run: GlyphRun): PdfFont {
    const font = new PdfFont(this.kit, run.font, `F${this.fonts.size}`);
    this.fonts.set(run.font.hash, font);
    return font;
  }

  private group(group: Group, canvas: Canvas): void {
    if (group.shared) {
      draw(this.form(group, group.items, UNBOUNDED), undefined, canvas);
      return;
    }
    const { out } = canvas;
    out.write('q ');
    if (group.transform) out.write(concatenation(group.transform));
    if (group.clip) {
      trace(group.clip, out);
      out.write('W n\n');
    }
    this.paint(group.items, canvas);
    out.write('Q\n');
  }

  private shape({ path, fill, stroke, evenOdd }: Shape, out: Operators): void {
    if (path.length === 0 || !(fill || stroke)) return;
    if (fill) out.write(this.colour(fill));
    if (stroke) out.write(this.colour(stroke.colour).toUpperCase() + strokeOperators(stroke));
    trace(path, out);
    out.write(fill ? `${stroke ? 'B' : 'f'}${evenOdd ? '*' : ''}\n` : 'S\n');
  }

  /** The operator that sets a fill colour. In capitals, it sets the stroke's. */
  private colour(colour: Colour, typeSize?: number): string {
    if (this.separate) {
      const inks = this.separate(colour, typeSize).map((ink) => short(ink / 100));
      return `${inks.join(' ')} k `;
    }
    const key = colour.rgb[0] * 65536 + colour.rgb[1] * 256 + colour.rgb[2];
    let operator = this.screenColours.get(key);
    if (!operator) {
      operator = [...colour.rgb.map((channel) => short(channel / 255)), 'rg '].join(' ');
      this.screenColours.set(key, operator);
    }
    return operator;
  }

  private form(key: ArtSymbol['key'] | Group, items: readonly FrameItem[], bounds: Rect): Stored {
    const known = this.forms.get(key);
    if (known) return known;
    const out = new Operators();
    const resources: Resources = new Set();
    this.paint(items, { out, resources });
    const { x, y, width, height } = bounds;
    const form = `/Type /XObject /Subtype /Form /BBox[${matrixText([x, y, x + width, y + height])}]/Filter/FlateDecode`;
    const reference = addWrittenObject(this.kit, form + resourcesText(resources), deflateSync(out.take()));
    const stored = { name: `S${this.forms.size}`, reference };
    this.forms.set(key, stored);
    return stored;
  }

  private picture({ image, box: { x, y, width, height } }: Picture, canvas: Canvas): void {
    let stored = this.pictures.get(image.hash);
    if (!stored) {
      const reference = this.kit.ref({ Type: 'XObject', Subtype: 'Image', Filter: 'FlateDecode' });
      stored = { name: `P${this.pictures.size}`, reference };
      this.pictures.set(image.hash, stored);
      this.pendingPictures.push({ file: image.file, reference });
    }
    draw(stored, [width, 0, 0, -height, x, y + height], canvas);
  }
}

/** Every sheet puts its cards in the same places, and every card its art. */
const concatenation = rememberedWeakly((matrix: readonly number[]): string => [matrixText(matrix), 'cm '].join(' '));

export function resourcesText(resources: Resources): string {
  let fonts = '';
  let others = '';
  for (const resource of resources) {
    const entry = `/${resource.name} ${resource.reference.id} 0 R`;
    if (resource instanceof PdfFont) fonts += entry;
    else others += entry;
  }
  return `/Resources<</Font<<${fonts}>>/XObject<<${others}>>>>`;
}

function draw(stored: Stored, matrix: readonly number[] | undefined, { out, resources }: Canvas): void {
  resources.add(stored);
  if (matrix) {
    out.write('q ');
    out.write(concatenation(matrix));
  }
  out.write(`/${stored.name} Do`);
  out.write(matrix ? ' Q\n' : '\n');
}

function strokeOperators(stroke: Stroke): string {
  const { width, cap = 'butt', join = 'miter', mitreLimit = USUAL_MITRE_LIMIT, dash = [], dashOffset = 0 } = stroke;
  const dashes = `[${dash.map(short).join(' ')}]${short(dashOffset)} d `;
  return `${short(width)} w ${CAPS[cap]} J ${JOINS[join]} j ${short(mitreLimit)} M${dashes}`;
}

const PATH_OPERATORS = { M: 'm ', L: 'l ', C: 'c ', Z: 'h ' } as const;

function trace(path: Path, out: Operators): void {
  for (const step of path) {
    for (let at = 1; at < step.length; at++) out.number(step[at] as number);
    out.write(PATH_OPERATORS[step[0]]);
  }
}
