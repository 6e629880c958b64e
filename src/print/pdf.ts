import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ArtSymbol, Colour, Frame, FrameItem, Group, Path, Rect, Shape, Stroke } from '../layout/frame.js';
import { USUAL_MITRE_LIMIT } from '../layout/shapes.js';
import type { Direction } from '../layout/writing.js';
import type { Flip } from './imposition.js';
import { Pdf } from './pdf/insides.js';
import { addUse, keyOfPicture, picturesIn } from './pictures.js';
import { barePicture, type PictureUse, proofPicture } from './pixels.js';

export interface PdfOptions {
  readonly title: string;
  /** A language tag, such as `en`. */
  readonly language?: string;
  /** The way that a book's pages follow each other, for a viewer that shows two at once. */
  readonly direction?: Direction;
  /** Presets two-sided printing in the print dialog, turning on this edge. */
  readonly duplex?: Flip;
  /** Of a proof: the scale at which it shows the cards. Its pictures are kept small. */
  readonly proofScale?: number;
  /** Called with the number of pages written so far. */
  readonly onPage?: (done: number) => void;
}

/** How a file holds its colours: as light, or as a press's inks. */
export interface ColourSpace {
  /** `typeSize` is given when the colour is that of text. */
  colour(colour: Colour, typeSize?: number): PDFKit.Mixins.ColorValue;
  picture(pdf: Pdf, use: PictureUse): Promise<PDFKit.Mixins.ImageSrc>;
}

const RGB: ColourSpace = {
  colour: ({ rgb }) => [...rgb],
  picture: async (pdf, use) => pdf.addPicture((await barePicture(use)).data),
};
const DUPLEX = { long: 'DuplexFlipLongEdge', short: 'DuplexFlipShortEdge' } as const;
/** A form must have bounds, and a shared group has none. These lie off the paper, wherever its card is. */
const UNBOUNDED: Rect = { x: -1000, y: -1000, width: 2400, height: 2400 };
const UNIT_SQUARE: Rect = { x: 0, y: 0, width: 1, height: 1 };
/** pdfkit takes no dash of length 0, which is how SVG draws dots. */
const SHORTEST_DASH = 0.0001;

/** Writes a page for each frame, its bleed included, and ends the sink. */
export async function writePdf(pages: Iterable<Frame>, sink: Writable, options: PdfOptions): Promise<void> {
  const { title, language, direction, duplex, proofScale, onPage } = options;
  const space: ColourSpace = proofScale
    ? { ...RGB, picture: async (pdf, use) => pdf.addPicture(await proofPicture(use, proofScale)) }
    : RGB;
  const preferences = {
    PrintScaling: 'None',
    DisplayDocTitle: true,
    Duplex: duplex && DUPLEX[duplex],
    Direction: direction === 'rtl' ? 'R2L' : undefined,
  };
  await pipeline(new PdfPainter(new Pdf({ title, language, preferences }), space).bytesOf(pages, onPage), sink);
}

/** Draws frames, and stores each symbol, shared group and picture of a document once. */
export class PdfPainter {
  private readonly forms = new Map<ArtSymbol['key'] | Group, PDFKit.PDFKitReference>();
  /** Each is a form that is filled in last, when the largest size that any page draws it at is known. */
  private readonly pictures = new Map<string, PDFKit.PDFKitReference>();

  constructor(
    private readonly pdf: Pdf,
    private readonly space: ColourSpace,
  ) {}

  /** The whole file. Pages are drawn only as fast as their bytes are taken. */
  async *bytesOf(pages: Iterable<Frame>, onPage?: PdfOptions['onPage']): AsyncGenerator<Buffer | string> {
    const { pdf, pictures } = this;
    const uses = new Map<string, PictureUse>();
    let done = 0;
    for (const frame of pages) {
      for (const use of picturesIn(frame)) {
        if (!pictures.has(use.key)) pictures.set(use.key, pdf.ref({}));
        addUse(uses, use);
      }
      pdf.addTrimmedPage(frame.width, frame.height, frame.bleed ?? 0);
      this.paint(frame.items);
      done++;
      onPage?.(done);
      for (let bytes = pdf.read(); bytes !== null; bytes = pdf.read()) yield bytes;
    }
    if (done === 0) throw new Error('A PDF needs at least one page.');
    for (const use of uses.values()) {
      const picture = await this.space.picture(pdf, use);
      pdf.addForm(UNIT_SQUARE, () => pdf.image(picture, 0, 0, { width: 1, height: 1 }), pictures.get(use.key));
      for (let bytes = pdf.read(); bytes !== null; bytes = pdf.read()) yield bytes;
    }
    pdf.end();
    yield* pdf;
  }

  private paint(items: readonly FrameItem[]): void {
    const { pdf } = this;
    items.forEach((item, index) => {
      if (item.kind === 'shape') this.shape(item);
      else if (item.kind === 'group') this.group(item);
      else if (item.kind === 'symbol') {
        const form = this.form(item.symbol.key, item.symbol);
        pdf.save().transform(...item.transform);
        pdf.drawForm(form).restore();
      } else if (item.kind === 'picture') {
        const { x, y, width, height } = item.shown ?? item.box;
        pdf.save().transform(width, 0, 0, height, x, y);
        pdf.drawForm(this.pictures.get(keyOfPicture(item)) as PDFKit.PDFKitReference).restore();
      } else {
        // The lines of a paragraph share their colour.
        const last = items[index - 1];
        const isSet = last?.kind === 'text' && last.fill === item.fill && last.size === item.size;
        if (!isSet) pdf.fillColor(this.space.colour(item.fill, item.size));
        if (item.language) pdf.markContent('Span', { lang: item.language });
        pdf.drawGlyphs(item);
        if (item.language) pdf.endMarkedContent();
      }
    });
  }

  private group(group: Group): void {
    const { pdf } = this;
    if (group.shared) {
      pdf.drawForm(this.form(group, { bounds: UNBOUNDED, items: group.items }));
      return;
    }
    pdf.save();
    if (group.transform) pdf.transform(...group.transform);
    if (group.clip) this.trace(group.clip).clip(group.evenOdd ? 'even-odd' : 'non-zero');
    if (group.description) pdf.markContent('Span', { alt: group.description });
    this.paint(group.items);
    if (group.description) pdf.endMarkedContent();
    pdf.restore();
  }

  private form(key: ArtSymbol['key'] | Group, { bounds, items }: Omit<ArtSymbol, 'key'>): PDFKit.PDFKitReference {
    const form = this.forms.get(key) ?? this.pdf.addForm(bounds, () => this.paint(items));
    this.forms.set(key, form);
    return form;
  }

  private shape({ path, fill, stroke, evenOdd }: Shape): void {
    if (path.length === 0 || !(fill || stroke)) return;
    if (fill) this.pdf.fillColor(this.space.colour(fill));
    if (stroke) this.setStroke(stroke);
    const rule = evenOdd ? 'even-odd' : 'non-zero';
    if (!fill) this.trace(path).stroke();
    else if (stroke) this.trace(path).fillAndStroke(rule);
    else this.trace(path).fill(rule);
  }

  private setStroke({ colour, width, cap, join, mitreLimit, dash = [], dashOffset }: Stroke): void {
    const { pdf } = this;
    pdf.strokeColor(this.space.colour(colour)).lineWidth(width);
    pdf.lineCap(cap ?? 'butt').lineJoin(join ?? 'miter');
    pdf.miterLimit(mitreLimit ?? USUAL_MITRE_LIMIT);
    const lengths = dash.map((length) => Math.max(length, SHORTEST_DASH));
    pdf.dash(lengths, { phase: dashOffset });
  }

  private trace(path: Path): Pdf {
    const { pdf } = this;
    for (const step of path) {
      if (step[0] === 'M') pdf.moveTo(step[1], step[2]);
      else if (step[0] === 'L') pdf.lineTo(step[1], step[2]);
      else if (step[0] === 'C') pdf.bezierCurveTo(step[1], step[2], step[3], step[4], step[5], step[6]);
      else pdf.closePath();
    }
    return pdf;
  }
}
