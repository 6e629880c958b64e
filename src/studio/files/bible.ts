// A Bible comes in two steps: it is read and described, and then used under the name and credit that the user gives it.
import { randomUUID } from 'node:crypto';
import { diagnosticOf, refusal } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import type { Diagnostic } from '../../core/problem.js';
import { bibleFilesIn } from '../../deck/bible-import/files.js';
import { type PublishedBible, readPublishedBible } from '../../deck/bible-import/index.js';
import { editableDeck, takeSnapshot } from '../../pipeline/editing/deck-files.js';
import { type ImportBibleOptions, type Installed, installBible } from '../../pipeline/editing/import-bible.js';
import { findBundled } from '../../scripture/bundled.js';
import type { Session } from '../deck/session.js';
import { inFormWords, withEntryNamed } from '../deck/wording.js';
import type { ProblemView, SaveReply } from '../protocol.js';
import type { BibleCredit, BibleReply } from './protocol.js';

interface Offer {
  readonly ticket: string;
  readonly name: string;
  readonly published: PublishedBible;
}

/** The last Bible that was read for each deck. It is in memory alone, so one that is never used leaves nothing behind. */
const offers = new WeakMap<Session, Offer>();

/** The importer's own hints name its flags. */
const HINTS: Readonly<Record<string, string>> = {
  'not-a-bible': 'Download it in one of those. eBible.org has many, as a .zip of USFM.',
  'no-language': 'If it is in another, choose that.',
  'no-notice': 'Make sure that you may print it, and type any credit that its publisher asks for.',
  'bad-verse': 'No card can quote it. All other verses can be used.',
  'other-books': 'They are left out.',
  'duplicate-book': 'Drop in the files of one Bible alone.',
  'bad-zip': 'Download it again.',
};

function worded(session: Session, diagnostic: Diagnostic): ProblemView {
  const { file, line, column, source, ...problem } = diagnostic;
  const { loaded } = session.proof ?? {};
  const hint = HINTS[problem.code];
  return hint ? { ...problem, hint } : withEntryNamed(inFormWords(problem, loaded), loaded);
}

/** Its files always go to a folder that holds no others, so that Undo finds the old words as they were. */
function install({ folder }: Session, { name, published }: Offer, options: ImportBibleOptions): Promise<Installed> {
  return installBible(takeSnapshot(editableDeck(folder).folder), name, published, { ...options, keepsOld: true });
}

export async function offerBible(session: Session, name: string, bytes: Buffer): Promise<BibleReply> {
  offers.delete(session);
  try {
    const published = readPublishedBible(name, bibleFilesIn({ file: name, bytes }));
    const offer = { ticket: randomUUID(), name, published };
    const { ok, diagnostics, bible } = await install(session, offer, { dryRun: true });
    if (ok) offers.set(session, offer);
    return { ok, problems: diagnostics.map((each) => worded(session, each)), ticket: offer.ticket, bible };
  } catch (cause) {
    return { ok: false, problems: [worded(session, diagnosticOf(cause, startOf(name)))] };
  }
}

export async function useBible(session: Session, ticket: string, credit: BibleCredit): Promise<SaveReply> {
  const offer = offers.get(session);
  if (offer?.ticket !== ticket) {
    throw refusal({ code: 'bible-gone', message: 'The studio no longer has this Bible.', hint: 'Drop it in again.' });
  }
  const bundled = findBundled(credit.translation);
  if (bundled) {
    const message = `Under this name, these words would pass for the bundled ${bundled.name}.`;
    throw refusal({ code: 'unnamed-translation', message, hint: 'Give it another name.' });
  }
  const reply = await session.saveBy(`Use the Bible ${credit.translation}`, async () => {
    const { bible, ...result } = await install(session, offer, credit);
    return { result };
  });
  if (reply.ok) offers.delete(session);
  return reply;
}
