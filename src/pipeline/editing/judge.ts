// Which of a deck's problems an edit has brought, and which of those are reason to refuse it.

import { basename } from 'node:path';
import type { Diagnostic } from '../../core/problem.js';
import type { EditDiagnostic } from '../../deck/edit/apply.js';
import type { Draft, EditTrace } from '../../deck/edit/draft.js';
import { type LoadedDeck, type LoadResult, printedCards, sampleCards } from '../../deck/load.js';
import { countsOf, isSame } from '../../deck/yaml/values.js';
import { isUnfinished } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import { CardMaker } from '../lay-out.js';
import { verse } from '../verse.js';
import { looksAlike, type PassedCards } from './passed-cards.js';

const FIELD_IN_TEMPLATE = {
  code: 'field-in-template',
  message: "The deck's own template prints this field by its name, so it cannot be renamed or removed here.",
  hint: 'You can empty it on every card, or change both the template and the field in a text editor.',
};

/** What is new after the edits of `draft`. It is an error only if an edit is wrong in itself. */
export async function judge(
  before: LoadResult,
  after: LoadResult,
  draft: Draft,
  passed?: PassedCards,
): Promise<EditDiagnostic[]> {
  const unchanged = unchangedCards(before.loaded, after.loaded);
  const layoutAfter = await layoutProblems(after.loaded, unchanged, passed);
  const layoutBefore = layoutAfter.length > 0 ? await layoutProblems(before.loaded, unchanged) : [];
  const asBefore = (each: Diagnostic): string => keyOf(each, draft.kind, { formerIndex: each.entry?.index });
  const asAfter = (each: Diagnostic): string => keyOf(each, draft.kind, draft.trace(each));
  const known = [...before.diagnostics, ...layoutBefore].map(asBefore);
  const mended = without(before.diagnostics, asBefore, after.diagnostics.map(asAfter)).filter(isFault);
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

/** The ids of the cards that need no laying out, as a deck may have thousands. */
function unchangedCards(before: LoadedDeck | undefined, after: LoadedDeck | undefined): Set<string> {
  if (!before || !after || sharedSettings(before) !== sharedSettings(after)) return new Set();
  const [was, is] = [printedCards(before), printedCards(after)];
  if (!isSame(was.fields.values, is.fields.values)) return new Set();
  const old = new Map(was.cards.map((card) => [card.id, card]));
  return new Set(is.cards.flatMap((card) => (looksAlike(card, old.get(card.id)) ? card.id : [])));
}

/** Categories reach the cards through their fields alone, but any other setting may be part of the design. */
function sharedSettings({ settings: { categories, ...shared } }: LoadedDeck): string {
  return JSON.stringify(shared);
}

async function layoutProblems(
  loaded: LoadedDeck | undefined,
  skipped: ReadonlySet<string>,
  passed?: PassedCards,
): Promise<Diagnostic[]> {
  if (!loaded) return [];
  const maker = new CardMaker(loaded);
  const { cards, references } = maker.printed;
  // Without a card, nothing would show whether the title can be printed.
  const samples = cards.length === 0 ? sampleCards(loaded.deck, [verse('John 11:35')]) : [];
  const changed = cards.filter(({ id }) => !skipped.has(id));
  await maker.preflight(maker.layOut([...(passed?.others(loaded, changed) ?? changed), ...references, ...samples]));
  passed?.keep(maker, changed);
  return maker.blameSize();
}
