import type { CutYourHeartDeck } from '../decks.js';
import { dealHands, insistOnDeckSize, makeGame, record, removeCards, type Settings } from '../engine.js';
import { insist, insistOnChoice } from '../errors.js';
import type { Game, GameState } from '../game.js';
import { at, range, subsets } from '../lists.js';
import { CUT_YOUR_HEART } from '../numbers.js';
import { shuffled } from '../random.js';
import { resolveHeart, revealHeart } from './counsel.js';
import type { Guide } from './guide.js';
import type {
  CutYourHeartEvent,
  CutYourHeartMove,
  CutYourHeartOptions,
  CutYourHeartState,
  CutYourHeartView,
} from './types.js';

export type CutYourHeartGame<Heart extends string, Sword extends string> = Game<
  CutYourHeartOptions,
  CutYourHeartState<Heart, Sword>,
  CutYourHeartMove<Sword>,
  CutYourHeartView<Heart, Sword>
>;

export function cutYourHeartGame<Heart extends string, Sword extends string>(
  deck: CutYourHeartDeck<Heart, Sword>,
  guide: Guide,
): CutYourHeartGame<Heart, Sword> {
  type State = CutYourHeartState<Heart, Sword>;

  return makeGame<
    CutYourHeartOptions,
    State,
    CutYourHeartMove<Sword>,
    CutYourHeartView<Heart, Sword>,
    CutYourHeartEvent<Heart, Sword>
  >({
    name: 'cut-your-heart',
    limits: CUT_YOUR_HEART,
    defaults: { mode: 'competition', missPenalty: false, goldAfterMisses: false },
    cards: [...deck.hearts, ...deck.swords, ...deck.gold].map(({ id }) => id),
    piles: ({ hearts, defeated, hands, faceUp, pile, discards, gold }) => [
      hearts,
      defeated,
      ...hands,
      ...faceUp,
      pile,
      discards,
      gold,
    ],

    deal: (common, settings) => deal(deck, common, settings),
    legalMoves,
    moves: {
      redraw(state, { sword }) {
        insist(!state.hasRedrawn, 'one-redraw', 'You may discard and draw only once a turn.');
        removeCards(at(state.hands, state.turn), [sword]);
        state.discards.push(sword);
        state.hasRedrawn = true;
        record(state, { type: 'discarded', player: state.turn }, { sword }, witnesses(state));
        refill(state);
      },
      play(state, { swords }) {
        removeCards(at(state.hands, state.turn), swords);
        insist(swords.length > 0, 'play-or-pass', 'Play one Sword Card or more, or pass.');
        at(state.faceUp, state.turn).push(...swords);
        record(state, { type: 'played', player: state.turn, swords: [...swords] });
        refill(state);
        endTurn(guide, state);
      },
      pass(state) {
        record(state, { type: 'passed', player: state.turn });
        endTurn(guide, state);
      },
    },

    view: (
      { mode, missPenalty, goldAfterMisses, hearts, defeated, hands, faceUp, hasRedrawn, pile, scores },
      player,
    ) => ({
      mode,
      missPenalty,
      goldAfterMisses,
      heart: hearts[0] ?? null,
      heartsLeft: hearts.length,
      defeated,
      hand: at(hands, player),
      openHands: mode === 'discussion' ? hands : null,
      faceUp,
      hasRedrawn,
      pileSize: pile.length,
      scores,
    }),
  });
}

function deal<Heart extends string, Sword extends string>(
  deck: CutYourHeartDeck<Heart, Sword>,
  common: GameState<CutYourHeartEvent<Heart, Sword>>,
  settings: Settings<CutYourHeartOptions>,
): CutYourHeartState<Heart, Sword> {
  const { players, random } = common;
  insistOnChoice(settings.mode, ['competition', 'discussion'], 'mode');
  // Everyone may have a whole hand face up, and another in hand.
  insistOnDeckSize(deck.swords, 2 * players * CUT_YOUR_HEART.handSize);
  insist(deck.hearts.length && deck.gold.length, 'deck-size', 'This game needs Heart Cards and Gold Cards.');
  const shuffle = <Id>(cards: readonly { id: Id }[]): Id[] => shuffled(cards, random).map((card) => card.id);
  const pile = shuffle(deck.swords);
  const hands = dealHands(pile, players, CUT_YOUR_HEART.handSize);
  const state: CutYourHeartState<Heart, Sword> = {
    ...common,
    ...settings,
    hearts: shuffle(deck.hearts),
    defeated: [],
    hands,
    faceUp: hands.map(() => []),
    pile,
    discards: [],
    gold: shuffle(deck.gold),
    hasRedrawn: false,
    scores: hands.map(() => 0),
  };
  revealHeart(state);
  return state;
}

function legalMoves<Sword extends string>({
  hands,
  turn,
  hasRedrawn,
}: CutYourHeartState<string, Sword>): CutYourHeartMove<Sword>[] {
  const hand = at(hands, turn);
  const redraws = hasRedrawn ? [] : hand.map((sword) => ({ type: 'redraw', sword }) as const);
  const answers = subsets(hand).map(
    (swords): CutYourHeartMove<Sword> => (swords.length > 0 ? { type: 'play', swords } : { type: 'pass' }),
  );
  return [...answers, ...redraws];
}

function endTurn(guide: Guide, state: CutYourHeartState): void {
  state.hasRedrawn = false;
  if (state.turn < state.players - 1) state.turn++;
  else resolveHeart(guide, state);
}

/** Those who may see the hand of the player to move. */
function witnesses({ mode, players, turn }: CutYourHeartState): number[] {
  return mode === 'discussion' ? range(players) : [turn];
}

function refill(state: CutYourHeartState): void {
  const hand = at(state.hands, state.turn);
  const count = CUT_YOUR_HEART.handSize - hand.length;
  if (state.pile.length < count) {
    state.pile.push(...shuffled(state.discards.splice(0), state.random));
    record(state, { type: 'reshuffled' });
  }
  const swords = state.pile.splice(0, count);
  hand.push(...swords);
  record(state, { type: 'drew', player: state.turn, count }, { swords }, witnesses(state));
}
