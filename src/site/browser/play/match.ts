// A game in progress, as the phone keeps it: the rules' state, who sits where, and what has been told.
import * as v from 'valibot';
import { type GameState, RulesError } from '../../../rules/index.js';
import { listOf, say, text } from '../tool.js';
import { type Action, type Adapter, type AnyMove, type Recap, type Values, type Who, wordsOf } from './adapter.js';

/** What each kind of bot is given as its `skill`. */
const SKILLS = { beginner: 0.3, good: 0.65, expert: 1 } as const;
export const SITTERS = ['person', 'beginner', 'good', 'expert'] as const;
export const LONGEST_NAME = 24;
const LONGEST_LOG = 200;

const CHAIR = v.object({ name: text(LONGEST_NAME), sitter: v.picklist(SITTERS) });
export const SETUP = v.object({
  chairs: listOf(CHAIR, 1),
  settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});

/** One move in words: as anyone may read it, and as each person may, by seat. */
const ENTRY = v.object({
  move: v.number(),
  by: v.nullable(v.number()),
  open: v.string(),
  own: v.array(v.nullable(v.string())),
});

export const MATCH = v.object({
  ...SETUP.entries,
  game: v.string(),
  seed: v.number(),
  state: v.custom<GameState<object>>((state) => typeof state === 'object'),
  moves: v.number(),
  /** Goes up whenever the phone may change hands. */
  handovers: v.number(),
  /** Whether everyone has seen what the last move brought about. */
  seen: v.boolean(),
  /** When the time for an answer runs out, so that a reload does not start the clock again. */
  deadline: v.nullable(v.number()),
  log: listOf(ENTRY),
});

/** How often each step of each game has been taken on this phone. Its tip is for the first few times. */
export const PRACTISED = v.record(v.string(), v.number());

export type Chair = v.InferOutput<typeof CHAIR>;
export type Setup = v.InferOutput<typeof SETUP>;
export type Entry = v.InferOutput<typeof ENTRY>;
export type Match = v.InferOutput<typeof MATCH>;

export function namesOf(chairs: readonly Chair[]): string[] {
  return chairs.map(({ name, sitter }, seat) => {
    const unnamed = sitter === 'person' ? 'site.players.unnamed' : 'site.play.table.bot';
    return name.trim() || say(unnamed, { number: seat + 1 });
  });
}

export function whoOf(setup: Setup): Who {
  const [names, [person, another]] = [namesOf(setup.chairs), peopleOf(setup)];
  return (seat) => {
    const you = seat === person && another === undefined;
    const isUnnamed = !setup.chairs[seat]?.name.trim();
    return { you, name: you && isUnnamed ? say('site.play.table.you') : (names[seat] ?? '') };
  };
}

export function peopleOf({ chairs }: Setup): number[] {
  return chairs.flatMap(({ sitter }, seat) => (sitter === 'person' ? seat : []));
}

/** Each setting as it was chosen, or its default where that is not on offer. */
export function settled(adapter: Adapter, chosen: Values): Values {
  const entries = adapter.settings(chosen).map(({ name, choices = [false, true] }) => {
    const offered: readonly Values[string][] = choices;
    return [name, offered.find((choice) => choice === chosen[name]) ?? offered[0]];
  });
  return Object.fromEntries(entries);
}

export function deal(adapter: Adapter, { chairs, settings: chosen }: Setup): Match {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const [settings, players] = [settled(adapter, chosen), chairs.length];
  const state = adapter.game.start({ ...(adapter.options?.(settings, players) ?? settings), players, seed });
  const start = { moves: 0, handovers: 0, seen: true, deadline: null, log: [] };
  return told(adapter, { ...start, game: adapter.name, chairs, settings, seed, state }, null);
}

/** Throws a `RulesError` unless `player` may make the move. */
export function played(adapter: Adapter, match: Match, move: AnyMove, player: number): Match {
  return told(adapter, advanced(adapter, match, move, player), player);
}

/** A move that is nobody's turn, such as the next deal. */
export function playedByAll(adapter: Adapter, match: Match, move: AnyMove): Match {
  return told(adapter, advanced(adapter, match, move, adapter.game.toMove(match.state)), null);
}

function advanced(adapter: Adapter, match: Match, move: AnyMove, player: number): Match {
  const { game } = adapter;
  const state = game.play(match.state, move, { player });
  const next = { ...match, state, moves: match.moves + 1, seen: false, deadline: null };
  const keepsPhone = game.toMove(state) === player && !recapOf(adapter, next);
  return { ...next, handovers: match.handovers + (keepsPhone ? 0 : 1) };
}

/** The next move, if it is a bot's and nothing waits to be seen. */
export function afterBot(adapter: Adapter, match: Match): Match | undefined {
  const { game } = adapter;
  const player = game.toMove(match.state);
  const { sitter = 'person' } = match.chairs[player] ?? {};
  if (sitter === 'person' || game.result(match.state) || recapOf(adapter, match)) return undefined;
  const move = game.bot(game.view(match.state, player), { skill: SKILLS[sitter], seed: match.seed });
  return played(adapter, match, move, player);
}

export function afterBots(adapter: Adapter, match: Match): Match {
  const next = afterBot(adapter, match);
  return next ? afterBots(adapter, next) : match;
}

export function afterRecap(adapter: Adapter, match: Match, { next }: Recap): Match {
  return next && !adapter.game.result(match.state) ? playedByAll(adapter, match, next) : { ...match, seen: true };
}

function told({ game, name }: Adapter, match: Match, by: number | null): Match {
  const names = namesOf(match.chairs);
  const words = (you: number | null): string => {
    const { events } = you === null ? game.view(match.state, null) : game.view(match.state, you);
    return events.map((event) => game.describe(event, { names, you })).join(' ');
  };
  const own = match.chairs.map(({ sitter }, seat) => (sitter === 'person' ? words(seat) : null));
  // A deal may have nothing to tell.
  const entry = { move: match.moves, by, open: words(null) || wordsOf(name)('goal'), own };
  return { ...match, log: [...match.log, entry].slice(-LONGEST_LOG) };
}

export function recapOf(adapter: Adapter, match: Match): Recap | undefined {
  if (match.seen) return undefined;
  return adapter.recap?.(adapter.game.view(match.state, null), whoOf(match), peopleOf(match));
}

/** The seat whose hand is on the screen. `claimed` is the handover at which someone last said who they are. */
export function readerOf(adapter: Adapter, match: Match, claimed: number | null): number | null {
  const [people, toMove] = [peopleOf(match), adapter.game.toMove(match.state)];
  if (people.length === 1 || adapter.isOpen?.(match.settings)) {
    return people.find((seat) => seat >= toMove) ?? people[0] ?? null;
  }
  return claimed === match.handovers && people.includes(toMove) ? toMove : null;
}

/** The move that ended a player's last turn, and all that has happened since. */
export function newsFor(log: readonly Entry[], seat: number): readonly Entry[] {
  const last = log.findLastIndex(
    ({ by }, index) => by === seat && index < log.length - 1 && log[index + 1]?.by !== seat,
  );
  return log.slice(Math.max(last, 0));
}

export function wordsFor({ own, open }: Entry, reader: number | null): string {
  return (reader !== null && own[reader]) || open;
}

/** Why the player to move cannot do this, or nothing if they can. */
export function refusalOf(adapter: Adapter, state: GameState<object>, action: Action): string | undefined {
  const { why, move, choices = [] } = action;
  if (why) return why;
  if (!move) {
    const refusals = choices.map((choice) => refusalOf(adapter, state, choice));
    return refusals.includes(undefined) ? undefined : refusals[0];
  }
  try {
    adapter.game.play(state, move);
    return undefined;
  } catch (error) {
    if (error instanceof RulesError) return error.message;
    throw error;
  }
}

/** Whether an action makes a move, or leads to it. Lists of cards are left to the choice in the hand. */
export function leadsTo({ move, choices = [] }: Action, wanted: AnyMove): boolean {
  if (!move) return choices.some((choice) => leadsTo(choice, wanted));
  const own = new Map(Object.entries(move));
  return Object.entries(wanted).every(
    ([name, value]) => Array.isArray(value) || JSON.stringify(own.get(name)) === JSON.stringify(value),
  );
}
