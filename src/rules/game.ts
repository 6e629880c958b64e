import { findCard } from './bible-cards.js';
import { fingerprintOf, insistOnCardsInPlay } from './deck-changes.js';
import type { Deck } from './decks.js';
import { type DescribeOptions, describer, type Sentences } from './describe.js';
import {
  enforce,
  Foul,
  insist,
  insistOnChoice,
  insistOnCount,
  insistOnList,
  insistOnOptions,
  quote,
  RulesError,
} from './errors.js';
import { speakerOf } from './language.js';
import { at, range } from './lists.js';
import type { RulesLanguage } from './phrases.js';
import { type Random, seeded } from './random.js';

export type GameName = 'spoken-word' | 'promise-books' | 'promise-hands' | 'logos-66' | 'cut-your-heart';

export interface StartOptions {
  /** How many play, without The Counsel. Players are numbered from 0, clockwise, and player 0 starts. */
  readonly players: number;
  /** Any finite number. The same seed and moves give the same game. */
  readonly seed: number;
}

export interface GameResult {
  readonly winners: number[];
  /** One number a player. */
  readonly scores: number[];
}

/** Plain JSON, to store and hand back. Its fields are private. It holds every secret, so show a player a view. */
export interface GameState<Event> {
  game: GameName;
  /** Absent where the cards' ids say enough, and in a game saved by version 0.1.0. */
  dealtFrom?: number;
  players: number;
  turn: number;
  random: Random;
  /** What the last move caused. Only the players in `seenBy` learn an event's `secret` fields. */
  events: { event: Event; seenBy: number[]; secret: Partial<Event> }[];
  result: GameResult | null;
}

/** What the views of all five games have in common. */
export interface GameView<Event> {
  readonly game: GameName;
  readonly player: number;
  readonly players: number;
  readonly toMove: number;
  /** What the last move, or the deal, caused. */
  readonly events: Event[];
  readonly result: GameResult | null;
}

export interface PlayerLimits {
  readonly minPlayers: number;
  readonly maxPlayers: number;
}

/** A view from no seat. Its `hand` is empty. */
export type SpectatorView<View> = { [Field in keyof View]: Field extends OfSeat ? null : View[Field] };
type OfSeat = 'player' | 'objective' | 'openHands';

// TypeScript tries an overload with a bare `null` first, and would then take a player of type `any` for a spectator.
type NoSeat = null;

type EventOf<View> = View extends { readonly events: (infer Event)[] } ? Event : never;

interface Mechanics<Options, State, Move, View> {
  start(options: Options): State;
  /** The player who must act. After the end, the one who acted last. */
  toMove(state: State): number;
  /** Empty after the end. */
  legalMoves(state: State): Move[];
  /** The next state. The old one is untouched. With a `sender`, the move is refused unless it is that player's turn. */
  play(state: State, move: Move, sender?: { readonly player: number }): State;
  /** What a player may see or, with null, a spectator. */
  view(state: State, player: number): View;
  view(state: State, player: NoSeat): SpectatorView<View>;
  view(state: State, player: number | null): View | SpectatorView<View>;
  // Again, because `ReturnType` and inference read only the last.
  view(state: State, player: number): View;
  /** Null until the end. */
  result(state: State): GameResult | null;
}

export interface Game<Options, State, Move, View> extends Mechanics<Options, State, Move, View> {
  /** What `start` accepts. */
  readonly limits: PlayerLimits;
  /** A move as an instruction, or an event or a result as news. It tells a secret only if the event holds it. */
  describe(subject: Move | EventOf<View> | GameResult, options?: DescribeOptions): string;
  /** What the deck calls a card. */
  cardName(id: string): string;
}

export type GameSettings<Options> = Required<Omit<Options, keyof StartOptions>>;

/** One game's own rules. `makeGame` adds what all five share: checks, copying, and the hiding of secrets. */
interface Engine<Options, State extends GameState<{ type: string }>, Move extends { type: string }, View, Whole> {
  readonly name: GameName;
  readonly deck: Deck;
  readonly language: RulesLanguage;
  readonly limits: NoInfer<Whole extends { limits: infer Limits } ? Limits : unknown> & PlayerLimits;
  readonly defaults: GameSettings<Options>;
  /** The names of the deck's cards, by their ids. */
  readonly cards: ReadonlyMap<string, string>;
  /** The places in a state that hold cards. */
  piles(state: State): (readonly string[])[];
  /** Whether the deck has all else that a state needs. */
  suits?(state: State): boolean;
  deal(common: GameState<State['events'][number]['event']>, settings: GameSettings<Options>): State;
  legalMoves(state: State): NoInfer<Move>[];
  /** Each changes a copy of the state in place, or throws. */
  readonly moves: { readonly [Type in Move['type']]: (state: State, move: Extract<Move, { type: Type }>) => void };
  /** The moves that any player may make, whoever's turn it is. */
  readonly outOfTurn?: readonly NoInfer<Move['type']>[];
  /** The player is null for a spectator. */
  view(state: State, player: number | null): Omit<NoInfer<View | SpectatorView<View>>, keyof GameView<unknown>>;
  readonly sentences: NoInfer<Sentences<Move | State['events'][number]['event']>>;
  /** What else it offers, such as its bot. */
  readonly extras: NoInfer<Omit<Whole, keyof Game<Options, State, Move, View>>>;
}

export function makeGame<
  Options extends StartOptions,
  State extends GameState<{ type: string }>,
  Move extends { type: string },
  View,
  Whole,
>(engine: Engine<Options, State, Move, View, Whole>): Mechanics<Options, State, Move, View> & Whole {
  const { name, deck, language, limits, defaults, cards, moves } = engine;
  const say = speakerOf(deck, language);
  const cardName = (id: string): string => findCard(cards, id);
  const dealtFrom = fingerprintOf(deck);
  const insistOnDeck = (state: State): void => {
    insistOnCardsInPlay(engine.piles(state), cards, say);
    const isSame = (state.dealtFrom ?? dealtFrom) === dealtFrom && (engine.suits?.(state) ?? true);
    if (!isSame) throw new RulesError('deck-changed', say('rules.errors.deckDiffers'));
  };
  // A caller mostly asks about the state that it was last given, whose cards need no second look.
  let latest: State | undefined;
  const own = (state: State): State => {
    if (state?.game !== name || !state.random) throw new RulesError('state', `This is not a state of ${name}.`);
    if (state !== latest) insistOnDeck(state);
    latest = state;
    return state;
  };
  const game: Game<Options, State, Move, View> = {
    limits: Object.freeze(limits),
    start(options) {
      const { players, seed, ...given } = { ...options };
      insistOnCount(players, limits.minPlayers, limits.maxPlayers, 'players');
      const common = { game: name, players, turn: 0, random: seeded(seed), events: [], result: null };
      return engine.deal(dealtFrom === undefined ? common : { ...common, dealtFrom }, withDefaults(given, defaults));
    },
    toMove: (state) => own(state).turn,
    legalMoves: (state) => (own(state).result ? [] : engine.legalMoves(state)),
    play(state, move, sender) {
      try {
        enforce(!own(state).result, 'game-over', 'rules.errors.gameOver');
        insistOnOptions(sender, ['player']);
        if (sender !== undefined) {
          const senders = engine.outOfTurn?.includes(move?.type) ? range(state.players) : [state.turn];
          enforce(senders.includes(sender?.player), 'turn', 'rules.errors.notYourTurn');
        }
        insistOnChoice(move?.type, Object.keys(moves), 'move');
        const next = copy(state);
        next.events = [];
        moves[move.type as Move['type']](next, move as never);
        latest = next;
        return next;
      } catch (cause) {
        throw cause instanceof Foul ? new RulesError(cause.rule, say(cause.key, cause.values)) : cause;
      }
    },
    // The overloads tie the type of the view to that of the player.
    view(state: State, player: number | null): never {
      const { players, turn, result } = own(state);
      if (player !== null) insistOnCount(player, 0, players - 1, 'player');
      const events = state.events.map(({ event, seenBy, secret }) =>
        player !== null && seenBy.includes(player) ? Object.assign({}, event, secret) : event,
      );
      const common = { game: name, player, players, toMove: turn, events, result };
      // A spread would be several times slower.
      return copy(Object.assign(common, engine.view(state, player))) as never;
    },
    result: (state) => copy(own(state).result),
    describe: describer(deck, language, cardName, engine.sentences),
    cardName,
  };
  return { ...game, ...(engine.extras as Whole) };
}

function withDefaults<Defaults extends Record<string, unknown>>(given: object, defaults: Defaults): Defaults {
  const settings: Record<string, unknown> = { ...defaults };
  for (const [name, value] of Object.entries(given)) {
    insistOnChoice(name, ['players', 'seed', ...Object.keys(defaults)], 'option');
    if (value === undefined) continue;
    if (typeof defaults[name] === 'boolean') insistOnChoice(value, [true, false], name);
    settings[name] = value;
  }
  return settings as Defaults;
}

/** A deep copy of plain JSON, several times faster than structuredClone. */
function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++) {
      if (typeof items[index] === 'object') items[index] = copy(items[index]);
    }
    return items as T;
  }
  const twin = { ...value };
  for (const key in twin) if (typeof twin[key] === 'object') twin[key] = copy(twin[key]);
  return twin;
}

export function playerLimits({ minPlayers, maxPlayers }: PlayerLimits): PlayerLimits {
  return { minPlayers, maxPlayers };
}

export function insistOnDeckSize(cards: readonly unknown[], needed: number): void {
  insist(cards.length >= needed, 'deck-size', `This game needs ${needed} cards, and the deck has ${cards.length}.`);
}

export function record<Event>(
  state: GameState<Event>,
  event: NoInfer<Event>,
  secret: NoInfer<Partial<Event>> = {},
  seenBy: number[] = [state.turn],
): void {
  state.events.push({ event, seenBy, secret });
}

/** Takes the hands off the top of the pile, which is its start. */
export function dealHands<Card>(pile: Card[], players: number, size: number): Card[][] {
  return range(players).map(() => pile.splice(0, size));
}

/** A spectator holds no cards. */
export function handOf<Card>(hands: readonly Card[][], player: number | null): Card[] {
  return player === null ? [] : at(hands, player);
}

export function removeCards<Card>(hand: Card[], cards: readonly Card[], holder: 'hand' | 'centre' = 'hand'): void {
  insistOnList(cards, 'The cards');
  for (const card of cards) {
    const index = hand.indexOf(card);
    if (index < 0) throw new Foul('card-not-held', 'rules.errors.notHeld', { holder, card: quote(card) });
    hand.splice(index, 1);
  }
}

/** The players who share the highest score. */
export function leaders(scores: readonly number[]): number[] {
  return range(scores.length).filter((player) => scores[player] === Math.max(...scores));
}

export function addTo(scores: number[], player: number, points: number): void {
  scores[player] = (scores[player] ?? 0) + points;
}
