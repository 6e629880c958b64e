import { type RankedCard, rankCards } from '../bible-cards.js';
import type { BibleCardsDeck } from '../decks.js';
import { speakerOf } from '../language.js';
import { best, subsets, sum, unique } from '../lists.js';
import { PROMISE_HANDS } from '../numbers.js';
import { nextFraction, type Random, seeded } from '../random.js';
import { type HandShape, type HandValue, handsOf, rankOf, shapeKey } from './hands.js';

export interface HandOdds extends HandValue {
  /** How many five-card hands of the deck have this rank. */
  readonly count: number;
  /** The chance of being dealt one, from 0 to 1. */
  readonly probability: number;
}

/** The exact odds of each of the 14 hands, lowest first. */
export function handOdds(deck: BibleCardsDeck): HandOdds[] {
  const classes = census(deck);
  const total = sum(classes.map((hands) => hands.count));
  return handsOf(speakerOf(deck)).map(({ rank, name }) => {
    const count = sum(classes.filter((hands) => hands.rank === rank).map((hands) => hands.count));
    return { rank, name, count, probability: count === 0 ? 0 : count / total };
  });
}

interface ExampleHand extends HandValue {
  /** Lowest number first. Null when the deck cannot deal this hand. */
  readonly cards: string[] | null;
}

/** One hand of each rank, lowest first. It has the rank's commonest shape, so that it shows nothing by accident. */
export function exampleHands(deck: BibleCardsDeck): ExampleHand[] {
  const classes = census(deck);
  return handsOf(speakerOf(deck)).map(({ rank, name }) => {
    const ofRank = classes.filter((hands) => hands.rank === rank);
    const typical = ofRank.length > 0 ? best(ofRank, (hands) => hands.count / (1 + 10 * hands.pairs)) : undefined;
    return { rank, name, cards: typical?.sample.map((card) => card.id) ?? null };
  });
}

/** All the hands, whole or still growing, that the rules cannot tell apart. */
interface HandClass extends HandShape {
  count: number;
  /** One of them, drawn fairly, lowest number first. */
  sample: readonly RankedCard[];
}

/**
 * Counts every five-card hand by its shape. Hands grow one number at a time and those of one shape are merged,
 * so a few hundred classes stand for nine million hands.
 */
function census(deck: BibleCardsDeck): (HandClass & { rank: number })[] {
  const cards = [...rankCards(deck).values()];
  const random = seeded(0);
  const empty = {
    promises: 0,
    pairs: 0,
    inSequence: true,
    oneCategory: true,
    allRedLetter: true,
    count: 1,
    sample: [],
  };
  const whole = new Map<number, HandClass>();
  let growing: HandClass[] = [empty];
  for (const number of unique(cards.map((card) => card.number)).sort((a, b) => a - b)) {
    const alike = cards.filter((card) => card.number === number);
    const choices = subsets(alike, PROMISE_HANDS.handSize);
    const next = new Map<number, HandClass>();
    for (const hands of growing) {
      for (const choice of choices) {
        const size = hands.sample.length + choice.length;
        if (size > PROMISE_HANDS.handSize) continue;
        merge(size === PROMISE_HANDS.handSize ? whole : next, grow(hands, choice, number), random);
      }
    }
    growing = [...next.values()];
  }
  return [...whole.values()].map((hands) => ({ ...hands, rank: rankOf(hands) }));
}

/** Adds some cards of the next number, or none. */
function grow(hands: HandClass, choice: readonly RankedCard[], number: number): HandClass {
  const last = hands.sample.at(-1);
  const followsOn = last ? choice.length === 1 && last.number === number - 1 : choice.length <= 1;
  const sample = hands.sample.concat(choice);
  let { promises, oneCategory, allRedLetter } = hands;
  for (const card of choice) {
    if (card.promise) promises++;
    oneCategory &&= card.categoryRank === sample[0]?.categoryRank;
    allRedLetter &&= card.redLetter;
  }
  const pairs = hands.pairs + (choice.length * (choice.length - 1)) / 2;
  const inSequence = hands.inSequence && followsOn;
  return { promises, pairs, inSequence, oneCategory, allRedLetter, count: hands.count, sample };
}

function merge(classes: Map<number, HandClass>, hands: HandClass, random: Random): void {
  const category = hands.oneCategory ? (hands.sample[0]?.categoryRank ?? 0) : 0;
  const key = (category * 1000 + shapeKey(hands)) * 6 + hands.sample.length;
  const known = classes.get(key);
  if (!known) {
    classes.set(key, hands);
    return;
  }
  known.count += hands.count;
  if (nextFraction(random) * known.count < hands.count) known.sample = hands.sample;
}
