// The pages of one of a deck's PDFs, whether it goes to a folder or to the studio's page.
import type { Writable } from 'node:stream';
import type { Frame } from '../../layout/frame.js';
import type { Flip } from '../../print/imposition.js';
import type { SheetFile } from '../../print/sheets.js';
import type { Deck } from '../../rules/decks.js';

export interface Pages {
  /** What the file holds, for its title: `cards`. */
  readonly subject: string;
  readonly count: number;
  readonly duplex?: Flip;
  readonly frames: Iterable<Frame>;
}

export function sheetPages({ part, pageCount, duplex, pages }: SheetFile, subject: string = 'cards'): Pages {
  return { subject: part === 'cards' ? subject : `${subject}, ${part}`, count: pageCount, duplex, frames: pages() };
}

export function rulebookPages(frames: readonly Frame[]): Pages {
  return { subject: 'rules', count: frames.length, frames };
}

/** Ends the sink. */
export async function writePages(
  deck: Deck,
  { subject, duplex, frames }: Pages,
  sink: Writable,
  onPage?: (done: number) => void,
): Promise<void> {
  const { writePdf } = await import('../../print/pdf.js');
  const language = 'language' in deck ? deck.language : 'en';
  await writePdf(frames, sink, { title: `${deck.title}: ${subject}`, language, duplex, onPage });
}
