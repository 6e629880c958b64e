import type { CutYourHeartDeck } from '../../../rules/decks.js';
import { sum } from '../../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../../rules/numbers.js';
import { playerNames } from '../players.js';
import { fields, flag, listOf, oneOf, orNull, type Shape, text, where, whole } from '../shapes.js';
import type { Change } from '../tool.js';

interface Award {
  readonly player: number;
  readonly points: number;
  /** What it was for, in words. */
  readonly cause: string;
}

/** Hearts and swords are ids that the deck may since have lost, which costs the table nothing of its tally. */
export interface State {
  readonly names: readonly string[];
  readonly missPenalty: boolean;
  readonly phase: 'setup' | 'play' | 'over';
  readonly heart: string | null;
  readonly sword: string | null;
  readonly defeated: readonly string[];
  readonly awards: readonly Award[];
}

export interface Props {
  readonly deck: CutYourHeartDeck;
  readonly state: State;
  readonly change: Change<State>;
}

export const NOT_STARTED = { phase: 'setup', heart: null, sword: null, defeated: [], awards: [] } as const;

const words = text(1000);
export const saved: Shape<State> = where(
  fields({
    names: playerNames(CUT_YOUR_HEART),
    missPenalty: flag,
    phase: oneOf(['setup', 'play', 'over']),
    heart: orNull(words),
    sword: orNull(words),
    defeated: listOf(words),
    awards: listOf(fields({ player: whole(0, CUT_YOUR_HEART.maxPlayers), points: whole(-100, 100), cause: words })),
  }),
  ({ names, awards }) => awards.every(({ player }) => player < names.length),
);

export function scoresOf({ names, awards }: State): number[] {
  return names.map((_, seat) => sum(awards.filter(({ player }) => player === seat).map(({ points }) => points)));
}
