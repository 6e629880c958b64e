// All that has been typed in this tab and not yet saved. It outlasts its form, its card and a reload.
import { useLayoutEffect, useState } from 'preact/hooks';
import { memoizeWeakly } from '../../../core/memoize.js';
import type { FieldTable } from '../../../deck/fields.js';
import { isSame } from '../../patch.js';
import type { CardView, DeckView, FormEdit, FormValues } from '../../protocol.js';
import { entriesOf, useStudio } from '../context.js';

export interface EntryName {
  readonly list: string;
  readonly handle: string;
}

/** One form's. */
export interface Unsaved {
  readonly deck: string;
  /** The section of the page that it was typed in. */
  readonly section: string;
  /** What the user called the thing when she began. */
  name: string;
  /** The entries that it is about. Without any, it is known by its name. */
  of?: readonly EntryName[];
  /** It is for an entry that the deck does not have yet. */
  readonly isNew?: boolean;
  fields: FieldTable;
  /** The values that the typing started from, and what it made of them. */
  was: FormValues;
  typed: FormValues;
  restoring?: FormEdit;
  /** The user removed its entry herself, so it is kept only for an Undo. */
  isGivenUp?: boolean;
}

const STORAGE_KEY = 'unsaved';

const all = new Set<Unsaved>(stored());
const listeners = new Set<() => void>();

addEventListener('beforeunload', (event) => {
  if ([...all].some(({ isGivenUp }) => !isGivenUp)) event.preventDefault();
});

function stored(): Unsaved[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
  } catch {
    return [];
  }
}

/** To be called after any change to one. Once it says nothing new, it is dropped. */
export function keep(unsaved: Unsaved): void {
  if (isSame(unsaved.was, unsaved.typed)) all.delete(unsaved);
  else all.add(unsaved);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...all]));
  } catch {
    // In a browser that stores nothing, it lasts until a reload, which is asked about first.
  }
  for (const listener of listeners) listener();
}

export function discard(unsaved: Unsaved): void {
  keep(Object.assign(unsaved, { typed: unsaved.was }));
}

export function unsavedIn(deck: string): Unsaved[] {
  return [...all].filter((each) => each.deck === deck);
}

/** Draws the component again whenever any typing changes. */
export function useTypingChanges(): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}

/** What the deck in view has that is typed and not saved. */
export function useUnsaved(): Unsaved[] {
  useTypingChanges();
  return unsavedIn(useStudio().live.id).filter(({ isGivenUp }) => !isGivenUp);
}

/** By their entries' handles, which those of two lists may share. */
export const cardsByHandle = memoizeWeakly((cards: readonly CardView[]) => {
  const index = new Map<unknown, CardView[]>();
  for (const card of cards) {
    if (card.entry && !index.get(card.entry.handle)?.push(card)) index.set(card.entry.handle, [card]);
  }
  return index;
});

export function cardCalled({ cards }: DeckView, { list, handle }: EntryName): CardView | undefined {
  return cardsByHandle(cards)
    .get(handle)
    ?.find(({ group }) => group === list);
}

/** Whether an entry that it is about is no longer in the deck. */
export function isStranded({ of = [] }: Unsaved, view: DeckView): boolean {
  return of.some((name) => !cardCalled(view, name) && !entriesOf(view, name.list).some(({ id }) => id === name.handle));
}

/** Typing goes with a card that is given another name, and counts again when its card comes back. */
export function followEntries(
  deck: string,
  successors: ReadonlyMap<CardView, CardView>,
  before: DeckView | undefined,
  after: DeckView,
): void {
  if (!before) return;
  for (const unsaved of unsavedIn(deck)) {
    if (isStranded(unsaved, before) && !isStranded(unsaved, after)) unsaved.isGivenUp = false;
    unsaved.of = unsaved.of?.map((name) => {
      const card = cardCalled(before, name);
      return { ...name, handle: (card && successors.get(card)?.entry?.handle) ?? name.handle };
    });
    keep(unsaved);
  }
}
