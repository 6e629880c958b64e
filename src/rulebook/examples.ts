// What a kind of deck gives its rulebook, and the means to show its cards.
import { refusal, type VersedeckError } from '../core/error.js';
import type { Say } from '../core/messages.js';
import {
  asData,
  asText,
  type Call,
  type Helpers,
  type Markup,
  unknownName,
  wrongValue,
} from '../handlebars/helpers.js';
import type { Card, Look } from '../layout/faces.js';
import type { BookNames } from '../rules/books.js';
import type { Deck } from '../rules/decks.js';
import { RulesError } from '../rules/index.js';
import { type Inline, type ShownCard, type ShownPile, words } from './document.js';
import { LIMITS } from './limits.js';
import { insertBlock } from './markdown/source.js';

/** What a rulebook is about. */
export interface Subject<Own extends Deck = Deck> {
  readonly deck: Own;
  /** The printed cards, by id. */
  readonly cards: ReadonlyMap<string, Card>;
  readonly look: Look;
  readonly site: string | undefined;
  /** The rulebook's own, which is English when the deck's language has no rulebook. */
  readonly language: string;
  /** In that language. */
  readonly say: Say;
  /** As the cards print them, in a deck with verses. */
  readonly bookNames?: BookNames;
}

/** What one kind of deck gives its template, beyond what all kinds do. */
export interface KindRulebook<Own extends Deck = Deck> {
  /** A value that is absent is null. */
  data(subject: Subject<Own>): object;
  /** They show examples, and ask the rules whether each is true. */
  helpers?(subject: Subject<Own>): Helpers;
}

export function falseExample(message: string): VersedeckError {
  return refusal({ code: 'false-example', message, hint: 'Show other cards, or change what the example claims.' });
}

/** The same helpers, for which an example that the rules refuse is a false one. */
export function byTheRules(helpers: Helpers = {}): Helpers {
  const checked = Object.entries(helpers).map(([name, helper]) => {
    const run = (call: Call): unknown => {
      try {
        return helper.run(call);
      } catch (cause) {
        throw cause instanceof RulesError ? falseExample(`The rules refuse this example: ${cause.message}`) : cause;
      }
    };
    return [name, { ...helper, run }];
  });
  return Object.fromEntries(checked);
}

/** A template names a thing by its id, or hands it over from the data. */
export function idOf(value: unknown): string {
  return typeof value === 'string' ? value : asData<{ id: string }>(value, 'a card or its id', 'id').id;
}

/** The front of a card, given as for `idOf`. */
export function shown({ cards }: Subject, value: unknown): ShownCard {
  const id = idOf(value);
  const card = cards.get(id);
  if (card) return { id, label: card.label, side: 'front' };
  // Guessing among tens of thousands of ids would be slow.
  throw refusal(unknownName('card', id, cards.size <= 500 ? [...cards.keys()] : []));
}

/** The cards of one pile, given one by one or in lists. */
export function flatCards(values: readonly unknown[]): unknown[] {
  const cards = values.flat();
  if (cards.length > 0 && cards.length <= LIMITS.cardsInPile) return cards;
  throw wrongValue(`from 1 to ${LIMITS.cardsInPile} cards`, cards.length);
}

/** A bold opening, then the call's own `caption`. */
export function captionOf(title: string, { options, line }: Call): Inline[] {
  const caption = options.caption === undefined ? '' : asText(options.caption);
  const rest = title !== '' && caption !== '' ? ` ${caption}` : caption;
  return [words(title, line, { bold: true }), words(rest, line)].filter(({ text }) => text !== '');
}

export function figure({ line }: Call, ...piles: ShownPile[]): Markup {
  return insertBlock({ kind: 'figure', line, piles });
}

/** The verses that read best on a small picture of a card come first. */
export function shortestFirst<T extends { readonly text: string }>(verses: readonly T[]): T[] {
  return verses.toSorted((a, b) => a.text.length - b.text.length);
}
