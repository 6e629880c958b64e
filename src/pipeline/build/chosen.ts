import { wrongCall } from '../../core/error.js';
import { withLetters } from '../../deck/card-ids.js';
import { References } from '../../deck/edit/references.js';
import { verseEntries, versesOf } from '../../deck/load.js';
import type { Card } from '../../layout/faces.js';
import { unique } from '../../rules/lists.js';
import { lettersOf } from '../../scripture/passages.js';
import { MAX_COPIES, suggestion } from '../options.js';
import type { PreparedDeck } from './prepare.js';

/** A card as `--cards` names it. */
export interface ChosenCard {
  readonly name: string;
  readonly copies?: number;
  /** It came after a comma, and so may be the rest of a reference or an id. */
  readonly mayContinue?: boolean;
}

/** More than a reference has room for. */
const MOST_COMMAS = 60;

/** For each deck, the cards that are named, in the deck's order. Every name must be found in some deck. */
export function chooseCards(decks: readonly PreparedDeck[], pieces: readonly ChosenCard[]): Card[][] {
  const finders = decks.map(finderOf);
  const ids = decks.flatMap(({ printed }) => printed.cards.map(({ id }) => id));
  const isKnown = (name: string): boolean => finders.some((find) => find(name).length > 0);
  const wishes = rejoined(pieces, new Set(ids), isKnown);
  const missing = wishes.find(({ name }) => !isKnown(name));
  if (missing) throw wrongCall(`There is no card "${missing.name}".`, suggestion(missing.name, ids));
  return decks.map(({ printed }, index) => {
    const wanted = new Map<string, number | undefined>();
    for (const { name, copies } of wishes) {
      for (const id of finders[index]?.(name) ?? []) wanted.set(id, copies ?? wanted.get(id));
    }
    return printed.cards.flatMap((card) =>
      wanted.has(card.id) ? { ...card, copies: wanted.get(card.id) ?? card.copies } : [],
    );
  });
}

/** Gives the ids of the cards that a name means. A reference means every card of just those verses. */
function finderOf({ loaded, printed }: PreparedDeck): (name: string) => string[] {
  const references = new References(loaded);
  const [byId, byLabel] = [new Map<string, string[]>(), new Map<string, string[]>()];
  // A passage that runs on is known as a whole, and by each of its parts.
  for (const card of printed.cards) {
    for (const id of unique([card.id, card.printed.id])) append(byId, keyOf(id), card.id);
    for (const label of unique([card.label, card.printed.label])) append(byLabel, keyOf(label), card.id);
  }
  const letters = new Map(verseEntries(loaded).map(({ cardId, passage }) => [cardId, lettersOf(passage)]));
  const byOsis = new Map<string, { id: string; letters: string }[]>();
  for (const { id, osis } of versesOf(loaded.deck))
    append(byOsis, osis, { id, letters: letters.get(id) ?? letters.get(osis) ?? '' });
  return (name) => {
    const passage = references.passageOf(name);
    const alike = passage ? withLetters(byOsis.get(references.osisAsPrinted(passage)) ?? [], lettersOf(passage)) : [];
    const ofVerses = alike.flatMap(({ id }) => byId.get(keyOf(id)) ?? []);
    const labelled = byLabel.get(keyOf(name));
    // A part's label would also read as its whole passage, with a note after it.
    return byId.get(keyOf(name)) ?? (labelled && passage?.tag ? labelled : [...(labelled ?? []), ...ofVerses]);
  };
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}

/** Puts together what a comma parted: an id, a reference of separate verses, or a label. */
function rejoined(
  pieces: readonly ChosenCard[],
  ids: ReadonlySet<string>,
  isKnown: (name: string) => boolean,
): ChosenCard[] {
  const wishes: ChosenCard[] = [];
  for (let from = 0; from < pieces.length; ) {
    let [wish, next] = [pieces[from] as ChosenCard, from + 1];
    let { name } = wish;
    let hasUnknown = !isKnown(name);
    for (let to = from + 1; to <= from + MOST_COMMAS && pieces[to]?.mayContinue && !pieces[to - 1]?.copies; to++) {
      const piece = pieces[to] as ChosenCard;
      name += `,${piece.name}`;
      hasUnknown ||= !isKnown(piece.name);
      const isVerse = next === to && /^\d[\d:;a-e –-]*$/.test(piece.name) && !isKnown(piece.name);
      if (isVerse || ids.has(name) || (hasUnknown && isKnown(name))) [wish, next] = [{ ...piece, name }, to + 1];
    }
    wishes.push(wish);
    from = next;
  }
  return wishes;
}

/** One value of `--cards`, which may name several. */
export function parseChosen(list: string): ChosenCard[] {
  const names = list.split(',').filter((name) => name.trim());
  return names.map((name, index) => ({ ...parseOne(name.trim()), mayContinue: index > 0 }));
}

function parseOne(typed: string): ChosenCard {
  const [name = '', count, ...rest] = typed.split('=').map((part) => part.trim());
  if (count === undefined) return { name };
  const copies = Number(count);
  if (/^\d+$/.test(count) && copies >= 1 && copies <= MAX_COPIES && rest.length === 0) return { name, copies };
  throw wrongCall(`--cards cannot take "${typed}".`, `After the = sign, give a whole number from 1 to ${MAX_COPIES}.`);
}

/** A label prints a range with a dash that few keyboards have. */
function keyOf(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll('–', '-').replace(/\s+/g, ' ').replaceAll(', ', ',');
}
