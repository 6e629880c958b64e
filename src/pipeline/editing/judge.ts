// Which of a deck's problems an edit has brought, and which of those are reason to refuse it.

import { basename } from 'node:path';
import { type Diagnostic, lineKey } from '../../core/problem.js';
import { tidyText } from '../../core/text.js';
import { versesOf } from '../../deck/edit/deck-verses.js';
import type { Texts } from '../../deck/edit/draft.js';
import { isUnfinished, type LoadedDeck, type LoadResult } from '../../deck/index.js';
import type { Verse } from '../../rules/decks.js';
import { layOutChecked, USUAL_FORMAT } from '../lay-out.js';
import { verse } from '../verse.js';

/** A deck's texts, and what `loadDeck` made of them. */
export interface State extends LoadResult {
  readonly texts: Texts;
}

/** What is new after the edit. It is an error only if the edit is wrong in itself. */
export async function judge(before: State, after: State): Promise<Diagnostic[]> {
  const unchanged = unchangedCards(before, after);
  const layoutAfter = await layoutProblems(after.loaded, unchanged);
  const layoutBefore = layoutAfter.length > 0 ? await layoutProblems(before.loaded, unchanged) : [];
  const brought = without([...after.diagnostics, ...layoutAfter], [...before.diagnostics, ...layoutBefore]);
  const hasMended = without(before.diagnostics, after.diagnostics).some(isFault);
  const oldLines = new Set(hasMended ? Object.values(before.texts).flatMap((text) => tidyText(text).split('\n')) : []);
  // One error can hide others, which its mending brings to light but did not cause.
  const wasHidden = ({ source = '', code, file }: Diagnostic): boolean =>
    oldLines.has(source) && !code.startsWith('duplicate-') && basename(file) !== 'deck.yaml';
  const isRetranslated = before.loaded?.bible?.credit.translation !== after.loaded?.bible?.credit.translation;
  const named = isRetranslated && after.loaded ? withReferences(brought, after.loaded) : brought;
  return named.map((each) => (isFault(each) && !wasHidden(each) ? each : { ...each, severity: 'warning' }));
}

/** An edit's problems are told without their lines, so where any card may be the one, its verse must be named. */
function withReferences(found: readonly Diagnostic[], { deck, locate }: LoadedDeck): Diagnostic[] {
  const verses = new Set<unknown>(found.length > 0 ? versesOf(deck) : []);
  const starts = Object.entries(deck).flatMap(([list, cards]) =>
    Array.isArray(cards) && verses.has(cards[0])
      ? cards.flatMap(({ reference }: Verse, index) =>
          ['text', 'ref'].map((key) => [lineKey(locate([list, index, key])), reference] as const),
        )
      : [],
  );
  const references = new Map(starts);
  return found.map((each) => {
    const reference = references.get(lineKey(each));
    return reference && !each.message.includes(reference)
      ? { ...each, message: `${reference}: ${each.message}` }
      : each;
  });
}

function isFault(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error' && !isUnfinished(diagnostic);
}

/** An edit moves lines and changes what a hint offers, so a problem is known by its words and its line's text. */
function without(found: readonly Diagnostic[], known: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = (diagnostic: Diagnostic): string => {
    const { file, code, message, source = '' } = diagnostic;
    const line = isUnfinished(diagnostic) ? '' : source.replace(/^[\s-]*(?:ref: )?|[\s,]*$/g, '');
    return [file, code, message.replace(/line \d+/g, ''), line].join('\n');
  };
  const counts = new Map<string, number>();
  for (const key of known.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return found.filter((diagnostic) => {
    const key = keyOf(diagnostic);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    // A check that gave up half way has not looked at the edit.
    return left <= 0 || diagnostic.code === 'too-many-problems';
  });
}

/** The ids of the cards of a `verse-cards` deck that need no laying out, as it may have thousands. */
function unchangedCards(before: State, after: State): Set<string> {
  const [old, next] = [before.loaded?.deck, after.loaded?.deck];
  if (old?.kind !== 'verse-cards' || next?.kind !== 'verse-cards') return new Set();
  if (before.texts['deck.yaml'] !== after.texts['deck.yaml']) return new Set();
  const looks = new Map(old.cards.map((card) => [card.id, JSON.stringify(card)]));
  return new Set(next.cards.filter((card) => looks.get(card.id) === JSON.stringify(card)).map(({ id }) => id));
}

async function layoutProblems(loaded: LoadedDeck | undefined, skipped: ReadonlySet<string>): Promise<Diagnostic[]> {
  if (!loaded) return [];
  return (await layOutChecked(withoutCards(loaded, skipped), USUAL_FORMAT)).diagnostics;
}

function withoutCards(loaded: LoadedDeck, skipped: ReadonlySet<string>): LoadedDeck {
  const { deck } = loaded;
  if (deck.kind !== 'verse-cards') return loaded;
  const indexes = deck.cards.flatMap(({ id }, index) => (skipped.has(id) ? [] : index));
  const cards = deck.cards.filter(({ id }) => !skipped.has(id));
  // Without a card, nothing would show whether the title can be printed.
  if (cards.length === 0) cards.push({ ...verse('John 11:35'), id: 'stand-in', category: deck.categories[0]?.id });
  return {
    ...loaded,
    deck: { ...deck, cards },
    locate: (path) => loaded.locate(path[0] === 'cards' ? path.with(1, indexes[Number(path[1])] ?? 0) : path),
  };
}
