import { asBoolean, asData, asList, asNumber, asText, type Call, type Helpers } from '../../handlebars/helpers.js';
import type { ShownCard } from '../../rulebook/document.js';
import { captionOf, falseExample, figure, flatCards, idOf, type Subject, shown } from '../../rulebook/examples.js';
import { LIMITS } from '../../rulebook/limits.js';
import type { Logos66Book, Logos66Card, Logos66Deck, Need, Objective } from '../../rules/decks.js';
import { at } from '../../rules/lists.js';
import { type Book, cardOf, isWild, type PlayedCard } from '../../rules/logos-66/cards.js';
import { logos66 } from '../../rules/logos-66/index.js';
import { cardsNeeded } from '../../rules/logos-66/laydown.js';
import { describeNeed } from '../../rules/logos-66/needs.js';
import { LOGOS_66 } from '../../rules/numbers.js';
import { capitalised } from '../../rules/wording.js';

export function data(subject: Subject<Logos66Deck>): object {
  const { deck, say } = subject;
  const copiesOf = (id: Logos66Card): number => deck.cards.filter((card) => card === id).length;
  const specials = deck.specials.map((special) => ({ ...special, copies: copiesOf(special.id) }));
  const special = (id: Logos66Card): object | null => specials.find((card) => card.id === id) ?? null;
  const step = (objective: Objective): object => ({
    ...objective,
    difficulty: {
      name: say('rulebook.difficulty', { difficulty: objective.difficulty }),
      colour: deck.difficulties[objective.difficulty],
    },
    asks: objective.needs.map((need) => describeNeed(deck, need, say)),
    size: cardsNeeded(objective.needs),
  });
  return {
    rules: LOGOS_66,
    books: deck.books.map((book) => ({
      ...book,
      category: deck.categories.find(({ id }) => id === book.category) ?? null,
      groups: deck.groups.filter(({ books }) => books.includes(book.id)),
    })),
    categories: deck.categories.map((category) => ({
      ...category,
      extent: extent(subject, (book) => book.category === category.id),
    })),
    groups: deck.groups.map((group) => ({ ...group, extent: extent(subject, ({ id }) => group.books.includes(id)) })),
    bookCardCount: deck.books.reduce((sum, { id }) => sum + copiesOf(id), 0),
    specials,
    wild: special('wild'),
    solaScriptura: special('sola-scriptura'),
    persecution: special('persecution'),
    objectives: Object.entries(deck.objectives).map(([name, objectives]) => ({ name, steps: objectives.map(step) })),
    examples: findExamples(deck),
  };
}

/** "Romans to Philemon" for a long unbroken stretch; otherwise every name. */
function extent({ deck: { books }, say }: Subject<Logos66Deck>, belongs: (book: Logos66Book) => boolean): string {
  const names = books.filter(belongs).map(({ name }) => name.replaceAll(' ', '\u00a0'));
  const isUnbroken = books.findLastIndex(belongs) - books.findIndex(belongs) === names.length - 1;
  if (!isUnbroken || names.length <= 5) return names.join(say('rulebook.separator'));
  return say('rulebook.extent', { first: at(names, 0), last: at(names, names.length - 1), count: names.length });
}

function findExamples(deck: Logos66Deck): object {
  const families = deck.categories.map(({ id }) => deck.books.filter(({ category }) => category === id));
  const [first, second, third] = families.toSorted((a, b) => b.length - a.length)[0]?.slice(-3) ?? [];
  const shortest = deck.books.toSorted((a, b) => a.chapters - b.chapters);
  const short = [1, 6, 7].flatMap((place) => shortest[place] ?? []);
  return {
    book: deck.books.find(({ id }) => deck.groups.some(({ books }) => books.includes(id))) ?? deck.books[0],
    group: first && third ? { of: first.category, cards: [third, first, second, first] } : null,
    chapters: { cards: short, max: Math.max(...short.map(({ chapters }) => chapters)) },
    laydown: findLaydown(deck),
  };
}

/** The first objective, from a hand of as few copies of each book as will do: that shows the most variety. */
function findLaydown(deck: Logos66Deck): object | null {
  const [objective] = deck.objectives.A;
  if (!objective) return null;
  const books = deck.books.map(({ id }) => id);
  const hands = [books, [...books, ...books.slice(3, 4)], [...books, ...books], deck.cards];
  for (const hand of hands) {
    const combinations = logos66(deck).findLaydown(objective, hand);
    if (combinations) return { objective, combinations };
  }
  return null;
}

const NEED_OPTIONS = ['of', 'min', 'max', 'caption'];

/** The rules refuse a kind that they do not know. */
function needOf({ args: [kind], options: { of, min, max } }: Call, size: number): Need {
  const [least, most] = [min, max].map((bound) => (bound === undefined ? undefined : asNumber(bound)));
  return { kind: asText(kind), size, of: of === undefined ? undefined : idOf(of), min: least, max: most } as Need;
}

export function helpers(subject: Subject<Logos66Deck>): Helpers {
  const { deck, say } = subject;
  const rules = logos66(deck);
  const played = (value: unknown): PlayedCard =>
    isWild(value as PlayedCard) && typeof (value as { wild: unknown }).wild === 'string'
      ? (value as PlayedCard)
      : (shown(subject, value).id as Book);
  const picture = (card: PlayedCard): ShownCard => {
    const declared = isWild(card) ? deck.books.find(({ id }) => id === card.wild) : undefined;
    return { ...shown(subject, cardOf(card)), note: declared && say('rulebook.wildAs', { book: declared.name }) };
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
    caption: captionOf(capitalised(say('rulebook.combination', { need: describeNeed(deck, need, say) })), call),
  });
  return {
    wild: {
      usage: '(wild "Luke")',
      takes: [1, 1],
      run: ({ args: [book] }) => ({ wild: shown(subject, book).id }),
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
        const verdict = say('rulebook.extend', { card: picture(added).label, fits });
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
