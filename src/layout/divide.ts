// Where a long passage breaks from one card to the next.
import { at, range } from '../rules/lists.js';

export const MOST_PARTS = 12;

export interface Divisible {
  readonly text: string;
  /** Where in the text its verses begin, and its lines. */
  readonly verses: readonly number[];
  readonly lines: readonly number[];
}

/** Whether one card holds the characters from `start` up to `end`. */
export type Holds = (start: number, end: number) => boolean;

const CLOSERS = '[\\p{Pf}\\p{Pe}"\'“]*';
// Only full-width punctuation needs no space after it. An ellipsis stays with the words before it.
const after = (signs: string): RegExp => new RegExp(`${signs}${CLOSERS}(?: (?!…)|(?<=[。！？；，、]${CLOSERS}))`, 'gu');
const SENTENCE_END = after('[\\p{Sentence_Terminal}…]');
const CLAUSE_END = after('\\p{Terminal_Punctuation}');
const WORD_END = / (?!…)/g;

// Costs are in the unit of unevenness: a card that is twice as full as the mean costs 1.
const COST_OF_A_CARD = 0.6;
const BREAK_COSTS: readonly (readonly [ending: RegExp, cost: number])[] = [
  [new RegExp(`[\\p{Sentence_Terminal}…]${CLOSERS} ?$`, 'u'), 0],
  [new RegExp(`[;:；]${CLOSERS} ?$`, 'u'), 0.15],
  [/\p{P} ?$/u, 0.4],
];
const COST_WITHOUT_A_PAUSE = 0.7;

/** Each place where a card may end, in order: after a verse, and within one only if no card holds it. */
function* endsIn({ text, verses, lines }: Divisible, holds: Holds): Generator<number> {
  const matching = (pattern: RegExp, start: number, end: number): number[] =>
    Array.from(text.slice(start, end).matchAll(pattern), ({ index, 0: found }) => start + index + found.length);
  const finerAndFiner: ((start: number, end: number) => readonly number[])[] = [
    () => verses,
    () => lines,
    ...[SENTENCE_END, CLAUSE_END, WORD_END].map((pattern) => matching.bind(undefined, pattern)),
  ];
  function* within(start: number, end: number, depth: number): Generator<number> {
    const inside = at(finerAndFiner, depth)(start, end).filter((place) => place > start && place < end);
    let from = start;
    for (const to of [...inside, end]) {
      if (depth + 1 < finerAndFiner.length && !holds(from, to)) yield* within(from, to, depth + 1);
      else yield to;
      from = to;
    }
  }
  yield* within(0, text.length, 0);
}

/** The places, from 0, and the fewest cards that will do. It reads no further than twelve cards reach. */
function fillCards(passage: Divisible, holds: Holds): { places: number[]; fewest: number } | undefined {
  const places = [0];
  let [start, fewest] = [0, 1];
  for (const end of endsIn(passage, holds)) {
    if (!holds(start, end)) {
      start = at(places, places.length - 1);
      if (++fewest > MOST_PARTS || !holds(start, end)) return undefined;
    }
    places.push(end);
  }
  return { places, fewest };
}

export function canDivide(passage: Divisible, holds: Holds): boolean {
  return fillCards(passage, holds) !== undefined;
}

interface Division {
  readonly starts: readonly number[];
  readonly cost: number;
}

/** Where each of two to twelve parts starts: few and even parts, that end with a sentence where that costs little. */
export function divide(passage: Divisible, holds: Holds): readonly number[] | undefined {
  const { places = [], fewest = 0 } = fillCards(passage, holds) ?? {};
  // For each place, the earliest that a card which ends there can start at.
  let first = 0;
  const earliest = places.map((end, index) => {
    while (first < index - 1 && !holds(at(places, first), end)) first++;
    return first;
  });
  const divisions = [Math.max(2, fewest), fewest + 1]
    .filter((count) => count >= 2 && count <= MOST_PARTS)
    .flatMap((count) => evenest(passage.text, places, earliest, count) ?? []);
  return divisions.sort((a, b) => a.cost - b.cost)[0]?.starts;
}

function evenest(text: string, places: number[], earliest: number[], count: number): Division | undefined {
  const mean = text.length / count;
  // For each place, the best way to reach it with the cards so far.
  let best: (Division | undefined)[] = [{ starts: [], cost: 0 }];
  for (const _ of range(count)) {
    const before = best;
    best = places.map((end, index) => {
      const ending = COST_OF_A_CARD + (end < text.length ? breakCost(text, end) : 0);
      let found: Division | undefined;
      for (let from = at(earliest, index); from < index; from++) {
        const [way, start] = [before[from], at(places, from)];
        const cost = way ? way.cost + ((end - start) / mean - 1) ** 2 + ending : Infinity;
        if (way && cost < (found?.cost ?? Infinity)) found = { starts: [...way.starts, start], cost };
      }
      return found;
    });
  }
  return best.at(-1);
}

function breakCost(text: string, place: number): number {
  const before = text.slice(Math.max(0, place - 8), place);
  return BREAK_COSTS.find(([ending]) => ending.test(before))?.[1] ?? COST_WITHOUT_A_PAUSE;
}
