// Makes a `Game` of one game's own rules.
import { type BotOptions, insistOnTurn } from './bots.js';
import { findCard } from './cards.js';
import { fingerprintOf, insistOnCardsInPlay } from './deck-changes.js';
import type { Deck } from './decks.js';
import { describer, type Sentences } from './describe.js';
import { enforce, Foul, insist, insistOnChoice, insistOnCount, insistOnOptions, quote, RulesError } from './errors.js';
import type {
  Game,
  GameName,
  GameState,
  GameView,
  Mechanics,
  PlayerLimits,
  SpectatorView,
  StartOptions,
} from './game.js';
import { speakerOf } from './language.js';
import { range } from './lists.js';
import type { RulesLanguage } from './phrases.js';
import { seeded } from './random.js';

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
  /** Is given only the view of the player who must act. */
  bot(view: NoInfer<View>, options?: BotOptions): NoInfer<Move>;
  /** What else it offers. */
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
  const play = (state: State, move: Move, sender?: { readonly player: number }): State => {
    try {
      enforce(!own(state).result, 'game-over', 'rules.errors.gameOver');
      if (sender !== undefined) {
        insistOnSender(sender, engine.outOfTurn?.includes(move?.type) ? range(state.players) : [state.turn]);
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
    play: withoutIndex(play),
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
    describe: withoutIndex(describer(deck, language, cardName, engine.sentences)),
    bot: withoutIndex((view: View, options?: BotOptions) => {
      insistOnTurn(view as GameView<unknown>, name);
      return engine.bot(view, options);
    }),
    cardName,
  };
  return { ...game, ...(engine.extras as Whole) };
}

/** `map` and `reduce` pass an index and the list where a method takes its options, and a bare value there is an error. */
function withoutIndex<Given extends unknown[], Result>(
  method: (...given: Given) => Result,
): (...given: Given) => Result {
  return (...given) => {
    const isCallback = typeof given.at(-2) === 'number' && Array.isArray(given.at(-1));
    return method(...(isCallback ? (given.slice(0, -2) as Given) : given));
  };
}

function insistOnSender(sender: { readonly player: number }, allowed: readonly number[]): void {
  insistOnOptions(sender, ['player']);
  const player = sender?.player;
  // A socket's "0" must not be told that it is not its turn. Null is a spectator, who may be told so.
  insist(typeof player === 'number' || player === null, 'turn', `"player" must be a number, not ${quote(player)}.`);
  enforce(allowed.includes(player), 'turn', 'rules.errors.notYourTurn');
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

export function record<Event>(
  state: GameState<Event>,
  event: NoInfer<Event>,
  secret: NoInfer<Partial<Event>> = {},
  seenBy: number[] = [state.turn],
): void {
  state.events.push({ event, seenBy, secret });
}
