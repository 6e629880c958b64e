import { dealHands, findCard, handOf, insistOnDeckSize, removeCards } from '../cards.js';
import type { CutYourHeartDeck } from '../decks.js';
import { type GameSettings, makeGame, playerLimits, record } from '../engine.js';
import { enforce, insist, insistOnChoice, insistOnCount, insistOnKind, unknownCard } from '../errors.js';
import type { Game, GameState, PlayerLimits } from '../game.js';
import { type LanguageOptions, languageOf } from '../language.js';
import { at, range, subsets } from '../lists.js';
import { CUT_YOUR_HEART } from '../numbers.js';
import { pick, shuffled } from '../random.js';
import { addTo, leaders } from '../scores.js';
import { botFor } from './bot.js';
import { SENTENCES } from './sentences.js';
import type {
  CutYourHeartEvent,
  CutYourHeartMove,
  CutYourHeartOptions,
  CutYourHeartState,
  CutYourHeartView,
  Ruling,
  SunDraw,
} from './types.js';

export interface CutYourHeart<HeartId extends string = string, SwordId extends string = string>
  extends Game<
    CutYourHeartOptions,
    CutYourHeartState<HeartId, SwordId>,
    CutYourHeartMove<SwordId>,
    CutYourHeartView<HeartId, SwordId>
  > {
  readonly limits: PlayerLimits & { readonly maxHearts: number };
  /** Whether the Counsel Guide lists the sword against the heart. */
  applies(sword: SwordId, heart: HeartId): boolean;
  /** Why it does, or null when it does not. */
  reason(sword: SwordId, heart: HeartId): string | null;
}

export function cutYourHeart<HeartId extends string, SwordId extends string>(
  deck: CutYourHeartDeck<HeartId, SwordId>,
  options?: LanguageOptions,
): CutYourHeart<HeartId, SwordId> {
  const guide = counselGuide(deck);
  return makeGame({
    name: 'cut-your-heart',
    deck,
    language: languageOf(deck, options),
    limits: { ...playerLimits(CUT_YOUR_HEART), maxHearts: deck.hearts.length },
    defaults: { mode: 'competition', missPenalty: false, goldAfterMisses: false, hearts: null },
    cards: new Map([
      ...[...deck.tieBreakers, ...deck.hearts].map(({ id, name }) => [id, name] as const),
      ...[...deck.swords, ...deck.gold].map(({ id, reference }) => [id, reference] as const),
    ]),
    piles({ hearts, defeated, hands, faceUp, pile, discards, gold, events }) {
      const setAside = events.flatMap(({ event }) => (event.type === 'heart-set-aside' ? [event.heart] : []));
      return [hearts, defeated, setAside, ...hands, ...faceUp, pile, discards, gold];
    },

    deal: (common, settings) => deal(deck, common, settings),
    legalMoves,
    moves: {
      redraw(state, { sword }) {
        enforce(!state.hasRedrawn, 'one-redraw', 'rules.errors.oneRedraw');
        removeCards(at(state.hands, state.turn), [sword]);
        state.discards.push(sword);
        state.hasRedrawn = true;
        record(state, { type: 'discarded', player: state.turn }, { sword }, witnesses(state));
        refill(state);
      },
      play(state, { swords }) {
        removeCards(at(state.hands, state.turn), swords);
        enforce(swords.length > 0, 'play-or-pass', 'rules.errors.playOrPass');
        at(state.faceUp, state.turn).push(...swords);
        record(state, { type: 'played', player: state.turn, swords: [...swords] });
        refill(state);
        endTurn(guide, state);
      },
      pass(state) {
        record(state, { type: 'passed', player: state.turn });
        endTurn(guide, state);
      },
      'set-aside'(state) {
        // Those who played have drawn again, so their swords cannot go back.
        state.discards.push(...state.faceUp.flatMap((swords) => swords.splice(0)));
        state.hasRedrawn = false;
        record(state, { type: 'heart-set-aside', heart: at(state.hearts.splice(0, 1), 0) });
        nextHeart(state);
      },
    },
    outOfTurn: ['set-aside'],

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
      hand: handOf(hands, player),
      openHands: mode === 'discussion' && player !== null ? hands : null,
      faceUp,
      hasRedrawn,
      pileSize: pile.length,
      scores,
    }),

    sentences: SENTENCES,
    bot: botFor(deck),

    extras: { applies: (sword, heart) => guide(sword, heart) !== null, reason: guide },
  });
}

function deal<Heart extends string, Sword extends string>(
  deck: CutYourHeartDeck<Heart, Sword>,
  common: GameState<CutYourHeartEvent<Heart, Sword>>,
  settings: GameSettings<CutYourHeartOptions>,
): CutYourHeartState<Heart, Sword> {
  const { players, random } = common;
  insistOnChoice(settings.mode, ['competition', 'discussion'], 'mode');
  // Everyone may have a whole hand face up, and another in hand.
  insistOnDeckSize(deck.swords, 2 * players * CUT_YOUR_HEART.handSize);
  insist(deck.hearts.length && deck.gold.length, 'deck-size', 'This game needs Heart Cards and Gold Cards.');
  const heartCount = settings.hearts ?? deck.hearts.length;
  insistOnCount(heartCount, 1, deck.hearts.length, 'hearts');
  const shuffle = <Id>(cards: readonly { id: Id }[]): Id[] => shuffled(cards, random).map((card) => card.id);
  const pile = shuffle(deck.swords);
  const hands = dealHands(pile, players, CUT_YOUR_HEART.handSize);
  const state: CutYourHeartState<Heart, Sword> = {
    ...common,
    ...settings,
    hearts: shuffle(deck.hearts).slice(0, heartCount),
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

function legalMoves<Sword extends string>(state: CutYourHeartState<string, Sword>): CutYourHeartMove<Sword>[] {
  const hand = at(state.hands, state.turn);
  const redraws = state.hasRedrawn ? [] : hand.map((sword) => ({ type: 'redraw', sword }) as const);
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

/** The Counsel Guide: why a sword answers a heart, or null when it does not. */
type Guide = (sword: string, heart: string) => string | null;

export function counselGuide(deck: CutYourHeartDeck): Guide {
  insistOnKind(deck, 'cut-your-heart');
  const swords = new Map(deck.swords.map((sword) => [sword.id, sword]));
  const hearts = new Set(deck.hearts.map((heart) => heart.id));
  return (sword, heart) => {
    const { answers } = findCard(swords, sword);
    if (!hearts.has(heart)) throw unknownCard(heart);
    return answers.find((answer) => answer.heart === heart)?.reason ?? null;
  };
}

/** The Counsel's part, once every player has answered: the ruling, any Gold, then the next heart or the end. */
function resolveHeart(guide: Guide, state: CutYourHeartState): void {
  const heart = at(state.hearts.splice(0, 1), 0);
  const rulings = rule(guide, state, heart);
  record(state, { type: 'ruled', heart, rulings });
  if (state.goldAfterMisses ? rulings.every((ruling) => !ruling.applies) : rulings.length === 0) playGold(state);
  state.defeated.push(heart);
  nextHeart(state);
}

function nextHeart(state: CutYourHeartState): void {
  if (state.hearts.length > 0) revealHeart(state);
  else finish(state);
}

function revealHeart(state: CutYourHeartState): void {
  state.turn = 0;
  record(state, { type: 'heart-revealed', heart: at(state.hearts, 0) });
}

export function swordPoints(applies: boolean, missPenalty: boolean): number {
  if (applies) return CUT_YOUR_HEART.pointsPerSword;
  return missPenalty ? -CUT_YOUR_HEART.penaltyPerMiss : 0;
}

function rule(guide: Guide, state: CutYourHeartState, heart: string): Ruling[] {
  return state.faceUp.flatMap((swords, player) =>
    swords.splice(0).map((sword) => {
      const reason = guide(sword, heart);
      const points = swordPoints(reason !== null, state.missPenalty);
      addTo(state.scores, player, points);
      state.discards.push(sword);
      return { player, sword, applies: reason !== null, reason, points };
    }),
  );
}

function playGold(state: CutYourHeartState): void {
  const card = at(state.gold.splice(0, 1), 0);
  state.gold.push(card);
  const { player, draw } = drawForSun(state, range(state.players));
  addTo(state.scores, player, CUT_YOUR_HEART.pointsForGold);
  record(state, { type: 'gold-played', player, card, points: CUT_YOUR_HEART.pointsForGold, draw });
}

function finish(state: CutYourHeartState): void {
  const tied = leaders(state.scores);
  const { player, draw } = drawForSun(state, tied);
  if (tied.length > 1) record(state, { type: 'tie-broken', player, draw });
  state.result = { winners: [player], scores: [...state.scores] };
}

function drawForSun(state: CutYourHeartState, players: readonly number[]): { player: number; draw: SunDraw } {
  const lucky = pick(players, state.random);
  return { player: lucky, draw: players.map((player) => ({ player, card: player === lucky ? 'sun' : 'moon' })) };
}
