import type { Writable } from 'node:stream';
import type { Frame } from '../layout/frame.js';
import type { Flip } from './imposition.js';
import { FIXED_DATE, streamPages } from './pdf/document.js';
import { embedRgbPicture } from './pdf/images.js';
import { openKit } from './pdf/kit.js';

export interface PdfOptions {
  readonly title: string;
  /** A language tag, such as `en`. */
  readonly language?: string;
  /** Presets two-sided printing in the print dialog, turning on this edge. */
  readonly duplex?: Flip;
  /** Called with the number of pages written so far. */
  readonly onPage?: (done: number) => void;
}

const DUPLEX = { long: 'DuplexFlipLongEdge', short: 'DuplexFlipShortEdge' } as const;

/** Writes a page for each frame, its bleed included, and ends the sink. */
export async function writePdf(pages: Iterable<Frame>, sink: Writable, options: PdfOptions): Promise<void> {
  const info = { Title: options.title, Creator: 'versedeck', CreationDate: FIXED_DATE };
  const kit = openKit({ pdfVersion: '1.7', lang: options.language, info });
  // Left open: pdfkit ends it.
  kit._root.data.ViewerPreferences = kit.ref({
    PrintScaling: 'None',
    DisplayDocTitle: true,
    Duplex: options.duplex && DUPLEX[options.duplex],
  });
  await streamPages(kit, pages, sink, { embedPicture: embedRgbPicture, onPage: options.onPage });
}
