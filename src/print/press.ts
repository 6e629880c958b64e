import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Card } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { IDENTITY } from '../layout/shapes.js';
import type { Size } from '../layout/sizes.js';
import { copiesOf } from './batches.js';
import type { Inks } from './colour/inks.js';
import { type Press, separate, separatePixels } from './colour/separation.js';
import { flattened } from './flatten.js';
import { short } from './numbers.js';
import { Pdf } from './pdf/insides.js';
import { type ColourSpace, type PdfOptions, PdfPainter } from './pdf.js';
import { type PictureUse, printedPixels, sharpOf } from './pixels.js';
import { faceSymbol } from './sheet-pages.js';
import { isVeil, platesOf } from './veil.js';
import type { Vendor } from './vendors.js';

interface PressOptions extends Pick<PdfOptions, 'title' | 'language' | 'onPage'>, Omit<Press, 'inkLimit'> {
  readonly vendor: Vendor;
}

/** In per cent: four solid plates, for a shop that sets no limit. */
const ALL_INKS = 400;
/** A registered condition needs no embedded profile. */
const SWOP = { name: 'U.S. Web Coated (SWOP) v2', registeredAs: 'CGATS TR 001' };

export function pressOf({ vendor, profile, inks }: Pick<PressOptions, 'vendor' | 'profile' | 'inks'>): Press {
  return { inkLimit: vendor.inkLimit ?? ALL_INKS, profile, inks };
}

/** For every copy of every card, its back and then its front. */
export function pressFaces(cards: readonly Card[]): Frame[] {
  return copiesOf(cards).flatMap(({ back, front }) => [back, front]);
}

/** Writes a shop's PDF/X-1a file, a page for each face, and ends the sink. They must have been laid out with its bleed. */
export async function writePressPdf(faces: readonly Frame[], sink: Writable, options: PressOptions): Promise<void> {
  const { title, language, onPage, vendor, profile } = options;
  const { bleed } = vendor;
  if (faces.some((face) => (face.bleed ?? 0) < bleed)) {
    throw new RangeError('The cards have less bleed than the press needs.');
  }
  const press = pressOf(options);
  const { inksOf } = await separate(faces, press);

  const inked: ColourSpace = {
    // Rounded, since pdfkit would write the least trace of an ink with an exponent, which PDF cannot read.
    colour: (colour, typeSize) => inksOf(colour, typeSize).map(short) as [...Inks],
    picture: async (pdf, use) => {
      if (!isVeil(use.image)) return addInkedPicture(pdf, use, press);
      const pixels = (rgb: Buffer, size: Size): Promise<Buffer> => separatePixels(rgb, size, press);
      const plates = await platesOf(use.image, { colour: inksOf, pixels });
      return pdf.addInkedPicture(plates.inks, plates.width, plates.height, stencil(plates.alpha, plates));
    },
  };
  const painter = new PdfPainter(new Pdf({ title, language, outputIntent: profile ?? SWOP }), inked);
  await pipeline(painter.bytesOf(pressPages(await flattened(faces), bleed), onPage), sink);
}

function* pressPages(faces: readonly Frame[], bleed: number): Generator<Frame> {
  for (const face of faces) {
    yield { ...face, bleed, items: [{ kind: 'symbol', symbol: faceSymbol(face, bleed), transform: IDENTITY }] };
  }
}

/** PDF/X-1a has no transparency, so a pixel is either printed or masked out: whichever it is nearer to. */
async function addInkedPicture(pdf: Pdf, use: PictureUse, press: Press): Promise<PDFKit.Mixins.ImageSrc> {
  const pixels = await printedPixels(use);
  const picture = await sharpOf(pixels);
  const alpha = pixels.channels === 4 ? await picture.clone().extractChannel('alpha').raw().toBuffer() : undefined;
  const { data, info } = await picture.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const inks = await separatePixels(data, info, press);
  return pdf.addInkedPicture(inks, info.width, info.height, alpha && stencil(alpha, info));
}

/** One bit a pixel, set where nothing is printed. */
function stencil(alpha: Buffer, { width, height }: Size): Buffer {
  const rowBytes = Math.ceil(width / 8);
  const bits = Buffer.alloc(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * rowBytes + (x >> 3);
      if ((alpha[y * width + x] ?? 0) < 128) bits[at] = (bits[at] ?? 0) | (0x80 >> (x & 7));
    }
  }
  return bits;
}
