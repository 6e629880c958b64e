// What pdfkit has no public call for: shaped glyphs, forms, pictures in inks, and the entries that printers read.
// This file alone knows its insides, and is why its version is pinned.
import PDFDocument from 'pdfkit';
import type { GlyphRun, Rect } from '../../layout/frame.js';
import { short } from '../numbers.js';
import { type Dictionary, PdfFont, pdfText } from './font.js';
import { PdfText } from './text.js';

type Reference = PDFKit.PDFKitReference;

interface Insides {
  readonly _root: { readonly data: Dictionary };
  openImage(file: Buffer): PDFKit.Mixins.ImageSrc;
}

interface PdfSettings {
  readonly title: string;
  /** A language tag, such as `en`. */
  readonly language?: string;
  /** Entries for the print dialog. */
  readonly preferences?: Dictionary;
  /** The press that the colours are for. With one, the file claims to be PDF/X-1a. */
  readonly outputIntent?: OutputIntent;
}

/** A printing condition: one in the ICC's registry, or one that is described by the bytes of a CMYK profile. */
type OutputIntent = { readonly name: string } & ({ readonly registeredAs: string } | { readonly bytes: Uint8Array });

/** A real date would make the bytes of two builds differ. */
const FIXED_DATE = new Date(Date.UTC(2000, 0, 1));
const PDF_X = {
  GTS_PDFXVersion: 'PDF/X-1a:2003',
  ModDate: FIXED_DATE,
  // It must be a name, and pdfkit would write a string here as text.
  Trapped: { [Symbol.toStringTag]: 'Name', toString: () => '/False' },
};

export class Pdf extends PDFDocument {
  private readonly fonts = new Map<string, { readonly font: PdfFont; readonly reference: Reference }>();
  /** Of the page or form that is being drawn. */
  private operators = '';

  constructor({ title, language, preferences, outputIntent }: PdfSettings) {
    super({
      // PDF/X-1a allows 1.4, but there pdfkit adds XMP metadata that would not repeat the claim.
      pdfVersion: outputIntent ? '1.3' : '1.7',
      info: { Title: title, Creator: 'versedeck', CreationDate: FIXED_DATE, ...(outputIntent && PDF_X) },
      lang: language,
      autoFirstPage: false,
      // Otherwise it loads Helvetica.
      font: '',
    });
    const catalogue = this.insides._root.data;
    // Left open: pdfkit ends it.
    if (preferences) catalogue.ViewerPreferences = this.ref(preferences);
    if (outputIntent) catalogue.OutputIntents = [this.addOutputIntent(outputIntent)];
  }

  private addOutputIntent(intent: OutputIntent): Reference {
    const name = pdfText(intent.name);
    const condition =
      'bytes' in intent
        ? { OutputConditionIdentifier: name, DestOutputProfile: this.addObject({ N: 4 }, intent.bytes) }
        : { OutputConditionIdentifier: pdfText(intent.registeredAs), RegistryName: pdfText('http://www.color.org') };
    return this.addObject({ Type: 'OutputIntent', S: 'GTS_PDFX', OutputCondition: name, Info: name, ...condition });
  }

  private get insides(): Insides {
    return this as unknown as Insides;
  }

  /** The stream is deflated, unless the entries name a filter. */
  addObject(entries: Dictionary, stream?: Uint8Array): Reference {
    const reference = this.ref(entries);
    reference.end(stream);
    return reference;
  }

  /** Gathered, since pdfkit would make an array of bytes for each, a character at a time. */
  override addContent(operator: string): this {
    this.operators += `${operator}\n`;
    return this;
  }

  private takeOperators(): Buffer {
    const bytes = Buffer.from(this.operators, 'latin1');
    this.operators = '';
    return bytes;
  }

  /** Starts a page whose corner is that of the trim. */
  addTrimmedPage(width: number, height: number, bleed: number): void {
    const size = [width + 2 * bleed, height + 2 * bleed];
    this.page?.write(this.takeOperators());
    this.addPage({ size }).translate(bleed, bleed);
    const boxes = { BleedBox: [0, 0, ...size], TrimBox: [bleed, bleed, width + bleed, height + bleed] };
    // UserUnit is too new for PDF/X-1a.
    Object.assign(this.page.dictionary.data, { UserUnit: undefined }, bleed > 0 && boxes);
  }

  /** Keeps what `draw` draws, for `drawForm`, in place of putting it on the page. `form` may have been drawn already. */
  addForm({ x, y, width, height }: Rect, draw: () => void, form: Reference = this.ref({})): Reference {
    const { page, operators } = this;
    const [fonts, xobjects] = [{}, {}];
    const entries = { BBox: [x, y, x + width, y + height], Resources: { Font: fonts, XObject: xobjects } };
    Object.assign(form.data, { Type: 'XObject', Subtype: 'Form', ...entries });
    this.page = { fonts, xobjects } as PDFKit.PDFPage;
    // Even a form that draws nothing must have a stream.
    this.operators = '\n';
    draw();
    form.end(this.takeOperators());
    this.page = page;
    this.operators = operators;
    return form;
  }

  drawForm(form: Reference): this {
    this.page.xobjects[`S${form.id}`] = form;
    this.addContent(`/S${form.id} Do`);
    return this;
  }

  /** A PNG or JPEG for `image`, stored once however often it is drawn. */
  addPicture(file: Buffer): PDFKit.Mixins.ImageSrc {
    return this.insides.openImage(file);
  }

  /** The same from four inks a pixel. `stencil` has one bit a pixel, set where nothing is printed. */
  addInkedPicture(inks: Buffer, width: number, height: number, stencil?: Buffer): PDFKit.Mixins.ImageSrc {
    const image = { Type: 'XObject', Subtype: 'Image', Width: width, Height: height };
    const Mask = stencil && this.addObject({ ...image, ImageMask: true }, stencil);
    const obj = this.addObject({ ...image, BitsPerComponent: 8, ColorSpace: 'DeviceCMYK', Mask }, inks);
    return { obj, label: `P${obj.id}`, width, height } as unknown as PDFKit.Mixins.ImageSrc;
  }

  /** In the fill colour. `text` would shape the words again, and might not agree with the layout. */
  drawGlyphs(run: GlyphRun): void {
    const { font: resource, size, tracking } = run;
    const used = this.fonts.get(resource.hash) ?? { font: new PdfFont(resource), reference: this.ref({}) };
    this.fonts.set(resource.hash, used);
    const { font, reference } = used;
    const name = `F${reference.id}`;
    this.page.fonts[name] = reference;
    this.addContent(`BT /${name} ${short(size)} Tf ${short(tracking)} Tc ${new PdfText(run, font).operators()} ET`);
  }

  /** The fonts wait until every glyph is known. */
  override end(): void {
    this.page?.write(this.takeOperators());
    for (const { font, reference } of this.fonts.values()) {
      Object.assign(reference.data, font.dictionary(this.addObject.bind(this)));
      reference.end(undefined);
    }
    super.end();
  }
}
