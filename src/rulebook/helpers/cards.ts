import type { Card } from '../../layout/faces.js';
import { type Inline, type Pile, type ShownCard, words } from '../document.js';
import { LIMITS } from '../limits.js';
import { asData, asText, type Call, type Helpers, Output, WrongValue } from '../template/call.js';
import { unknownName } from '../template/scope.js';

/** The deck's printed cards, by id. */
export type CardsById = ReadonlyMap<string, Pick<Card, 'id' | 'label'>>;

/** A template names a card by its id, or hands over the card from the data. */
export function idOf(value: unknown): string {
  return typeof value === 'string' ? value : asData<{ id: string }>(value, 'a card or its id', 'id').id;
}

/** The cards of one pile, given one by one or in lists. */
export function flatCards(values: readonly unknown[]): unknown[] {
  const cards = values.flat();
  if (cards.length > 0 && cards.length <= LIMITS.cardsInPile) return cards;
  throw new WrongValue(`from 1 to ${LIMITS.cardsInPile} cards`, cards.length);
}

export function shown(cards: CardsById, id: string, extras: Partial<ShownCard> = {}): ShownCard {
  const card = cards.get(id);
  if (card) return { id, label: card.label, side: 'front', ...extras };
  // Guessing among tens of thousands of ids would be slow.
  throw unknownName('card', id, cards.size <= 500 ? [...cards.keys()] : []);
}

/** A bold opening, then the call's own `caption`. */
export function captionOf(title: string, { options, line }: Call): Inline[] {
  const caption = options.caption === undefined ? '' : asText(options.caption);
  const rest = title !== '' && caption !== '' ? ` ${caption}` : caption;
  return [words(title, line, { bold: true }), words(rest, line)].filter(({ text }) => text !== '');
}

export function figure({ line }: Call, ...piles: Omit<Pile, 'line'>[]): Output {
  return Output.block({ kind: 'figure', line, piles: piles.map((pile) => ({ ...pile, line })) });
}

function oneOf<const T extends string>(value: unknown, choices: readonly [T, ...T[]]): T {
  const choice = value === undefined ? choices[0] : choices.find((known) => known === value);
  if (choice) return choice;
  throw unknownName('choice', asText(value), choices);
}

export function cardHelpers(cards: CardsById): Helpers {
  return {
    cards: { usage: '(cards "love-3" "faith-8")', takes: [1, LIMITS.cardsInPile], run: ({ args }) => flatCards(args) },
    show: {
      usage: '{{show "wild" "Matt" title="Two cards" caption="side by side"}}',
      takes: [1, LIMITS.cardsInPile],
      options: ['title', 'caption', 'side', 'spread', 'picked'],
      run(call) {
        const { title = '', side, spread, picked } = call.options;
        const pickedId = picked === undefined ? undefined : shown(cards, idOf(picked)).id;
        return figure(call, {
          cards: flatCards(call.args)
            .map(idOf)
            .map((id) => shown(cards, id, { side: oneOf(side, ['front', 'back']), picked: id === pickedId })),
          spread: oneOf(spread, ['row', 'fan', 'stack']),
          caption: captionOf(asText(title), call),
        });
      },
    },
  };
}
