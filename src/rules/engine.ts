import { insist, insistOnChoice, insistOnCount, insistOnList, quote, RulesError } from './errors.js';
import type { Game, GameName, GameState, GameView, StartOptions } from './game.js';
import { range } from './lists.js';
import { seeded } from './random.js';

export type Settings<Options> = Required<Omit<Options, keyof StartOptions>>;

/** One game's own rules. `makeGame` adds what all five share: checks, copying, and the hiding of secrets. */
export interface Engine<Options, State, Move extends { type: string }, View, Event> {
  readonly name: GameName;
  readonly limits: { readonly minPlayers: number; readonly maxPlayers: number };
  readonly defaults: Settings<Options>;
  /** The ids of the deck's cards, and the places in a state that hold cards. */
  readonly cards: Iterable<string>;
  piles(state: State): (readonly string[])[];
  deal(common: GameState<Event>, settings: Settings<Options>): State;
  legalMoves(state: State): Move[];
  /** Each changes a copy of the state in place, or throws. */
  readonly moves: { readonly [Type in Move['type']]: (state: State, move: Extract<Move, { type: Type }>) => void };
  view(state: State, player: number): Omit<View, keyof GameView<Event>>;
}

export function makeGame<
  Options extends StartOptions,
  State extends GameState<Event>,
  Move extends { type: string },
  View,
  Event,
>(engine: Engine<Options, State, Move, View, Event>): Game<Options, State, Move, View> {
  const { name, limits, defaults, moves } = engine;
  const cards = new Set(engine.cards);
  // A caller mostly asks about the state that it was last given, whose cards need no second look.
  let latest: State | undefined;
  const own = (state: State): State => {
    if (state?.game !== name || !state.random) throw new RulesError('state', `This is not a state of ${name}.`);
    if (state !== latest) insistOnDeck(engine.piles(state), cards);
    latest = state;
    return state;
  };
  return {
    start(options) {
      const { players, seed, ...given } = { ...options };
      insistOnCount(players, limits.minPlayers, limits.maxPlayers, 'players');
      const common = { game: name, players, turn: 0, random: seeded(seed), events: [], result: null };
      return engine.deal(common, withDefaults(given, defaults));
    },
    toMove: (state) => own(state).turn,
    legalMoves: (state) => (own(state).result ? [] : engine.legalMoves(state)),
    play(state, move, sender) {
      insist(!own(state).result, 'game-over', 'The game is over.');
      if (typeof sender === 'object') insist(sender?.player === state.turn, 'turn', 'It is not your turn.');
      insistOnChoice(move?.type, Object.keys(moves), 'move');
      const next = copy(state);
      next.events = [];
      moves[move.type as Move['type']](next, move as never);
      latest = next;
      return next;
    },
    view(state, player) {
      const { players, turn, result } = own(state);
      insistOnCount(player, 0, players - 1, 'player');
      const events = state.events.map(({ event, seenBy, secret }) =>
        seenBy.includes(player) ? Object.assign({}, event, secret) : event,
      );
      const common: GameView<Event> = { game: name, player, players, toMove: turn, events, result };
      // A spread would be several times slower.
      return copy(Object.assign(common, engine.view(state, player))) as View;
    },
    result: (state) => copy(own(state).result),
  };
}

function insistOnDeck(piles: readonly (readonly string[])[], cards: ReadonlySet<string>): void {
  for (const pile of piles) {
    const lost = pile.find((id) => !cards.has(id));
    if (lost === undefined) continue;
    throw new RulesError('deck-changed', `This game was dealt from another deck: this one has no card ${quote(lost)}.`);
  }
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

export function insistOnDeckSize(cards: readonly unknown[], needed: number): void {
  insist(cards.length >= needed, 'deck-size', `This game needs ${needed} cards, and the deck has ${cards.length}.`);
}

export function insistOnTurn(view: GameView<unknown>, game: GameName): void {
  insist(view?.game === game && 'player' in view, 'view', `A bot needs a view of ${game}.`);
  insist(view.player === view.toMove && !view.result, 'turn', 'A bot needs the view of the player who must act.');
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

export function removeCards<Card>(hand: Card[], cards: readonly Card[], holder = 'your hand'): void {
  insistOnList(cards, 'The cards');
  for (const card of cards) {
    const index = hand.indexOf(card);
    if (index < 0) throw new RulesError('card-not-held', `There is no such card in ${holder}: ${quote(card)}.`);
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
