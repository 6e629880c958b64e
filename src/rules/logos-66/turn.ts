import type { Logos66Card, Logos66Deck } from '../decks.js';
import { record, removeCards } from '../engine.js';
import { insist, insistOnChoice, insistOnCount, RulesError } from '../errors.js';
import { at } from '../lists.js';
import { LOGOS_66 } from '../numbers.js';
import { pick, shuffled } from '../random.js';
import { bookOf, cardOf, insistOnPlayed, isWild, nameOf, type PlayedCard } from './cards.js';
import { type Combinations, checkLaydown, NO_WILDS, pairWithNeeds, whyNotBooks } from './check.js';
import { describeNeed } from './describe.js';
import { endRound, objectiveOf } from './round.js';
import { learningPrompts, plainCard, toCombination } from './table.js';
import type { Logos66Phase, Logos66State } from './types.js';

const DUE: Record<Logos66Phase, string> = {
  draw: 'A turn begins with a draw.',
  play: 'You have drawn. Lay down or add cards if you can, then discard.',
  discard: 'On the turn that you lay down, you discard and play nothing more.',
  'round-over': 'The round is over: deal the next.',
};

export function insistOnPhase(state: Logos66State, ...phases: Logos66Phase[]): void {
  insist(phases.includes(state.phase), 'phase', DUE[state.phase]);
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

export function draw(state: Logos66State, from: 'pile' | 'discards'): void {
  insistOnPhase(state, 'draw');
  insistOnChoice(from, ['pile', 'discards'], 'from');
  if (from === 'discards') {
    const rule = 'The face-up card may be taken only on the first turn of a round, and never if it is Persecution.';
    insist(canTakeDiscard(state), 'first-turn-draw', rule);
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

export function layDown(deck: Logos66Deck, state: Logos66State, combinations: Combinations): void {
  insistOnPhase(state, 'play');
  const { turn: player, table } = state;
  insist(!state.laidDown.includes(player), 'one-laydown', 'You lay down only once a round.');
  const { id, needs } = objectiveOf(deck, state, player);
  const verdict = checkLaydown(deck, needs, combinations);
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

export function add(deck: Logos66Deck, state: Logos66State, card: PlayedCard, to: number): void {
  insistOnPhase(state, 'play');
  const { turn: player, table } = state;
  insist(state.laidDown.includes(player), 'lay-down-first', 'You may add cards only after you have laid down.');
  insistOnCount(to, 0, table.length - 1, 'to');
  insistOnPlayed(deck, [card]);
  spend(state, [card]);
  const { owner, need, cards, accepts } = at(table, to);
  if (!accepts.includes(bookOf(card))) {
    const books = accepts.map((book) => nameOf(deck, book)).join(', ') || 'nothing more';
    const reason = whyNotBooks(deck, [card]) ?? `This began as ${describeNeed(deck, need)}, and accepts ${books}.`;
    throw new RulesError('does-not-fit', reason);
  }
  table[to] = toCombination(deck, owner, need, [...cards, card]);
  record(state, { type: 'added', player, card: plainCard(card), to });
  if (at(state.hands, player).length === 0) endRound(state, player);
}

/** Takes cards from the hand for the table. */
function spend(state: Logos66State, played: readonly PlayedCard[]): void {
  insist(wildsAllowed(state) || !played.some(isWild), 'persecution', NO_WILDS);
  removeCards(at(state.hands, state.turn), played.map(cardOf));
  state.emptyDraws = 0;
}

export function discard(state: Logos66State, card: Logos66Card): void {
  const player = state.turn;
  const hand = at(state.hands, player);
  const mustSwap = card === 'sola-scriptura' && swapTargets(player, hand, state.laidDown).length > 0;
  putOnDiscards(state, card);
  insist(!mustSwap, 'sola-scriptura', 'Sola Scriptura must be used when an opponent has laid down.');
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
  const rule = 'Sola Scriptura needs a card to give, and an opponent who has laid down this round.';
  insist(targets.includes(target), 'sola-scriptura', rule);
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
