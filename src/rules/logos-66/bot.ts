import { type BotOptions, lapseOf } from '../bots.js';
import type { Logos66Card, Logos66Deck } from '../decks.js';
import { at, best, sum } from '../lists.js';
import { nextFraction } from '../random.js';
import { bookOf, isWild, placeOf } from './cards.js';
import { booksHeld, countWilds, layOut } from './laydown.js';
import { fewestGaps, gapsAlone, type Matching, type Plan, planSearch } from './search.js';
import { additions, swapTargets } from './turn.js';
import type { Logos66Move, Logos66View } from './types.js';

/** A bot that was always careless would never lay down, and a game of such bots would not end. */
const MOST_LAPSES = 0.6;

/**
 * Lays down as soon as it can, adds all that fits, and discards what its objective and the table want least.
 * Careless, it overlooks what it could play, and discards any book.
 */
export function logos66Bot(deck: Logos66Deck): (view: Logos66View, options?: BotOptions) => Logos66Move {
  const plans = new Map<string, Plan>();
  return (view, options) => {
    const { phase, hand, objective, topDiscard } = view;
    const lapse = lapseOf([view.pileSize, ...hand], options);
    if (phase === 'round-over') return { type: 'deal' };
    const plan = plans.get(objective.id) ?? planSearch(deck, objective.needs);
    plans.set(objective.id, plan);
    const match = (cards: readonly Logos66Card[]): Matching | null =>
      fewestGaps(plan, booksHeld(deck, cards), Infinity);
    const lacking = (cards: readonly Logos66Card[]): number => (match(cards)?.gaps ?? 0) - countWilds(cards);
    if (phase === 'draw') {
      const helps = view.canTakeDiscard && topDiscard && lacking([...hand, topDiscard]) < lacking(hand);
      return { type: 'draw', from: helps ? 'discards' : 'pile' };
    }
    if (lapse && nextFraction(lapse) < MOST_LAPSES) return discard(view, () => nextFraction(lapse));
    if (view.laidDown.includes(view.player)) {
      return (
        (phase === 'play' && chooseAddition(deck, view)) || discard(view, (card) => worthOnTable(deck, view, card))
      );
    }
    const matching = match(hand);
    const wilds = view.wildsAllowed ? countWilds(hand) : 0;
    const combinations = matching && matching.gaps <= wilds && layOut(deck, plan, hand, wilds);
    if (combinations) return { type: 'lay-down', combinations };
    const held = booksHeld(deck, hand);
    return discard(view, (card) => {
      const place = placeOf(deck, card);
      const inUse = matching?.spare[place] === 0;
      return inUse ? 100 : worthInHand(plan, held, place) + worthOnTable(deck, view, card);
    });
  };
}

/** Books first. Then a Wild Card, declared to lead a run towards a book in hand if it can. */
function chooseAddition(deck: Logos66Deck, { hand, table, wildsAllowed }: Logos66View): Logos66Move | undefined {
  const moves = additions(hand, table, wildsAllowed);
  if (moves.length === 0) return undefined;
  const places = hand.map((card) => placeOf(deck, card)).filter((place) => place >= 0);
  return best(moves, ({ card, to }) => {
    const isRun = at(table, to).need.kind === 'run';
    if (!isWild(card)) return isRun ? 4 : 3;
    const declared = placeOf(deck, bookOf(card));
    return isRun ? 1 + +places.some((place) => Math.abs(place - declared) === 1) : 0;
  });
}

/** 1 for a book that the table accepts now, and less the further it lies from the end of a run. */
function worthOnTable(deck: Logos66Deck, { table }: Logos66View, card: Logos66Card): number {
  const place = placeOf(deck, card);
  let worth = 0;
  for (const { need, accepts } of table) {
    if (accepts.some((book) => book === card)) return 1;
    if (need.kind !== 'run') continue;
    for (const book of accepts) worth = Math.max(worth, 1 / (2 + Math.abs(placeOf(deck, book) - place)));
  }
  return worth;
}

/** For a book that the objective does not use yet: how nearly the hand meets each need in a way that includes it. */
function worthInHand(plan: Plan, held: readonly number[], place: number): number {
  const nearness = plan.map(({ patterns, size }) => {
    const including = patterns.filter((pattern) => pattern.some((slot) => slot.includes(place)));
    return Math.max(0, ...including.map((pattern) => 1 - gapsAlone(pattern, held) / size));
  });
  return sum(nearness);
}

/** Interruption Cards go first, since they fit nowhere, and Wild Cards last. */
function discard({ player, hand, laidDown }: Logos66View, worth: (book: Logos66Card) => number): Logos66Move {
  const worst = (cards: readonly Logos66Card[]): Logos66Card =>
    best(cards, (card) =>
      card === 'wild' ? -200 : card === 'sola-scriptura' || card === 'persecution' ? 1 : -worth(card),
    );
  const card = worst(hand);
  const [target] = swapTargets(player, hand, laidDown);
  if (card !== 'sola-scriptura' || target === undefined) return { type: 'discard', card };
  return { type: 'sola-scriptura', target, give: worst(hand.toSpliced(hand.indexOf(card), 1)) };
}
