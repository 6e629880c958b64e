// A card as the rows want it, and the edit that would make it so.
import { shortList } from '../../core/wording.js';
import type { References } from '../edit/references.js';
import type { Edit } from '../edit/types.js';
import { cellsOf } from '../entry-cells.js';
import type { List } from '../fields.js';
import { asEditFields, nested } from '../flat-fields.js';
import { isSame, type Mapping, mapValues } from '../yaml/values.js';
import { differences } from './differences.js';
import type { Held } from './held.js';
import { refuse } from './table.js';

export interface PlannedEdit {
  readonly row: number;
  readonly edit: Edit;
  /** The name of the entry without a verse that it adds or changes. */
  readonly declares?: string;
}

export interface PlannedCards {
  readonly edits: readonly PlannedEdit[];
  /** How many different cards the list has. */
  readonly cards: number;
  /** The rows that name a card which the deck has already, with that card's id. */
  readonly held: readonly { readonly row: number; readonly id: string }[];
}

/** A card as the rows want it. Its `text` is null to take an excerpt away. */
export interface WantedCard {
  readonly row: number;
  readonly ref: string;
  readonly list: List;
  readonly fields: Mapping;
  readonly held: Held | undefined;
}

/** Rows of one verse must agree, though each may add to its lists. A later one that adds nothing is a repeat. */
export function merged(
  earlier: WantedCard,
  later: WantedCard,
  references: References,
): { wish: WantedCard; isRepeat: boolean } {
  const clashes = new Set<string>();
  const fields = laidOver(earlier.fields, later.fields, clashes);
  if (earlier.ref !== later.ref && !references.areSame(earlier.ref, later.ref)) clashes.add('part of the verse');
  if (earlier.list !== later.list) clashes.add('sort of card');
  if (clashes.size > 0) {
    const message = `${later.ref} is in row ${earlier.row} too, with another ${shortList([...clashes])}.`;
    const rule = later.list.sharesVerses ? 'The same words have one card.' : 'A verse has one card.';
    refuse('duplicate-verse', message, `${rule} Delete one of the rows.`, later.row);
  }
  const hasGrown = ([key, value]: [string, unknown]): boolean =>
    Array.isArray(value) && !isSame(earlier.fields[key], value);
  return { wish: { ...earlier, fields }, isRepeat: !Object.entries(fields).some(hasGrown) };
}

/** Lists are joined, and their items matched by their first field. `clashes` gets the keys whose values differ. */
function laidOver(under: Mapping, over: Mapping, clashes: Set<string> = new Set()): Mapping {
  const result = { ...under, ...over };
  for (const [key, value] of Object.entries(over)) {
    const old = under[key];
    if (Array.isArray(old) && Array.isArray(value)) {
      const items = new Map<unknown, Mapping>();
      for (const item of [...old, ...value].filter(Boolean)) {
        const [first] = Object.values(item);
        items.set(first, laidOver(items.get(first) ?? {}, item, clashes));
      }
      result[key] = [...items.values()];
    } else if (old !== undefined && old !== value) clashes.add(key);
  }
  return result;
}

/** The wish's own fields and, as an edit holds them, those of its declared ones that the card lacks. */
function partsOf({ list, fields }: WantedCard, held: Held | undefined, references: References): [Mapping, Mapping] {
  const isDeclared = (key: string): boolean => list.fields[key.replace(/\..*/, '')]?.isDeclared === true;
  const own = Object.fromEntries(Object.entries(fields).filter(([key]) => !isDeclared(key)));
  const declared = mapValues(fields, (value, key) => (isDeclared(key) ? value : undefined));
  if (Object.keys(declared).length === 0) return [own, {}];
  const changes = differences(list.fields, declared, held ? cellsOf(held.entry, references.bible) : {}, references);
  return [own, asEditFields(list.fields, nested(list.fields, changes))];
}

export function additionOf(wish: WantedCard, references: References): Edit {
  const [fields, declared] = partsOf(wish, undefined, references);
  return { type: 'add-card', ref: wish.ref, ...fields, text: fields.text ?? undefined, ...declared } as Edit;
}

export function changeOf(held: Held, wish: WantedCard, references: References): Edit | undefined {
  const { ref } = wish;
  const [fields, declared] = partsOf(wish, held, references);
  const stem = references.stemOf(ref);
  // A row with neither letter nor words leaves a card of 16a as it is.
  const isOther = stem !== held.stem && (stem !== held.osis || fields.text !== undefined);
  const wanted = laidOver(held, fields);
  const isDropped = (key: string): boolean => isOther && (key === 'text' || key === 'label');
  const keys = Object.keys(fields).filter((key) => !isSame(held[key], wanted[key]) || isDropped(key));
  if (keys.length === 0 && !isOther && !declared.fields) return undefined;
  const changes = Object.fromEntries(keys.map((key) => [key, wanted[key]]));
  return {
    type: 'change-card',
    card: held.cardId,
    ...changes,
    ...declared,
    ...((isOther || fields.text === null) && { ref }),
  };
}
