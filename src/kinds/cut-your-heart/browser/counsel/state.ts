// What The Counsel's screen saves, and what follows from it.

import * as v from 'valibot';
import type { CutYourHeartDeck, Heart } from '../../../../rules/decks.js';
import { sum } from '../../../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../../../rules/numbers.js';
import type { Act } from '../../../../site/browser/history.js';
import { nameOf, playerNames, signed } from '../../../../site/browser/players.js';
import { listOf, say, text, whole } from '../../../../site/browser/tool.js';

export interface PicturedDeck extends CutYourHeartDeck {
  readonly pictures: readonly (readonly [heart: string, address: string])[];
}

const seat = whole(0, CUT_YOUR_HEART.maxPlayers);
const savedAward = v.object({
  player: seat,
  points: whole(-100, 100),
  /** What it was for, in words. */
  cause: text(),
  /** Left out of a correction to the tally. */
  heart: v.optional(text()),
  /** Left out of a Gold Card too. */
  sword: v.optional(text()),
});
export type Award = v.InferOutput<typeof savedAward>;

/** Hearts and swords are ids that the deck may since have lost, which costs the table nothing of its tally. */
export const saved = v.pipe(
  v.object({
    names: playerNames(CUT_YOUR_HEART),
    missPenalty: v.boolean(),
    goldAfterMisses: v.optional(v.boolean(), false),
    phase: v.picklist(['setup', 'play', 'over']),
    heart: v.nullable(text()),
    /** What was typed or tapped to find a sword. */
    search: v.optional(text(), ''),
    sword: v.nullable(text()),
    /** For a Gold Card. */
    drawingLots: v.optional(v.boolean(), false),
    defeated: listOf(text()),
    passedBy: v.optional(listOf(text()), []),
    awards: listOf(savedAward),
    /** Who drew the Sun, of those who tied for the game. */
    sun: v.optional(v.nullable(seat), null),
  }),
  v.check(({ names, awards }) => awards.every(({ player }) => player < names.length)),
);
export type State = v.InferOutput<typeof saved>;

export const NO_HEART = { heart: null, search: '', sword: null, drawingLots: false } as const;
export const NOT_STARTED = { ...NO_HEART, phase: 'setup', defeated: [], passedBy: [], awards: [], sun: null } as const;

export interface Props {
  readonly deck: PicturedDeck;
  readonly state: State;
  readonly act: Act<State>;
}

export type HeartProps = Props & { readonly heart: Heart };
export type Fate = 'defeated' | 'passedBy';

export function scoresOf({ names, awards }: State): number[] {
  return names.map((_, seat) => sum(awards.filter(({ player }) => player === seat).map(({ points }) => points)));
}

export function awardsOn({ awards }: State, { id }: Heart): Award[] {
  return awards.filter(({ heart }) => heart === id);
}

export function isGold({ heart, sword }: Award): boolean {
  return heart !== undefined && sword === undefined;
}

/** Once for a heart, never where a sword applied, and after a miss only under the house option. */
export function allowsGold(state: State, heart: Heart): boolean {
  return awardsOn(state, heart).every(({ points }) => points < 0 && state.goldAfterMisses);
}

export function fateOf(state: State, { id }: Heart): Fate | undefined {
  return (['defeated', 'passedBy'] as const).find((fate) => state[fate].includes(id));
}

/** The heart leaves the table for `fate`, or without one goes back among those to come. The last ends the game. */
export function resolving({ deck, state, heart }: HeartProps, fate: Fate | undefined): Partial<State> {
  const pile = (name: Fate): string[] => [
    ...state[name].filter((id) => id !== heart.id),
    ...(name === fate ? [heart.id] : []),
  ];
  const piles = { defeated: pile('defeated'), passedBy: pile('passedBy') };
  const isOver = deck.hearts.every((each) => fateOf({ ...state, ...piles }, each));
  return { ...NO_HEART, ...piles, phase: isOver ? 'over' : 'play' };
}

export function describeAward({ names }: State, { player, points, cause }: Award): string {
  return say('site.counsel.award', { name: nameOf(names, player), points: signed(points), cause });
}
