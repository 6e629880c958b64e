// What the files for home and those for a shop both need.
import { wrongCall } from '../../core/error.js';
import { languageOfSections } from '../../core/messages.js';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import type { Direction } from '../../layout/writing.js';
import type { Flip } from '../../print/imposition.js';
import type { Target } from '../../print/vendors.js';
import { withCommas } from '../../rules/wording.js';
import { countCopies } from '../lay-out.js';
import { MAX_PRINTED_CARDS } from '../options.js';
import type { BuiltFile, FileToWrite } from './files.js';
import type { PreparedDeck } from './prepare.js';

export function progressOf({ loaded, plan }: PreparedDeck, name: string, total: number): (done: number) => void {
  return (done) => plan.onProgress?.({ task: `Writing ${loaded.deck.id}/${name}`, done, total });
}

/** Whole sets, one after another, so that they need no sorting once they are cut. */
export function inSets(cards: readonly Card[], sets: number): readonly Card[] {
  const total = countCopies(cards) * sets;
  if (total > MAX_PRINTED_CARDS) {
    throw wrongCall(
      `That would be ${withCommas(total)} cards from one deck, and the limit is ${withCommas(MAX_PRINTED_CARDS)}.`,
      'Ask for fewer copies, and print the file more than once.',
    );
  }
  return new Array<readonly Card[]>(sets).fill(cards).flat();
}

/** For a file that is worded by this section of the messages, which the deck may not have translated. */
export function languageOf({ loaded }: PreparedDeck, section: string): string {
  return languageOfSections(loaded.messages(), [section], loaded.language);
}

/** In a shop's folder, without its extension. */
export const ORDER_SHEET = 'order-sheet';

/** Chosen cards have a folder of their own, so that they leave the whole deck's order alone. */
export function shopFolder({ plan }: PreparedDeck, target: Target): string {
  return plan.chosen ? `${target}-chosen` : target;
}

/** Each proof is of one order, so it leaves the others alone: `proof`, `proof-chosen`, `proof-mpc`. */
export function proofName({ plan }: PreparedDeck): string {
  return ['proof', plan.shop?.target, plan.chosen && 'chosen'].filter(Boolean).join('-');
}

interface PdfContent {
  readonly title: string;
  /** By default, the deck's. */
  readonly language?: string;
  readonly direction?: Direction;
  readonly pages: Iterable<Frame>;
  readonly pageCount: number;
  readonly duplex?: Flip;
  readonly proofScale?: number;
}

export function pdf(deck: PreparedDeck, file: BuiltFile, content: PdfContent): FileToWrite {
  const { title, language = deck.loaded.language, direction, pages, pageCount, duplex, proofScale } = content;
  const onPage = progressOf(deck, file.name, pageCount);
  const options = { title, language, direction, duplex, proofScale, onPage };
  return {
    file,
    content: async (sink) => (await import('../../print/pdf.js')).writePdf(pages, sink, options),
    pages: { count: pageCount, isDuplex: duplex !== undefined, frames: pages },
  };
}

/** Stands for a PNG in a preview. */
export function undrawn(file: BuiltFile, frame: Frame): FileToWrite {
  return { file, content: '', pages: { count: 1, frames: [frame] } };
}
