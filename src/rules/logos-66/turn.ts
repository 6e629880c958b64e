import { removeCards } from '../cards.js';
import type { Logos66Card, Logos66Deck, Need } from '../decks.js';
import { record } from '../engine.js';
import { enforce, insistOnChoice, insistOnCount, RulesError } from '../errors.js';
import type { SayRule } from '../language.js';
import { at } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';
import { pick, shuffled } from '../random.js';
import { bookOf, cardOf, insistOnPlayed, isWild, nameOf, type PlayedCard, placeOf } from './cards.js';
import { type Combinations, checkLaydown, pairWithNeeds, whyNotBooks } from './check.js';
import { describeNeed, findGroup, poolsOf } from './needs.js';
import { endRound, objectiveOf } from './round.js';
import type { LearningPrompt, Logos66Move, Logos66Phase, Logos66State, TableCombination } from './types.js';

export function insistOnPhase(state: Logos66State, ...phases: Logos66Phase[]): void {
  enforce(phases.includes(state.phase), 'phase', `rules.errors.phase.${state.phase}`);
}

export function wildsAllowed(state: Logos66State): boolean {
  return state.persecutors.length === 0;
}

export function canTakeDiscard(state: Logos66State): boolean {
  return state.firstTurn && state.discards[0] !== 'persecution';
}

/** Those with whom Sola Scriptura would force a swap. None if it is the last card, since the round ends first. */
export function swapTargets(player: number, hand: readonly Logos66Card[], laidDown: readonly number[]): number[] {
  return hand.length > 1 ? laidDown.filter((other) => other !== player) : [];
}

export function additions(
  hand: readonly Logos66Card[],
  table: readonly TableCombination[],
  wilds: boolean,
): Extract<Logos66Move, { type: 'add' }>[] {
  const hasWild = wilds && hand.includes('wild');
  return table.flatMap(({ accepts }, to) => {
    const cards: PlayedCard[] = accepts.filter((book) => hand.includes(book));
    if (hasWild) cards.push(...accepts.map((wild) => ({ wild })));
    return cards.map((card) => ({ type: 'add', card, to }) as const);
  });
}

export function draw(state: Logos66State, from: 'pile' | 'discards'): void {
  insistOnPhase(state, 'draw');
  insistOnChoice(from, ['pile', 'discards'], 'from');
  if (from === 'discards') {
    enforce(canTakeDiscard(state), 'first-turn-draw', 'rules.errors.firstTurnDraw');
  } else if (state.pile.length === 0) {
    if (++state.emptyDraws === LOGOS_66.emptyDrawsToStall) {
      endRound(state, null);
      return;
    }
    state.pile = shuffled(state.discards.splice(0), state.random);
    record(state, { type: 'pile-rebuilt' });
  }
  const card = at(state[from].splice(0, 1), 0);
  at(state.hands, state.turn).push(card);
  record(state, { type: 'drew', player: state.turn, from, ...(from === 'discards' && { card }) }, { card });
  state.firstTurn = false;
  state.phase = 'play';
}

export function layDown(deck: Logos66Deck, state: Logos66State, combinations: Combinations, say: SayRule): void {
  insistOnPhase(state, 'play');
  const { turn: player, table } = state;
  enforce(!state.laidDown.includes(player), 'one-laydown', 'rules.errors.oneLaydown');
  const { id, needs } = objectiveOf(deck, state, player);
  const verdict = checkLaydown(deck, needs, combinations, say);
  if (!verdict.ok) throw new RulesError('objective', verdict.reason);
  const first = table.length;
  const laid = pairWithNeeds(deck, needs, combinations).map((given, index) =>
    toCombination(deck, player, at(needs, index), at(combinations, given)),
  );
  spend(state, combinations.flat());
  table.push(...laid);
  state.laidDown.push(player);
  state.phase = 'discard';
  const prompts = state.learning ? laid.flatMap((each, index) => learningPrompts(deck, each, first + index)) : [];
  record(state, {
    type: 'laid-down',
    player,
    objective: id,
    combinations: laid.map(({ cards }) => cards.map(plainCard)),
    prompts,
  });
}

export function add(deck: Logos66Deck, state: Logos66State, card: PlayedCard, to: number, say: SayRule): void {
  insistOnPhase(state, 'play');
  const { turn: player, table } = state;
  enforce(state.laidDown.includes(player), 'lay-down-first', 'rules.errors.layDownFirst');
  insistOnCount(to, 0, table.length - 1, 'to');
  insistOnPlayed(deck, [card]);
  spend(state, [card]);
  const { owner, need, cards, accepts } = at(table, to);
  if (!accepts.includes(bookOf(card))) {
    const books = accepts.map((book) => nameOf(deck, book)).join(', ');
    const values = { need: describeNeed(deck, need, say), count: accepts.length, books };
    const reason = whyNotBooks(deck, [card], say) ?? say('rules.errors.doesNotFit', values);
    throw new RulesError('does-not-fit', reason);
  }
  table[to] = toCombination(deck, owner, need, [...cards, card]);
  record(state, { type: 'added', player, card: plainCard(card), to });
  if (at(state.hands, player).length === 0) endRound(state, player);
}

/** Takes cards from the hand for the table. */
function spend(state: Logos66State, played: readonly PlayedCard[]): void {
  enforce(wildsAllowed(state) || !played.some(isWild), 'persecution', 'rules.errors.noWilds');
  removeCards(at(state.hands, state.turn), played.map(cardOf));
  state.emptyDraws = 0;
}

export function discard(state: Logos66State, card: Logos66Card): void {
  const player = state.turn;
  const hand = at(state.hands, player);
  const mustSwap = card === 'sola-scriptura' && swapTargets(player, hand, state.laidDown).length > 0;
  putOnDiscards(state, card);
  enforce(!mustSwap, 'sola-scriptura', 'rules.errors.mustSwap');
  if (hand.length === 0) {
    endRound(state, player);
    return;
  }
  if (card === 'persecution') {
    state.persecutors.push(player);
    record(state, { type: 'persecution-began', player });
  }
  passTurn(state);
}

export function swap(state: Logos66State, target: number, gave: Logos66Card): void {
  const player = state.turn;
  const hand = at(state.hands, player);
  const targets = swapTargets(player, hand, state.laidDown);
  putOnDiscards(state, 'sola-scriptura');
  enforce(targets.includes(target), 'sola-scriptura', 'rules.errors.cannotSwap');
  removeCards(hand, [gave]);
  const theirs = at(state.hands, target);
  const took = pick(theirs, state.random);
  removeCards(theirs, [took]);
  theirs.push(gave);
  hand.push(took);
  record(state, { type: 'swapped', player, target }, { gave, took }, [player, target]);
  passTurn(state);
}

function putOnDiscards(state: Logos66State, card: Logos66Card): void {
  insistOnPhase(state, 'play', 'discard');
  removeCards(at(state.hands, state.turn), [card]);
  state.discards.push(card);
  record(state, { type: 'discarded', player: state.turn, card });
}

function passTurn(state: Logos66State): void {
  const player = (state.turn + 1) % state.players;
  state.turn = player;
  state.phase = 'draw';
  if (!state.persecutors.includes(player)) return;
  state.persecutors = state.persecutors.filter((other) => other !== player);
  record(state, { type: 'persecution-ended', player });
}

/** Puts cards that are known to fit the need on the table. */
function toCombination(deck: Logos66Deck, owner: number, need: Need, played: readonly PlayedCard[]): TableCombination {
  const place = (card: PlayedCard): number => placeOf(deck, bookOf(card));
  const cards = played.map(plainCard).sort((a, b) => place(a) - place(b));
  const first = place(at(cards, 0));
  const open =
    need.kind === 'run' ? [first - 1, first + cards.length] : poolsOf(deck, need).find((pool) => pool.includes(first));
  return { owner, need: { ...need }, cards, accepts: (open ?? []).flatMap((book) => deck.books[book]?.id ?? []) };
}

/** A copy that shares nothing with the caller's move. */
function plainCard(card: PlayedCard): PlayedCard {
  return isWild(card) ? { wild: card.wild } : card;
}

function learningPrompts(deck: Logos66Deck, { need, cards }: TableCombination, combination: number): LearningPrompt[] {
  const books = cards.map((card) => at(deck.books, placeOf(deck, bookOf(card))));
  const prompts: LearningPrompt[] = [{ type: 'read-names', combination, names: books.map((book) => book.name) }];
  if (need.kind === 'run') {
    prompts.push({
      type: 'state-chapters',
      combination,
      books: books.map(({ name, chapters }) => ({ name, chapters })),
    });
  }
  const group = need.kind === 'group' && findGroup(deck, need.of ?? at(books, 0).category);
  if (group) prompts.push({ type: 'name-category', combination, name: group.name });
  return prompts;
}
