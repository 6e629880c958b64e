// What a job makes. It is made by the stages of `build`, `site` and `calibrate`, and goes to the page, not to a folder.
import { bundledLanguages } from '../../core/messages.js';
import { type Diagnostic, hasErrors } from '../../core/problem.js';
import { loadDeck } from '../../deck/load.js';
import type { Card } from '../../layout/faces.js';
import { chooseCards } from '../../pipeline/build/chosen.js';
import { type BuiltFile, type FileToWrite, filesOf, proofLeftOut } from '../../pipeline/build/files.js';
import { compareWithEarlier } from '../../pipeline/build/plain.js';
import type { BuildPlan } from '../../pipeline/build/plan.js';
import { type PreparedDeck, prepareDeck } from '../../pipeline/build/prepare.js';
import { type Changes, cardsOf, type Reprint } from '../../pipeline/build/reprint.js';
import { calibrationPdf } from '../../pipeline/calibrate.js';
import { outcomeOf, readSettled } from '../../pipeline/load.js';
import { PAPER_IDS, requireChoice, type Style } from '../../pipeline/options.js';
import { draftSite } from '../../pipeline/site.js';
import type { PaperId } from '../../print/paper.js';
import { baseLanguage } from '../../rules/wording.js';
import type { PrintJob } from './protocol.js';

export type OutputFile = Omit<FileToWrite, 'file'> & { readonly file: Pick<BuiltFile, 'name'> & Partial<BuiltFile> };

export interface Output {
  readonly diagnostics: readonly Diagnostic[];
  /** Sentences for the person who prints, beside those of its files. */
  readonly warnings?: readonly string[];
  readonly changes?: Changes;
  /** That of its cards. */
  readonly style?: Style;
  /** Only if there is no error. In a preview, those made of pixels are empty. */
  files?(isPreview: boolean): Iterable<OutputFile> | AsyncIterable<OutputFile>;
}

export interface Prepared {
  readonly deck?: PreparedDeck;
  readonly diagnostics: readonly Diagnostic[];
}

/** From the files as they are on disk. */
export async function prepare(folder: string, plan: BuildPlan): Promise<Prepared> {
  const { loaded, diagnostics } = readSettled([folder], () => loadDeck(folder));
  const deck = loaded && (await prepareDeck(loaded, plan));
  return { deck, diagnostics: outcomeOf([...diagnostics, ...(deck?.diagnostics ?? [])]).diagnostics };
}

/** All of a plan that `prepare` reads. The rest can change without the cards being laid out again. */
export function layoutKey({ parts, papers, ink, bleed, stock, shop, since, thickness }: BuildPlan): string {
  const hasBook = parts.has('rulebook') || parts.has('booklet');
  return JSON.stringify([[...parts], hasBook && papers, ink, bleed, stock?.id, shop, since, shop && thickness]);
}

export function builtOutput({ item }: PrintJob, plan: BuildPlan, { deck: laidOut, diagnostics }: Prepared): Output {
  if (!laidOut || hasErrors(diagnostics)) return { diagnostics };
  const deck = { ...laidOut, plan };
  const isUnmarked = plan.since && !deck.earlier;
  if (isUnmarked || deck.printed.cards.length === 0) return { diagnostics, style: deck.style, files: () => [] };
  const reprints = plan.since ? compareWithEarlier(deck).reprints : new Map<PaperId, Reprint>();
  const [reprint] = reprints.values();
  const wanted = item === 'test' ? [] : wantedOf(deck, reprint);
  return {
    diagnostics,
    warnings: [...plan.warnings, ...proofLeftOut(deck), ...(reprint?.warnings ?? [])],
    changes: reprint?.changes,
    style: deck.style,
    async *files(isPreview) {
      const all = filesOf({ ...deck, plan: { ...plan, isPreview } }, wanted, plan.chosen ? undefined : reprints);
      for await (const each of all) if ((each.file.kind === 'test') === (item === 'test')) yield each;
    },
  };
}

/** A reprint is a file beside that of the wanted cards, so it wants none. */
function wantedOf(deck: PreparedDeck, reprint: Reprint | undefined): readonly Card[] {
  const { chosen } = deck.plan;
  if (reprint) return chosen ? cardsOf(reprint, deck.printed) : [];
  return chosen ? chooseCards([deck], chosen).flat() : deck.printed.cards;
}

export async function siteOutput(folder: string): Promise<Output> {
  const { ok, diagnostics, files } = await draftSite(folder);
  const named = Array.from(files, ([name, content]) => ({ file: { name }, content }));
  return { diagnostics, files: ok ? () => named : undefined };
}

/** The sheet is in the deck's language, if it comes in that. */
export function calibrationOutput({ paper = 'a4' }: PrintJob, language: string = 'en'): Output {
  requireChoice('paper', paper, PAPER_IDS);
  const known = bundledLanguages().find((each) => each === baseLanguage(language)) ?? 'en';
  const { pages, write } = calibrationPdf(paper, known, true);
  const file = { name: `calibration-${paper}.pdf`, sheets: 1 };
  return {
    diagnostics: [],
    files: () => [{ file, content: write, pages: { count: 2, isDuplex: true, frames: pages } }],
  };
}
