// The PDFs of `build`, sent to the page in place of a folder.

import type { Writable } from 'node:stream';
import { badInput } from '../../core/error.js';
import { type Diagnostic, hasErrors, loadDeck } from '../../deck/index.js';
import { rulebookPages, sheetPages, writePages } from '../../pipeline/build/pages.js';
import { type BuildOptions, planBuild } from '../../pipeline/build-options.js';
import { requireChoice } from '../../pipeline/options.js';
import { prepareDeck, printedFormat } from '../../pipeline/prepare.js';
import type { Printer } from '../../pipeline/printer.js';
import { readSettled } from '../../pipeline/settled.js';
import { PAPERS } from '../../print/paper.js';
import { planSheets } from '../../print/sheets.js';

export interface Download {
  readonly name: string;
  /** Sentences for the person who prints. */
  readonly warnings: readonly string[];
  write(sink: Writable): Promise<void>;
}

/** From the files as they are on disk. With an error there is no PDF, only the errors. */
export async function pdfOf(
  folder: string,
  query: URLSearchParams,
  printer: Printer | undefined,
): Promise<Download | Diagnostic[]> {
  const { part = 'cards', paper = 'a4', layout, ink } = Object.fromEntries(query);
  requireChoice('part', part, ['cards', 'fronts', 'backs', 'rulebook']);
  const isBook = part === 'rulebook';
  // `planBuild` checks the values.
  const options = { only: isBook ? part : 'cards', paper, layout, ink, printer } as BuildOptions;
  const plan = planBuild(options);
  const { loaded, diagnostics } = readSettled([folder], () => loadDeck(folder));
  const prepared = loaded && (await prepareDeck(loaded, printedFormat(plan, options), plan, options));
  const found = [...diagnostics, ...(prepared?.diagnostics ?? [])];
  if (!prepared || hasErrors(found)) return found.filter(({ severity }) => severity === 'error');

  const { deck } = prepared.loaded;
  const { cards } = prepared.printed;
  if (cards.length === 0) throw badInput('The deck has no cards yet.', 'Add a verse first.');
  const sheets = planSheets(cards, { ...plan.printer, title: deck.title, paper: PAPERS[options.paper ?? 'a4'] });
  const file = sheets.files.find((each) => each.part === part);
  const book = prepared.books.get(`rulebook-${paper}`);
  const pages = book ? rulebookPages(book) : file && sheetPages(file);
  if (!pages) throw badInput(`There is no PDF of the ${part} in this layout.`, 'Choose another.');

  return {
    name: `${deck.id}-${part}-${paper}.pdf`,
    warnings: isBook ? [] : [...plan.warnings, ...sheets.warnings],
    write: (sink) => writePages(deck, pages, sink),
  };
}
