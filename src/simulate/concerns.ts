// What in the figures should worry an editor.

import type { BibleCardsFigures } from '../kinds/bible-cards/simulate.js';
import type { CutYourHeartFigures } from '../kinds/cut-your-heart/simulate.js';
import { ENDLESS_TURNS, type Logos66Figures, type ObjectiveFigures } from '../kinds/logos-66/simulate.js';
import { type CutYourHeartDeck, DIFFICULTIES, type Logos66Deck, type Objective } from '../rules/decks.js';
import { best } from '../rules/lists.js';
import { mean } from './run.js';
import { percent } from './tables.js';

export interface Concern {
  /** Into the deck: `['objectives', 'A', 2, 'needs']`. */
  readonly path: readonly (string | number)[];
  readonly code: string;
  readonly message: string;
  readonly hint: string;
}

/** At five and six players so few cards circulate that some stalls cannot be helped. */
const stallLimit = (players: number): number => (players <= 4 ? 0.02 : 0.1);
const MOST_TURNS_TO_LAY_DOWN = 40;
/** An objective is out of place only when it is this much quicker, since a smaller difference may be luck. */
const CLEARLY_QUICKER = 0.85;
const LEAST_ANSWER_CHANCE = 1 / 3;

interface Measured {
  readonly objective: Objective;
  readonly path: readonly ['objectives', 'A' | 'B', number];
  readonly rows: readonly ObjectiveFigures[];
  /** Averaged over the table sizes. */
  readonly turns: number;
}

export function logos66Concerns(deck: Logos66Deck, figures: Logos66Figures): Concern[] {
  const all = (['A', 'B'] as const).flatMap((group) =>
    deck.objectives[group].map((objective, index): Measured => {
      const rows = figures.objectives.filter(({ id }) => id === objective.id);
      const turns = mean(rows.map((row) => row.turnsToLayDown ?? Infinity));
      return { objective, path: ['objectives', group, index], rows, turns };
    }),
  );
  // One objective that is out of reach would make all that follow it look misplaced.
  const reachable = all.filter(({ turns }) => turns <= MOST_TURNS_TO_LAY_DOWN);
  return [
    ...all.filter((each) => !reachable.includes(each)).map(outOfReach),
    ...reachable.flatMap((each) => [
      ...stalling(each),
      ...outOfOrder(each, reachable),
      ...miscoloured(each, reachable),
    ]),
    ...endless(figures),
  ];
}

function outOfReach({ objective, path, rows }: Measured): Concern {
  const share = percent(mean(rows.map((row) => row.laidDown)));
  return {
    path: [...path, 'needs'],
    code: 'objective-too-hard',
    message: `Objective ${objective.id} is too hard: in a round, ${share} of players lay it down.`,
    hint: 'Ask for fewer cards, or for cards that more books can supply.',
  };
}

function stalling({ objective, path, rows }: Measured): Concern[] {
  // A single stall proves nothing, however few the rounds.
  const bad = rows.filter(({ stalled, rounds, players }) => stalled > 1 && stalled / rounds >= stallLimit(players));
  if (bad.length === 0) return [];
  const { stalled, rounds, players } = best(bad, (row) => row.stalled);
  const evidence = `with ${players} players, ${stalled} of ${rounds} rounds ended with nobody out`;
  return [
    {
      path: [...path, 'needs'],
      code: 'objective-stalls',
      message: `Objective ${objective.id} gets stuck: ${evidence}.`,
      hint: 'Include a combination that keeps accepting cards, such as a run or a large category.',
    },
  ];
}

function outOfOrder(measured: Measured, all: readonly Measured[]): Concern[] {
  const { path, turns } = measured;
  const before = all.findLast((other) => other.path[1] === path[1] && other.path[2] < path[2]);
  if (!before || turns >= before.turns * CLEARLY_QUICKER) return [];
  return [
    {
      path: [...path, 'needs'],
      code: 'objective-order',
      message: `Objective ${named(measured)} is quicker to lay down than ${named(before)}, which comes first.`,
      hint: 'Objectives should grow harder. Change their order, or what one of them asks for.',
    },
  ];
}

/** Of two objectives whose colours disagree with their turns, the one with the harder colour is reported. */
function miscoloured(measured: Measured, all: readonly Measured[]): Concern[] {
  const { objective, path, turns } = measured;
  const level = ({ difficulty }: Objective): number => DIFFICULTIES.indexOf(difficulty);
  const slower = all.find(
    (other) =>
      other.path[1] === path[1] && level(other.objective) < level(objective) && turns < other.turns * CLEARLY_QUICKER,
  );
  if (!slower) return [];
  const marked = (each: Measured): string => `${named(each)} is marked ${each.objective.difficulty}`;
  return [
    {
      path: [...path, 'difficulty'],
      code: 'objective-difficulty',
      message: `Objective ${marked(measured)}, but ${marked(slower)}.`,
      hint: 'Change the `difficulty` of one of them.',
    },
  ];
}

function named({ objective, turns }: Measured): string {
  return `${objective.id} (${turns.toFixed(1)} turns)`;
}

function endless({ games }: Logos66Figures): Concern[] {
  const groups = new Set(games.filter(({ unfinished }) => unfinished > 0).map(({ group }) => group));
  return [...groups].map((group) => ({
    path: ['objectives', group, 0],
    code: 'endless-game',
    message: `Some games with Objectives ${group} had no winner after ${ENDLESS_TURNS} turns.`,
    hint: 'Make the slowest objective of the group easier.',
  }));
}

export function cutYourHeartConcerns(deck: CutYourHeartDeck, { hearts }: CutYourHeartFigures): Concern[] {
  return hearts.flatMap(({ id, swords, chance }, index) => {
    if (chance >= LEAST_ANSWER_CHANCE) return [];
    return {
      path: ['hearts', index],
      code: 'heart-rarely-answered',
      message: `Only ${percent(chance)} of hands answer "${id}": it has ${swords} of the ${deck.swords.length} swords.`,
      hint: 'Add swords that answer it, until a third of hands hold one.',
    };
  });
}

/** An editor cannot change the numbers or the sizes of the categories, so only the red letters move the odds. */
export function bibleCardsConcerns({ hands }: BibleCardsFigures): Concern[] {
  const count = (name: string): number => hands.find((hand) => hand.name === name)?.count ?? 0;
  const [holy, four] = [count('Holy Hand'), count('Four Numbers')];
  if (holy <= four) return [];
  return [
    {
      path: ['cards', 0],
      code: 'holy-hand-common',
      message: `A Holy Hand (${holy} ways) is commoner than Four Numbers (${four}), which it beats.`,
      hint: 'Choose fewer verses with words of Christ.',
    },
  ];
}
