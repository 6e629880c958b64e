import type { ShownCard } from '../../rulebook/document.js';
import { type CardsById, captionOf, figure, flatCards, idOf, shown } from '../../rulebook/helpers/cards.js';
import { LIMITS } from '../../rulebook/limits.js';
import {
  asBoolean,
  asData,
  asList,
  asNumber,
  asText,
  type Call,
  falseExample,
  type Helpers,
} from '../../rulebook/template/call.js';
import type { Logos66Deck, Need, Objective } from '../../rules/decks.js';
import { type Book, cardOf, isWild, type PlayedCard } from '../../rules/logos-66/cards.js';
import { logos66 } from '../../rules/logos-66/index.js';
import { capitalised } from '../../rules/wording.js';

const NEED_OPTIONS = ['of', 'min', 'max', 'caption'];

/** The rules refuse a kind that they do not know. */
function needOf({ args: [kind], options: { of, min, max } }: Call, size: number): Need {
  const [least, most] = [min, max].map((bound) => (bound === undefined ? undefined : asNumber(bound)));
  return { kind: asText(kind), size, of: of === undefined ? undefined : idOf(of), min: least, max: most } as Need;
}

export function logos66Helpers(deck: Logos66Deck, printed: CardsById): Helpers {
  const rules = logos66(deck);
  const played = (value: unknown): PlayedCard =>
    isWild(value as PlayedCard) && typeof (value as { wild: unknown }).wild === 'string'
      ? (value as PlayedCard)
      : (shown(printed, idOf(value)).id as Book);
  const picture = (card: PlayedCard): ShownCard => {
    const declared = isWild(card) ? deck.books.find(({ id }) => id === card.wild) : undefined;
    return shown(printed, cardOf(card), { note: declared && `as ${declared.name}` });
  };
  const requireLaydown = (needs: readonly Need[], combinations: PlayedCard[][]): void => {
    const verdict = rules.checkLaydown({ needs }, combinations);
    if (!verdict.ok) throw falseExample(`These cards cannot be laid down. ${verdict.reason}`);
  };
  const combinationOf = (call: Call): { need: Need; cards: PlayedCard[] } => {
    const cards = flatCards(call.args.slice(1)).map(played);
    const need = needOf(call, cards.length);
    requireLaydown([need], [cards]);
    return { need, cards };
  };
  const pileOf = (need: Need, cards: PlayedCard[], call: Call) => ({
    cards: cards.map(picture),
    spread: 'stack' as const,
    caption: captionOf(`${capitalised(rules.describeNeed(need))}.`, call),
  });
  return {
    wild: {
      usage: '(wild "Luke")',
      takes: [1, 1],
      run: ({ args: [book] }) => ({ wild: shown(printed, idOf(book)).id }),
    },
    combination: {
      usage: '{{combination "group" "Rom" "Gal" "Titus" of="pauline"}}',
      takes: [2, LIMITS.cardsInPile],
      options: NEED_OPTIONS,
      run(call) {
        const { need, cards } = combinationOf(call);
        return figure(call, pileOf(need, cards, call));
      },
    },
    extend: {
      usage: '{{extend "run" "Gal" "Eph" with="Phil" fits=true}}',
      takes: [2, LIMITS.cardsInPile],
      options: [...NEED_OPTIONS, 'with', 'fits'],
      run(call) {
        const { need, cards } = combinationOf(call);
        const added = played(call.options.with);
        const fits = rules.canExtend(need, cards, added);
        const verdict = `${picture(added).label} ${fits ? 'fits' : 'does not fit'}.`;
        if (fits !== asBoolean(call.options.fits)) throw falseExample(`The rules say otherwise: ${verdict}`);
        const pictures = [...cards.map(picture), { ...picture(added), picked: true }];
        return figure(call, { cards: pictures, spread: 'stack', caption: captionOf(verdict, call) });
      },
    },
    laydown: {
      usage: '{{laydown objectives.[0].steps.[0] (cards "Rom" "Gal" "Eph" "Col") (cards "Acts" "Acts")}}',
      takes: [2, LIMITS.cardsInPile],
      run(call) {
        const [objective, ...given] = call.args;
        const { needs } = asData<Objective>(objective, 'an objective', 'needs');
        // The data gives all the combinations in one list.
        const lists = given.length === 1 && asList(given[0]).every(Array.isArray) ? asList(given[0]) : given;
        const combinations = lists.map((cards) => flatCards([cards]).map(played));
        requireLaydown(needs, combinations);
        const piles = needs.map((need, index) => {
          // Each is captioned with its need, so here the order matters.
          requireLaydown([need], combinations.slice(index, index + 1));
          return pileOf(need, combinations[index] ?? [], call);
        });
        return figure(call, ...piles);
      },
    },
  };
}
