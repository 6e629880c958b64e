// The speed and size of `versedeck/rules`, against its targets. Exits with 1 when one is missed.
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { bundledPath } from '../src/core/paths.js';
import { loadDecks } from '../src/deck/load.js';
import type { Deck, Game, Logos66Card, StartOptions } from '../src/rules/index.js';
import { at, range, sum } from '../src/rules/lists.js';
import { seeded, shuffled } from '../src/rules/random.js';

const phe: { evaluateCards(cards: string[]): number } = createRequire(import.meta.url)('phe');

function bundled(contents: string): Uint8Array {
  const stdin = { contents, resolveDir: bundledPath('src', 'rules') };
  return at(buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles, 0).contents;
}

const kilobytesOf = (code: Uint8Array): number => gzipSync(code).length / 1000;

// What is timed is what an app ships: the minified bundle, without the loader that runs this file.
const bundle = bundled("export * from './index.js';");
const rules: typeof import('../src/rules/index.js') = await import(
  `data:text/javascript;base64,${Buffer.from(bundle).toString('base64')}`
);

const { decks } = loadDecks(bundledPath('content'));
const random = seeded(1);

function shipped<Kind extends Deck['kind']>(kind: Kind): Extract<Deck, { kind: Kind }> {
  const found = decks.map(({ deck }) => deck).find((deck): deck is Extract<Deck, { kind: Kind }> => deck.kind === kind);
  if (!found) throw new Error(`There is no ${kind} deck in content/.`);
  return found;
}

function report(figure: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok    ' : 'MISSED'}  ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}

function percentile(values: readonly number[], share: number): number {
  const ordered = values.toSorted((a, b) => a - b);
  return at(ordered, Math.floor(share * (values.length - 1)));
}

/** Millions of hands a second of CPU time, which other programs disturb less than the clock. */
function rate(hands: readonly string[][], evaluate: (hand: string[]) => number): number {
  const passes = 100;
  const start = process.cpuUsage();
  let checksum = 0;
  for (let pass = 0; pass < passes; pass++) for (const hand of hands) checksum += evaluate(hand);
  const { user, system } = process.cpuUsage(start);
  if (!(checksum > 0)) throw new Error('The hands were not evaluated.');
  return (passes * hands.length) / (user + system);
}

function benchEvaluate(): void {
  const deal = (cards: readonly string[]): string[][] => range(20_000).map(() => shuffled(cards, random).slice(0, 5));
  const deck = shipped('bible-cards');
  const { evaluate } = rules.promiseHands(deck);
  const promiseHands = deal(deck.cards.map(({ id }) => id));
  const pokerHands = deal([...'23456789TJQKA'].flatMap((rank) => [...'shdc'].map((suit) => rank + suit)));
  const runs = range(7).map(() => [
    rate(promiseHands, (hand) => evaluate(hand).rank),
    rate(pokerHands, (hand) => phe.evaluateCards(hand)),
  ]);
  const median = (column: number): number =>
    percentile(
      runs.map((run) => at(run, column)),
      0.5,
    );
  const [ours, theirs] = [median(0), median(1)];
  report(`evaluate: ${ours.toFixed(1)} million hands a second`, '5 million or more', ours >= 5);
  report(`phe, from card strings: ${theirs.toFixed(1)} million`, 'fewer than evaluate', ours > theirs);
}

function benchFindLaydown(wilds: number): void {
  const deck = shipped('logos-66');
  const { findLaydown } = rules.logos66(deck);
  const others = deck.cards.filter((card) => card !== 'wild');
  const times = range(2000).flatMap(() => {
    const hand = [...new Array<Logos66Card>(wilds).fill('wild'), ...shuffled(others, random).slice(0, 11 - wilds)];
    return [...deck.objectives.A, ...deck.objectives.B].map((objective) => {
      const start = performance.now();
      findLaydown(objective, hand);
      return performance.now() - start;
    });
  });
  const [median, slow] = [percentile(times, 0.5), percentile(times, 0.99)];
  const figures = `median ${median.toFixed(3)} ms, 99th percentile ${slow.toFixed(3)} ms`;
  report(`findLaydown, ${wilds} Wild Cards of 11: ${figures}`, 'under 1 ms', slow < 1);
}

/** How often one bot of each skill wins among bots of full skill, from each seat in turn. A shared win is split. */
function benchSkill<State, Move, View>(
  name: string,
  players: number,
  game: Game<StartOptions, State, Move, View>,
): void {
  const games = 600;
  const shareOf = (skill: number, seed: number): number => {
    let state = game.start({ players, seed });
    const seat = seed % players;
    while (!game.result(state)) {
      const player = game.toMove(state);
      state = game.play(state, game.bot(game.view(state, player), player === seat ? { skill, seed } : {}));
    }
    const winners = game.result(state)?.winners ?? [];
    return winners.includes(seat) ? 1 / winners.length : 0;
  };
  const shares = [0, 0.5, 0.8, 1].map((skill) => sum(range(games).map((seed) => shareOf(skill, seed))) / games);
  const figures = shares.map((share) => `${Math.round(100 * share)}%`).join(', ');
  const rises = shares.every((share, index) => share >= (shares[index - 1] ?? 0));
  report(`${name}, ${players} players, won at skill 0, 0.5, 0.8 and 1: ${figures}`, 'rising', rises);
}

function weighAlone(name: string, module: string): void {
  const code = bundled(`export { ${name} } from '${module}';`);
  console.log(`        ${name} alone: ${kilobytesOf(code).toFixed(1)} kB`);
}

benchEvaluate();
for (const wilds of [0, 2, 5]) benchFindLaydown(wilds);
benchSkill('Spoken Word', 2, rules.spokenWord(shipped('bible-cards')));
benchSkill('Promise Books', 3, rules.promiseBooks(shipped('bible-cards')));
benchSkill('Promise Hands', 2, rules.promiseHands(shipped('bible-cards')));
benchSkill('Logos 66', 2, rules.logos66(shipped('logos-66')));
benchSkill('Cut Your Heart', 2, rules.cutYourHeart(shipped('cut-your-heart')));
const kilobytes = kilobytesOf(bundle);
report(`versedeck/rules, minified and gzipped: ${kilobytes.toFixed(1)} kB`, 'under 30 kB', kilobytes < 30);
for (const factory of ['spokenWord', 'promiseBooks', 'promiseHands', 'logos66', 'cutYourHeart']) {
  weighAlone(factory, './index.js');
}
for (const tag of ['en', 'es']) weighAlone(tag, `./languages/${tag}.js`);
