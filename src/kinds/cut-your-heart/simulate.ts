import { type Diagnostic, warning } from '../../core/problem.js';
import type { CutYourHeartDeck } from '../../rules/decks.js';
import { type CutYourHeartMove, type CutYourHeartView, cutYourHeart } from '../../rules/index.js';
import { range } from '../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { withCommas } from '../../rules/wording.js';
import {
  BOT_KNOWLEDGE,
  BOT_SKILL,
  type FigureTable,
  type Locate,
  percent,
  playOut,
  type Run,
  ratio,
  type SeatFigures,
  seatFigures,
  seatTable,
  tableSizes,
} from '../simulation.js';
import {
  dumpWeakSwords,
  type Opponents,
  playEverySword,
  type Trick,
  type TrickFigures,
  trickFigures,
} from './tricks.js';

interface HeartFigures {
  readonly id: string;
  /** How many swords answer it. */
  readonly swords: number;
  /** The exact chance that a dealt hand holds one of them. */
  readonly chance: number;
}

interface GoldFigures {
  readonly players: number;
  readonly games: number;
  /** The share of the hearts that a Gold Card defeated. */
  readonly share: number;
}

export interface CutYourHeartFigures {
  readonly kind: 'cut-your-heart';
  readonly hearts: HeartFigures[];
  readonly gold: GoldFigures[];
  readonly everySword: TrickFigures[];
  readonly dumping: TrickFigures[];
  readonly seats: SeatFigures[];
}

const LEAST_ANSWER_CHANCE = 1 / 3;
const LEARNERS: readonly Opponents[] = [0.4, BOT_SKILL].map((skill) => ({ skill, redraws: true }));
const EXPERTS: readonly Opponents[] = [false, true].map((redraws) => ({ skill: 1, redraws }));

export function measure(deck: CutYourHeartDeck, run: Run): CutYourHeartFigures {
  const game = cutYourHeart(deck);
  const sizes = tableSizes(CUT_YOUR_HEART);
  const careful = run.each('careful players', sizes, (players) => {
    let gold = 0;
    const countGold = ({ events }: CutYourHeartView): void => {
      gold += events.filter(({ type }) => type === 'gold-played').length;
    };
    const results = run.seeds(2 * run.rounds).flatMap((seed) => {
      const bot = (view: CutYourHeartView): CutYourHeartMove => game.bot(view, { skill: BOT_SKILL, seed });
      return playOut(game, game.start({ players, seed }), bot, countGold).result ?? [];
    });
    const share = ratio(gold, results.length * deck.hearts.length);
    return { gold: { players, games: results.length, share }, seats: seatFigures(players, results) };
  });
  const tryOut = (task: string, trick: Trick, others: readonly Opponents[]): TrickFigures[] =>
    run
      .each(task, sizes, (players) => {
        const seeds = run.seeds(run.rounds);
        return others.flatMap((opponents) =>
          [false, true].map((missPenalty) => trickFigures(game, trick, { players, ...opponents, missPenalty }, seeds)),
        );
      })
      .flat();
  return {
    kind: deck.kind,
    hearts: deck.hearts.map(({ id }) => heartFigures(deck, id)),
    gold: careful.map(({ gold }) => gold),
    everySword: tryOut('playing every sword', playEverySword, LEARNERS),
    dumping: tryOut('dumping swords', dumpWeakSwords(deck), EXPERTS),
    seats: careful.map(({ seats }) => seats),
  };
}

function heartFigures(deck: CutYourHeartDeck, id: string): HeartFigures {
  const swords = deck.swords.filter(({ answers }) => answers.some(({ heart }) => heart === id)).length;
  let allMiss = 1;
  for (const dealt of range(CUT_YOUR_HEART.handSize)) allMiss *= Math.max(0, 1 - swords / (deck.swords.length - dealt));
  return { id, swords, chance: ratio(1 - allMiss, 1) };
}

export function tables(deck: CutYourHeartDeck, figures: CutYourHeartFigures): FigureTable[] {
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
      note: `Each player ${BOT_KNOWLEDGE}, and plays only swords known to apply.`,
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

export function concerns(deck: CutYourHeartDeck, { hearts }: CutYourHeartFigures, locate: Locate): Diagnostic[] {
  return hearts.flatMap(({ id, swords, chance }, index) => {
    const message = `Only ${percent(chance)} of hands answer "${id}": it has ${swords} of the ${deck.swords.length} swords.`;
    const hint = 'Add swords that answer it, until a third of hands hold one.';
    return chance < LEAST_ANSWER_CHANCE
      ? warning(locate(['hearts', index]), 'heart-rarely-answered', message, hint)
      : [];
  });
}
