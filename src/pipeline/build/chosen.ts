import { wrongCall } from '../../core/error.js';
import { versesOf } from '../../deck/load.js';
import type { Card } from '../../layout/faces.js';
import { parseReference, toOsis } from '../../rules/references.js';
import { MAX_COPIES, suggestion } from '../options.js';
import type { PreparedDeck } from './prepare.js';

/** A card as `--cards` names it. */
export interface ChosenCard {
  readonly name: string;
  readonly copies?: number;
}

/** For each deck, the cards that are named, in the deck's order. Every name must be found in some deck. */
export function chooseCards(decks: readonly PreparedDeck[], wishes: readonly ChosenCard[]): Card[][] {
  const byKey = new Map<string, ChosenCard[]>();
  const parts = decks.flatMap(({ printed }) => printed.cards.filter(({ partOf }) => partOf));
  const partKeys = new Set(parts.flatMap(({ id, label }) => [keyOf(id), keyOf(label)]));
  for (const wish of wishes) {
    // A part's name would also read as its whole passage, with a note after it.
    const keys = partKeys.has(keyOf(wish.name)) ? [keyOf(wish.name)] : keysOf(wish);
    for (const key of keys) byKey.set(key, [...(byKey.get(key) ?? []), wish]);
  }
  const unmet = new Set(wishes);
  const chosen = decks.map(({ loaded, printed }) => {
    const passages = new Map(versesOf(loaded.deck).map(({ id, osis }) => [id, osis]));
    return printed.cards.flatMap((card) => {
      const { id, label } = card.printed;
      const known = [card.id, card.label, id, label, passages.get(id) ?? id];
      const met = known.flatMap((name) => byKey.get(keyOf(name)) ?? []);
      for (const wish of met) unmet.delete(wish);
      const copies = met.findLast((wish) => wish.copies)?.copies ?? card.copies;
      return met.length > 0 ? [{ ...card, copies }] : [];
    });
  });
  const [missing] = unmet;
  if (!missing) return chosen;
  const ids = decks.flatMap(({ printed }) => printed.cards.map(({ id }) => id));
  throw wrongCall(`There is no card "${missing.name}".`, suggestion(missing.name, ids));
}

function keysOf({ name }: ChosenCard): string[] {
  const parsed = parseReference(name);
  return (parsed.ok ? [name, toOsis(parsed.value)] : [name]).map(keyOf);
}

export function parseChosen(typed: string): ChosenCard {
  const [name = '', count, ...rest] = typed.split('=').map((part) => part.trim());
  if (count === undefined) return { name };
  const copies = Number(count);
  if (/^\d+$/.test(count) && copies >= 1 && copies <= MAX_COPIES && rest.length === 0) return { name, copies };
  throw wrongCall(`--cards cannot take "${typed}".`, `After the = sign, give a whole number from 1 to ${MAX_COPIES}.`);
}

/** A label prints a range with a dash that few keyboards have. */
function keyOf(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll('–', '-').replace(/\s+/g, ' ');
}
