// What the tracker saves, and what follows from it. No total is stored, so a correction reaches all that came after.

import * as v from 'valibot';
import { at, range } from '../../../../rules/lists.js';
import { pickWinner, roundPoints } from '../../../../rules/logos-66/round.js';
import { LOGOS_66 } from '../../../../rules/numbers.js';
import type { Act } from '../../../../site/browser/history.js';
import { nameOf, playerNames } from '../../../../site/browser/players.js';
import { allDifferent, listOf, say, where, whole } from '../../../../site/browser/tool.js';

export const GROUPS = ['A', 'B'] as const;
export const LAST = LOGOS_66.objectives - 1;

const savedMark = v.object({
  player: whole(0, LOGOS_66.maxPlayers),
  /** Null where it was not asked for. */
  cardsLeft: v.nullable(whole(0, LOGOS_66.handSize)),
  /** It does not count, but keeps its place in case it was taken off by a slip. */
  withdrawn: v.optional(v.boolean()),
});
type Mark = v.InferOutput<typeof savedMark>;
/** Those who laid down, the earliest first. */
export type Round = readonly Mark[];

const savedRound = where(listOf(savedMark), (marks) => allDifferent(marks.map(({ player }) => player)));
export const saved = v.pipe(
  v.object({
    names: playerNames(LOGOS_66),
    group: v.picklist(GROUPS),
    scoring: v.boolean(),
    started: v.boolean(),
    rounds: listOf(savedRound),
    current: savedRound,
    /** The place in `rounds` of the one that is open again. */
    correcting: v.optional(v.nullable(whole(0, Number.MAX_SAFE_INTEGER)), null),
  }),
  v.check(({ names, rounds, current }) => [...rounds.flat(), ...current].every(({ player }) => player < names.length)),
  v.check(({ rounds, correcting }) => correcting === null || correcting < rounds.length),
);
export type State = v.InferOutput<typeof saved>;
export const NOT_STARTED = { started: false, rounds: [], current: [], correcting: null } as const;

export interface Tracking {
  readonly state: State;
  readonly act: Act<State>;
}

export interface Standings {
  readonly players: readonly { readonly completed: number; readonly points: number }[];
  readonly winner: number | undefined;
  /** All who completed the last objective. */
  readonly finishers: readonly number[];
  /** The rounds that count. A correction may end the game before the last that was played. */
  readonly counted: number;
}

export function marksOf(round: Round): Round {
  return round.filter(({ withdrawn }) => !withdrawn);
}

/** A mark that is put back has its old place, unless someone has laid down since, or every mark was taken off. */
export function withMarkToggled(round: Round, player: number): Round {
  const mark = round.find((each) => each.player === player);
  if (!mark) return [...marksOf(round), { player, cardsLeft: null }];
  const toggled = round.with(round.indexOf(mark), { ...mark, withdrawn: !mark.withdrawn });
  return marksOf(toggled).length > 0 ? toggled : [];
}

export function standingsAfter({ names, rounds, scoring }: State, count: number = rounds.length): Standings {
  let players = names.map(() => ({ completed: 0, points: 0 }));
  for (const index of range(count)) {
    const marks = marksOf(at(rounds, index));
    players = players.map(({ completed, points }, player) => {
      const mark = marks.find((each) => each.player === player);
      const scored = roundPoints({ laidDown: mark !== undefined, cardsLeft: mark?.cardsLeft ?? 0 });
      return { completed: completed + (mark ? 1 : 0), points: points + scored };
    });
    const finishers = marks
      .filter(({ player }) => at(players, player).completed === LOGOS_66.objectives)
      .map(({ player, cardsLeft }) => ({ player, cardsLeft: cardsLeft ?? 0, points: at(players, player).points }));
    const winner = pickWinner(finishers, scoring)?.player;
    if (winner !== undefined)
      return { players, winner, finishers: finishers.map(({ player }) => player), counted: index + 1 };
  }
  return { players, winner: undefined, finishers: [], counted: count };
}

/** The cards left in a hand matter for points, and between those who finish together. */
export function countsCards({ scoring }: State, before: Standings, player: number): boolean {
  return scoring || at(before.players, player).completed === LAST;
}

/** The round after the last of `rounds` is the current one. */
export function roundAt({ rounds, current }: State, index: number): Round {
  return rounds[index] ?? current;
}

export function whyRoundCannotEnd(state: State, index: number): string | undefined {
  const before = standingsAfter(state, index);
  const counts = marksOf(roundAt(state, index)).filter(({ player }) => countsCards(state, before, player));
  const untold = counts.find(({ cardsLeft }) => cardsLeft === null);
  if (untold) return say('site.tracker.askCardsLeft', { name: nameOf(state.names, untold.player) });
  return counts.filter(({ cardsLeft }) => cardsLeft === 0).length > 1 ? say('site.tracker.oneOut') : undefined;
}

/** A correction may make a later round a player's last, and nobody was asked then how many cards they held. */
export function firstUnsettled(state: State): number | null {
  return range(standingsAfter(state).counted).find((index) => whyRoundCannotEnd(state, index)) ?? null;
}
