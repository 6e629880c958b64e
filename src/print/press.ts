import type { Writable } from 'node:stream';
import type { Card } from '../layout/faces.js';
import type { ArtSymbol, Colour, Frame } from '../layout/frame.js';
import { IDENTITY } from '../layout/shapes.js';
import { eachColour, separator } from './inks.js';
import { FIXED_DATE, streamPages } from './pdf/document.js';
import { embedCmykPicture } from './pdf/images.js';
import { addObject, openKit, pdfName, pdfText } from './pdf/kit.js';
import type { PdfOptions } from './pdf.js';
import { faceSymbol } from './sheets.js';
import type { Vendor } from './vendors.js';

export interface PressOptions extends Pick<PdfOptions, 'title' | 'onPage'> {
  readonly vendor: Vendor;
}

/** In per cent: four solid plates, for a shop that sets no limit. */
const ALL_INKS = 400;
/** A registered condition needs no embedded profile. */
const SWOP = {
  Type: 'OutputIntent',
  S: 'GTS_PDFX',
  OutputConditionIdentifier: pdfText('CGATS TR 001'),
  OutputCondition: pdfText('SWOP'),
  Info: pdfText('U.S. Web Coated (SWOP) v2'),
  RegistryName: pdfText('http://www.color.org'),
};

/**
 * Writes a shop's PDF/X-1a file, and ends the sink: for every copy of every card, its back and then its front.
 * The cards must have been laid out in its `vendorFormat`, and have passed its preflight.
 */
export async function writePressPdf(
  cards: readonly Card[],
  sink: Writable,
  { title, onPage, vendor }: PressOptions,
): Promise<void> {
  const { bleed, inkLimit = ALL_INKS } = vendor;
  const colours = new Set<Colour>();
  const seen = new Set<ArtSymbol>();
  for (const face of new Set(cards.flatMap(({ front, back }) => [front, back]))) {
    if ((face.bleed ?? 0) < bleed) throw new RangeError('The cards have less bleed than the press needs.');
    eachColour(face.items, (colour) => colours.add(colour), seen);
  }
  const separate = await separator(colours, inkLimit);

  const dates = { CreationDate: FIXED_DATE, ModDate: FIXED_DATE };
  const claim = { GTS_PDFXVersion: 'PDF/X-1a:2003', Trapped: pdfName('False') };
  // The standard allows 1.4, but there pdfkit adds XMP metadata that would not repeat the claim.
  const kit = openKit({ pdfVersion: '1.3', info: { Title: title, Creator: 'versedeck', ...dates, ...claim } });
  kit._root.data.OutputIntents = [addObject(kit, SWOP)];
  await streamPages(kit, pressPages(cards, bleed), sink, {
    separate,
    embedPicture: embedCmykPicture(inkLimit),
    onPage,
  });
}

function* pressPages(cards: readonly Card[], bleed: number): Generator<Frame> {
  for (const card of cards) {
    const pages = (['back', 'front'] as const).map((side): Frame => {
      const symbol = faceSymbol(card[side], bleed);
      return { ...card[side], bleed, items: [{ kind: 'symbol', symbol, transform: IDENTITY }] };
    });
    for (let copy = 0; copy < card.copies; copy++) yield* pages;
  }
}
