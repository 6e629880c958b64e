// Which of a deck's problems an edit has brought, and which of those are reason to refuse it.

import { basename } from 'node:path';
import type { Diagnostic } from '../../core/problem.js';
import type { EditDiagnostic } from '../../deck/edit/apply.js';
import type { Draft, EditTrace } from '../../deck/edit/draft.js';
import { type LoadedDeck, type LoadResult, sampleCards } from '../../deck/load.js';
import { countsOf } from '../../deck/yaml/values.js';
import { isUnfinished } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import { CardMaker } from '../lay-out.js';
import { verse } from '../verse.js';
import type { PassedCards } from './passed-cards.js';
import { sparedCards } from './spared-cards.js';

/** Work that may take seconds. It yields now and then, so that its caller can attend to other things, or give up. */
export type Steps<Result, Interim = undefined> = AsyncGenerator<Interim, Result, void>;

export async function atOneGo<Result>(steps: Steps<Result, unknown>): Promise<Result> {
  for (;;) {
    const step = await steps.next();
    if (step.done) return step.value;
  }
}

const CARDS_IN_A_STEP = 32;

const FIELD_IN_TEMPLATE = {
  code: 'field-in-template',
  message: "The deck's own template prints this field by its name, so it cannot be renamed or removed here.",
  hint: 'You can empty it on every card, or change both the template and the field in a text editor.',
};

/** What is new after the edits of `draft`. It is an error only if an edit is wrong in itself. */
export async function* judge(
  before: LoadResult,
  after: LoadResult,
  draft: Draft,
  passed?: PassedCards,
): Steps<EditDiagnostic[]> {
  const asBefore = (each: Diagnostic): string => keyOf(each, draft.kind, { formerIndex: each.entry?.index });
  const asAfter = (each: Diagnostic): string => keyOf(each, draft.kind, draft.trace(each));
  const gone = without(before.diagnostics, asBefore, after.diagnostics.map(asAfter));
  const maker = after.loaded && new CardMaker(after.loaded);
  const spared = maker && before.loaded ? sparedCards(before.loaded, maker, gone) : new Set<string>();
  const layoutAfter = maker ? yield* layoutProblems(maker, spared, passed) : [];
  const layoutBefore =
    before.loaded && layoutAfter.length > 0 ? yield* layoutProblems(new CardMaker(before.loaded), spared) : [];
  const known = [...before.diagnostics, ...layoutBefore].map(asBefore);
  const mended = gone.filter(isFault);
  const hasNewVerse = draft.hasChanged('ref');

  return without([...after.diagnostics, ...layoutAfter], asAfter, known).map((found) => {
    const { code, file, field } = found;
    const { edit, formerIndex } = draft.trace(found);
    const isUntouched = edit === undefined;
    // One error can hide others, which its mending brings to light but did not cause.
    const wasHidden =
      mended.length > 0 && isUntouched && !code.startsWith('duplicate-') && basename(file) !== 'deck.yaml';
    // Two cards that change places hand on what one of them lacked.
    const wasHandedOn =
      code === 'missing-key' &&
      formerIndex !== undefined &&
      mended.some((old) => old.code === code && old.field === field);
    // A change of translation is saved, and the cards that it does not suit are left unfinished.
    const isLeft = draft.isRetranslated && isUntouched && !(code === 'duplicate-verse' && hasNewVerse);
    const severity = isFault(found) && !wasHidden && !wasHandedOn && !isLeft ? 'error' : 'warning';
    if (draft.isRedeclared && code === 'unknown-field') return { ...found, ...FIELD_IN_TEMPLATE, severity };
    return { ...found, edit, severity, ...(draft.isRetranslated && withReference(found, after.loaded)) };
  });
}

/** An edit's problems are told without their lines, so where any card may be the one, its verse must be named. */
function withReference({ entry, message }: Diagnostic, loaded: LoadedDeck | undefined): { message: string } {
  const reference = entry && loaded?.entries[entry.list]?.[entry.index]?.verse?.reference;
  return { message: reference && !message.includes(reference) ? `${reference}: ${message}` : message };
}

function isFault(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error' && !isUnfinished(diagnostic);
}

/** Edits move lines and entries, so a problem is known by the entry that it had before them. */
function keyOf(diagnostic: Diagnostic, { lists }: Kind, { formerIndex, isChanged = false }: EditTrace): string {
  const { file, line, code, values, entry, field, source = '' } = diagnostic;
  // What a deck still lacks is told at whichever entry is nearest.
  if (values && isUnfinished(diagnostic)) return JSON.stringify([file, code, values]);
  const isInList = lists.find(({ name }) => name === entry?.list)?.fields[field ?? '']?.type === 'list';
  // One item of a field can change beside another that is wrong, so each is known by what is typed for it.
  const typed = isInList ? source.replace(/[\s,'"[\]{}-]/g, '') : isChanged;
  const place = entry || field ? [entry?.list, formerIndex, field, typed] : line;
  return JSON.stringify([file, code, values, place]);
}

function without(found: Diagnostic[], key: (each: Diagnostic) => string, known: string[]): Diagnostic[] {
  const counts = countsOf(known);
  return found.filter((diagnostic) => {
    const left = counts.get(key(diagnostic)) ?? 0;
    counts.set(key(diagnostic), left - 1);
    // A check that gave up half way has not looked at the edit.
    return left <= 0 || diagnostic.code === 'too-many-problems';
  });
}

async function* layoutProblems(
  maker: CardMaker,
  spared: ReadonlySet<string>,
  passed?: PassedCards,
): Steps<Diagnostic[]> {
  const { loaded } = maker;
  const { cards, references } = maker.printed;
  // Without a card, nothing would show whether the title can be printed.
  const samples = cards.length === 0 ? sampleCards(loaded.deck, [verse('John 11:35')]) : [];
  const changed = cards.filter(({ id }) => !spared.has(id));
  const all = [...(passed?.others(loaded, changed) ?? changed), ...references, ...samples];
  for (let start = 0; start < all.length; start += CARDS_IN_A_STEP) {
    // Where one step will not give the answer, a caller should not wait for any.
    if (all.length > CARDS_IN_A_STEP) yield;
    await maker.preflight(maker.layOut(all.slice(start, start + CARDS_IN_A_STEP)));
  }
  passed?.keep(maker, changed);
  return maker.blameSize();
}
