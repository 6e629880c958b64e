// What has been typed in a form and not yet saved. It lies over the deck, which may change beneath it.
import { useLayoutEffect, useState } from 'preact/hooks';
import { isSame } from '../../patch.js';
import type { FormValues } from '../../protocol.js';
import { useStudio } from '../context.js';

export interface Typing {
  readonly value: FormValues;
  /** Only the fields that differ from the deck's, so that a save leaves the others as the file has them. */
  readonly changes: FormValues;
  readonly isDirty: boolean;
  /** A changed field has been changed in the file too, since it was first typed in. */
  readonly clashes: boolean;
  set(changes: FormValues): void;
  /** Accepts that a save will replace what the file now has. */
  insist(): void;
  discard(): void;
}

/** By form and field, so that a look at another card loses nothing. */
const unsaved = new Map<string, Map<string, { readonly typed: unknown; readonly was: unknown }>>();

addEventListener('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

/** `name` is what the user calls the thing, and tells it from the deck's other forms. */
export function useTyping(name: string, saved: FormValues): Typing {
  const { live, notify } = useStudio();
  const key = `${live.id}/${name}`;
  const [, redraw] = useState({});
  const fields = unsaved.get(key) ?? new Map();
  const changed = [...fields].filter(([field, { typed }]) => !isSame(saved[field], typed));
  const changes = Object.fromEntries(changed.map(([field, { typed }]) => [field, typed]));
  useLayoutEffect(
    () => () => {
      if (unsaved.has(key)) notify({ text: `Not saved yet: ${name}. Open it again to finish.` });
    },
    [key],
  );

  const update = (change: () => void): void => {
    change();
    for (const [field, { typed }] of fields) if (isSame(saved[field], typed)) fields.delete(field);
    if (fields.size > 0) unsaved.set(key, fields);
    else unsaved.delete(key);
    redraw({});
  };
  return {
    value: { ...saved, ...changes },
    changes,
    isDirty: changed.length > 0,
    clashes: changed.some(([field, { was }]) => !isSame(was, saved[field])),
    set: (next) =>
      update(() => {
        for (const [field, typed] of Object.entries(next)) {
          fields.set(field, { was: saved[field], ...fields.get(field), typed });
        }
      }),
    insist: () =>
      update(() => {
        for (const [field, { typed }] of fields) fields.set(field, { typed, was: saved[field] });
      }),
    discard: () => update(() => fields.clear()),
  };
}
