// What has been typed in a form and not yet saved. It lies over the deck, which may change beneath it.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Field, FieldTable } from '../../../deck/fields.js';
import { type Clash, type Merged, type MergeOptions, merge } from '../../merge.js';
import { isSame } from '../../patch.js';
import type { FormEdit, FormValues } from '../../protocol.js';
import { linkTo, useStudio } from '../context.js';
import {
  discard,
  type EntryName,
  isStranded,
  keep,
  type Unsaved,
  unsavedIn,
  useTypingChanges,
} from '../unsaved/store.js';

export interface Typing {
  /** The deck's values with the typing in them. */
  readonly value: FormValues;
  /** Only the fields that differ from the deck's, so that a save leaves the others as the file has them. */
  readonly changes: FormValues;
  readonly isDirty: boolean;
  /** The places that have been changed elsewhere too, in another way, since they were typed in. */
  readonly clashes: readonly Clash[];
  /** What the entry was called when the typing began, if it has since been given another name. */
  readonly formerName?: string;
  set(changes: FormValues): void;
  settle(clash: Clash, side: 'mine' | 'theirs'): void;
  /** `value` has been saved. Whatever was typed after it stays. */
  markSaved(): void;
  /** Notes the edit that would add the entry as it is typed. */
  restoreBy(edit: FormEdit): void;
  discard(): void;
}

interface Options {
  /** For their labels, and to tell the entries of a list apart. */
  readonly fields?: FieldTable;
  /** The entries that the form is about, where they can be removed or renamed. */
  readonly of?: readonly EntryName[];
  /** The saved values are only those that a new entry starts with, so nothing can clash with them. */
  readonly isNew?: boolean;
}

/** `name` is what the user calls the thing. Without `of`, it also tells the form from the deck's others. */
export function useTyping(name: string, saved: FormValues, { fields = {}, of, isNew }: Options = {}): Typing {
  const { live, notify } = useStudio();
  useTypingChanges();
  const find = (): Unsaved | undefined =>
    unsavedIn(live.id).find((each) => (of ? isSame(each.of, of) : !each.of && each.name === name));
  const field: Field = { type: 'record', label: name, about: '', fields };
  const over = (unsaved: Unsaved | undefined, settle?: MergeOptions['settle']): Merged<FormValues> => {
    const { was = saved, typed = saved } = unsaved ?? {};
    return merge({ was, mine: typed, theirs: saved }, { field, settle: isNew ? () => 'mine' : settle });
  };
  const unsaved = find();
  const typedSoFar = unsaved?.typed;
  const { value, clashes } = over(unsaved);
  const changes = differences(saved, value);
  const isDirty = Object.keys(changes).length > 0;

  useLayoutEffect(() => {
    // The very same has been saved elsewhere.
    if (unsaved && !isDirty) discard(unsaved);
  });
  const latest = useRef(unsaved);
  latest.current = unsaved;
  useLayoutEffect(
    () => () => {
      const left = latest.current;
      if (!left || left.isGivenUp || !unsavedIn(live.id).includes(left)) return;
      const isGone = live.view && isStranded(left, live.view);
      const text = isGone ? `No longer in the deck: ${left.name}` : `Not saved yet: ${left.name}`;
      const isInDeck = location.hash.startsWith(linkTo(live.id, ''));
      const where = isInDeck ? 'at the top' : `in ${live.view?.deck?.title ?? 'its deck'}`;
      notify({ text: `${text}. What you typed is kept under Unsaved, ${where}.` });
    },
    [],
  );

  const update = (next: FormValues, settle?: MergeOptions['settle']): void => {
    const known = find();
    const { was, value } = over(known, settle);
    const section = decodeURIComponent(location.hash.split('/')[1] ?? 'cards');
    const state = { fields, was, typed: { ...value, ...next }, isGivenUp: false };
    keep(Object.assign(known ?? { deck: live.id, section, name, of, isNew }, state));
  };
  return {
    value,
    changes,
    isDirty,
    clashes,
    formerName: unsaved && unsaved.name !== name ? unsaved.name : undefined,
    set: (next) => update(next),
    settle: (clash, side) => update({}, (id) => (id === clash.id ? side : undefined)),
    markSaved: () => {
      if (!unsaved) return;
      const isTypedOn = unsaved.typed !== typedSoFar && unsaved.typed !== unsaved.was;
      if (isNew || !isTypedOn) discard(unsaved);
      // Typing that went back to the old values during the save was dropped as no change, but is one now.
      else if (unsavedIn(live.id).includes(unsaved) || !find()) keep(Object.assign(unsaved, { was: value }));
    },
    restoreBy: (edit) => {
      if (unsaved?.of && !isSame(unsaved.restoring, edit)) keep(Object.assign(unsaved, { restoring: edit }));
    },
    discard: () => unsaved && discard(unsaved),
  };
}

/** The fields of `after` that are not as in `before`. One that has been taken away is undefined. */
export function differences(before: FormValues, after: FormValues): FormValues {
  const names = Object.keys({ ...before, ...after }).filter((name) => !isSame(before[name], after[name]));
  return Object.fromEntries(names.map((name) => [name, after[name]]));
}
