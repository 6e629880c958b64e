// The figures as tables that an editor can read.

import type { BibleCardsFigures } from '../kinds/bible-cards/simulate.js';
import type { CutYourHeartFigures } from '../kinds/cut-your-heart/simulate.js';
import type { TrickFigures } from '../kinds/cut-your-heart/tricks.js';
import type { Logos66Figures, ObjectiveFigures } from '../kinds/logos-66/simulate.js';
import type { CutYourHeartDeck, Logos66Deck, Objective } from '../rules/decks.js';
import { range, unique } from '../rules/lists.js';
import { CUT_YOUR_HEART } from '../rules/numbers.js';
import { withCommas } from '../rules/wording.js';
import { BOT_SKILL } from './run.js';
import type { SeatFigures } from './seats.js';
import { type FigureTable, percent } from './tables.js';

const KNOWLEDGE = `knows ${percent(BOT_SKILL)} of the verses`;

export function logos66Tables(deck: Logos66Deck, { objectives, games, seats }: Logos66Figures): FigureTable[] {
  const columns = ['Objective', ...unique(objectives.map(({ players }) => `${players} players`))];
  const label = ({ id, title, difficulty }: Objective): string => `${id} ${title} (${difficulty})`;
  const byObjective = (cell: (row: ObjectiveFigures) => string): string[][] =>
    [...deck.objectives.A, ...deck.objectives.B].map((objective) => [
      label(objective),
      ...objectives.filter(({ id }) => id === objective.id).map(cell),
    ]);
  return [
    {
      title: 'Turns needed to lay down',
      note: "A player's own turns, when everyone has the same objective. They should rise from 1 to 5.",
      columns,
      rows: byObjective((row) => row.turnsToLayDown?.toFixed(1) ?? 'never'),
    },
    {
      title: 'Rounds that end with nobody out',
      note: `Of ${withCommas(objectives[0]?.rounds ?? 0)} rounds each. Keep them under 2% at 2 to 4 players.`,
      columns,
      rows: byObjective(({ stalled, rounds }) => percent(stalled / rounds, rounds > 100 ? 1 : 0)),
    },
    {
      title: 'The length of a whole game',
      note: "Averages. The turns are all the players' together.",
      columns: ['Table', 'Games', 'Rounds', 'Turns', 'Nobody out', 'Tie-break', 'Given up'],
      rows: games.map((row) => [
        `Objectives ${row.group}, ${row.players} players`,
        withCommas(row.games),
        row.rounds.toFixed(1),
        withCommas(Math.round(row.turns)),
        percent(row.stalledShare, 1),
        percent(row.tieBreakShare),
        withCommas(row.unfinished),
      ]),
    },
    seatTable('Wins by seat', seats),
  ];
}

export function bibleCardsTables({ hands, seats }: BibleCardsFigures): FigureTable[] {
  return [
    {
      title: 'Promise Hands: the odds of each hand',
      note: 'Exact, for five cards as they are dealt. The best hand is first.',
      columns: ['Hand', 'Ways', 'Chance', 'One deal in'],
      rows: hands
        .toReversed()
        .map(({ name, count, probability }) => [
          name,
          withCommas(count),
          percent(probability, 5),
          probability > 0.1 ? (1 / probability).toFixed(1) : withCommas(Math.round(1 / probability)),
        ]),
    },
    seatTable(`Spoken Word: wins by seat, when each side ${KNOWLEDGE}`, seats['spoken-word']),
    seatTable('Promise Books: wins by seat', seats['promise-books']),
    seatTable('Promise Hands: wins by seat', seats['promise-hands']),
  ];
}

export function cutYourHeartTables(deck: CutYourHeartDeck, figures: CutYourHeartFigures): FigureTable[] {
  const names = new Map(deck.hearts.map(({ id, name }) => [id, name]));
  return [
    {
      title: `The chance that a hand of ${CUT_YOUR_HEART.handSize} holds an answer`,
      note: `Exact, with ${deck.swords.length} swords in the deck. The hardest heart is first.`,
      columns: ['Heart', 'Swords', 'Chance'],
      rows: figures.hearts
        .toSorted((a, b) => a.swords - b.swords)
        .map(({ id, swords, chance }) => [names.get(id) ?? id, withCommas(swords), percent(chance)]),
    },
    {
      title: 'How often Gold is awarded',
      note: `Each player ${KNOWLEDGE}, and plays only swords known to apply.`,
      columns: ['Table', 'Games', 'Of all hearts', 'Times a game'],
      rows: figures.gold.map(({ players, games, share }) => [
        `${players} players`,
        withCommas(games),
        percent(share, 1),
        (share * deck.hearts.length).toFixed(1),
      ]),
    },
    ...trickTables('Playing every sword', 'One player plays the whole hand every time.', figures.everySword),
    ...trickTables(
      'Dumping swords',
      'One player knows every sword, and plays the weak ones as misses.',
      figures.dumping,
    ),
    seatTable('Wins by seat', figures.seats),
  ];
}

/** One table for the published rules, and one for the house option. */
function trickTables(title: string, trick: string, figures: readonly TrickFigures[]): FigureTable[] {
  return [false, true].map((missPenalty) => ({
    title: `${title}${missPenalty ? ', under the house option that a miss costs a point' : ''}`,
    note: `${trick} The others play only swords known to apply.`,
    columns: ['Table', 'Others know', 'Others redraw', 'Games', 'Even share', 'Wins', 'Score', "Others' score"],
    rows: figures
      .filter((row) => row.missPenalty === missPenalty)
      .sort((a, b) => a.skill - b.skill || +a.redraws - +b.redraws)
      .map((row) => [
        `${row.players} players`,
        percent(row.skill),
        row.redraws ? 'yes' : 'no',
        withCommas(row.games),
        percent(1 / row.players),
        percent(row.wins),
        row.score.toFixed(1),
        row.othersScore.toFixed(1),
      ]),
  }));
}

function seatTable(title: string, figures: readonly SeatFigures[]): FigureTable {
  const seats = range(Math.max(0, ...figures.map(({ players }) => players)));
  return {
    title,
    note: 'Seat 1 starts. A seat has an edge when it beats an even share by more than luck (±) explains.',
    columns: ['Table', 'Games', 'Even share', ...seats.map((seat) => `Seat ${seat + 1}`), 'Edge'],
    rows: figures.map(({ players, games, wins, margin, favoured }) => [
      `${players} players`,
      withCommas(games),
      `${percent(1 / players)} ± ${Math.round(100 * margin)}`,
      ...seats.map((seat) => (wins[seat] === undefined ? '' : percent(wins[seat]))),
      favoured === null ? 'none' : `seat ${favoured + 1}`,
    ]),
  };
}
