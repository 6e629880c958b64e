// The files for printing at home, on one size of paper.

import { wrongCall } from '../../core/error.js';
import type { Card } from '../../layout/faces.js';
import { CARD_SIZES } from '../../layout/sizes.js';
import { imposeBooklet } from '../../print/booklet.js';
import { HOME_BLEED, PAPERS, type PaperId } from '../../print/paper.js';
import { planSheets, type SheetPlan } from '../../print/sheets.js';
import { counted } from '../../rules/wording.js';
import { countCopies, inSets } from '../copies.js';
import type { DeckJob } from './job.js';
import { rulebookPages, sheetPages } from './pages.js';
import { cardsOf } from './reprint.js';

const SUBJECTS = { cards: 'cards', chosen: 'chosen cards', reprint: 'reprint', reference: 'quick reference' } as const;

export async function writeHomeFiles(job: DeckJob, paper: PaperId): Promise<void> {
  const { parts } = job.plan;
  const replace = (...kinds: string[]): void => {
    for (const kind of kinds) job.writer.replaced.add(`${kind}-${paper}`);
  };
  if (job.options.cards) {
    replace('chosen');
    await writeSheets(job, paper, 'chosen', job.cards);
    if (parts.has('outlines')) await writeOutlines(job, paper, `chosen-${paper}-outlines`);
    return;
  }

  replace(...parts);
  if (parts.has('cards')) {
    const reprint = job.reprints.get(paper);
    // What an earlier run made beside its sheets would not match these.
    replace('chosen', 'outlines');
    if (!reprint?.keepsEarlier) replace('reprint');
    await writeSheets(job, paper, 'cards', job.cards);
    if (reprint) await writeSheets(job, paper, 'reprint', cardsOf(reprint, job.printed));
  }
  if (parts.has('reference')) await writeSheets(job, paper, 'reference', job.printed.references);
  if (parts.has('outlines')) await writeOutlines(job, paper, `outlines-${paper}`);
  await writeBooks(job, paper);
  if (parts.has('box')) await writeBox(job, paper);
}

function sheetsOf(
  { loaded, plan, options }: DeckJob,
  paper: PaperId,
  cards: readonly Card[],
  note?: string,
): SheetPlan {
  const title = note ? `${loaded.deck.title} · ${note}` : loaded.deck.title;
  const bleed = options.bleed ? HOME_BLEED : 0;
  const sets = inSets(cards, options.copies);
  return ifItFits(() => planSheets(sets, { ...plan.printer, title, paper: PAPERS[paper], bleed }));
}

async function writeSheets(
  job: DeckJob,
  paper: PaperId,
  kind: keyof typeof SUBJECTS,
  cards: readonly Card[],
): Promise<void> {
  if (cards.length === 0) return;
  const subject = SUBJECTS[kind];
  const sheets = sheetsOf(job, paper, cards, kind === 'cards' ? undefined : subject);
  job.writer.warn(sheets.warnings);
  for (const file of sheets.files) {
    const name = `${kind}-${paper}${file.part === 'cards' ? '' : `-${file.part}`}.pdf`;
    await job.writer.pdf(
      { name, kind, paper, sheets: sheets.sheetCount, cards: sheets.cardCount },
      sheetPages(file, subject),
    );
  }
}

async function writeOutlines(job: DeckJob, paper: PaperId, stem: string): Promise<void> {
  if (job.cards.length === 0) return;
  const { cutOutlines } = await import('../../print/cut-outlines.js');
  for (const { name, svg } of cutOutlines(sheetsOf(job, paper, job.cards), PAPERS[paper])) {
    job.writer.write({ name: `${stem}-${name}.svg`, kind: 'outlines', paper }, svg);
  }
}

async function writeBooks({ books, writer }: DeckJob, paper: PaperId): Promise<void> {
  const pages = books.get(`rulebook-${paper}`);
  if (pages) {
    await writer.pdf(
      { name: `rulebook-${paper}.pdf`, kind: 'rulebook', paper, sheets: Math.ceil(pages.length / 2) },
      rulebookPages(pages),
    );
  }
  const halves = books.get(`booklet-${paper}`);
  if (halves) {
    const sides = imposeBooklet(halves, PAPERS[paper]);
    await writer.pdf(
      { name: `booklet-${paper}.pdf`, kind: 'booklet', paper, sheets: sides.length / 2 },
      { subject: 'rules, as a booklet', count: sides.length, duplex: 'short', frames: sides },
    );
  }
}

async function writeBox({ loaded, trimmed, plan, options, writer }: DeckJob, paper: PaperId): Promise<void> {
  const { cards, references, look } = trimmed;
  const back = cards[0]?.back;
  if (!back || !look) return;
  const { planBoxes } = await import('../../print/box.js');
  const shown = new Set([0, 1, 2].flatMap((third) => cards[Math.floor((third * cards.length) / 3)] ?? []));
  const [count, extras] = [countCopies(cards), countCopies(references)];
  const { pages } = ifItFits(() =>
    planBoxes({
      paper: PAPERS[paper],
      card: CARD_SIZES[plan.style.size],
      count: count + extras,
      thickness: options.thickness,
      ink: plan.style.ink,
      look,
      back,
      fronts: [...shown].map(({ front }) => front),
      title: loaded.deck.title,
      subtitle: loaded.deck.subtitle,
      contents: [counted(count, 'card'), ...(extras > 0 ? [counted(extras, 'reference card')] : [])],
      blurb: loaded.blurb,
      site: loaded.site,
    }),
  );
  await writer.pdf(
    { name: `box-${paper}.pdf`, kind: 'box', paper, sheets: pages.length },
    { subject: 'box', count: pages.length, frames: pages },
  );
}

/** The print stage refuses with a RangeError what is too large for the paper. */
function ifItFits<Plan>(plan: () => Plan): Plan {
  try {
    return plan();
  } catch (cause) {
    throw cause instanceof RangeError ? wrongCall(cause.message, 'Choose another --size, --layout or --paper.') : cause;
  }
}
