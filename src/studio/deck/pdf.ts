// The PDFs of `build`, sent to the page in place of a folder.

import type { Writable } from 'node:stream';
import { badInput } from '../../core/error.js';
import { type Diagnostic, hasErrors } from '../../core/problem.js';
import { loadDeck } from '../../deck/load.js';
import { filesOf } from '../../pipeline/build/files.js';
import { type BuildOptions, planBuild } from '../../pipeline/build/plan.js';
import { prepareDeck } from '../../pipeline/build/prepare.js';
import { readSettled } from '../../pipeline/load.js';
import { requireChoice } from '../../pipeline/options.js';
import type { Printer } from '../../pipeline/printer.js';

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
  const plan = planBuild({ only: isBook ? part : 'cards', paper, layout, ink, printer } as BuildOptions);
  const { loaded, diagnostics } = readSettled([folder], () => loadDeck(folder));
  const prepared = loaded && (await prepareDeck(loaded, plan));
  const found = [...diagnostics, ...(prepared?.diagnostics ?? [])];
  if (!prepared || hasErrors(found)) return found.filter(({ severity }) => severity === 'error');

  if (prepared.printed.cards.length === 0) throw badInput('The deck has no cards yet.', 'Add a verse first.');
  const wanted = part === 'fronts' || part === 'backs' ? `cards-${paper}-${part}.pdf` : `${part}-${paper}.pdf`;
  for await (const { file, content: write, warnings = [] } of filesOf(prepared)) {
    if (file.name !== wanted || typeof write !== 'function') continue;
    const name = `${prepared.loaded.deck.id}-${part}-${paper}.pdf`;
    return { name, warnings: isBook ? [] : [...plan.warnings, ...warnings], write };
  }
  throw badInput(`There is no PDF of the ${part} in this layout.`, 'Choose another.');
}
