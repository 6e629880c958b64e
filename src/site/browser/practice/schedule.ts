// When each verse comes back, and so what a learner is asked today.

import { type FSRSState, fsrs, Rating } from 'ts-fsrs';
import { type Answers, type Day, daysBetween, osisOf, type Progress } from './progress.js';

export const NEW_A_DAY = 5;
/** After a holiday, what is due comes in runs that a child can finish. */
const LONGEST_RUN = 20;
const EXTRA_RUN = 10;
/** A verse that can be left for so many days is known. */
const KNOWN_AFTER = 7;

const RATINGS = { missed: Rating.Again, helped: Rating.Hard, recalled: Rating.Good } as const;
// It is given whole days, since its own cards count them by UTC, which would end a child's day at teatime.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: 365 });

export interface Memory {
  readonly first: Day;
  readonly last: Day;
  /** The days from the last answer to the next. */
  readonly gap: number;
}

const memories = new WeakMap<Answers, Memory>();

export function memoryOf(answers: Answers): Memory {
  const memory = memories.get(answers) ?? replay(answers);
  memories.set(answers, memory);
  return memory;
}

/** Picking a verse out of four shows no recall. It earns a longer rest, but never one that would make it known. */
function gapAfterRecognising(gap: number): number {
  return Math.max(gap, 1, Math.min(gap * 2, KNOWN_AFTER - 1));
}

function replay(answers: Answers): Memory {
  const inOrder = Object.entries(answers).sort(([a], [b]) => (a < b ? -1 : 1));
  const first = inOrder[0]?.[0] ?? '';
  let state: FSRSState | null = null;
  let memory = { first, last: first, gap: 0 };
  for (const [day, result] of inOrder) {
    const elapsed = daysBetween(memory.last, day);
    if (result === 'recognised') {
      memory = { first, last: day, gap: gapAfterRecognising(memory.gap) };
      continue;
    }
    state = scheduler.next_state(state, elapsed, RATINGS[result]);
    memory = { first, last: day, gap: result === 'missed' ? 1 : scheduler.next_interval(state.stability, elapsed) };
  }
  return memory;
}

/** Whether choosing has taken a verse as far as it can. */
export function needsRecall(answers: Answers): boolean {
  const { last, gap } = memoryOf(answers);
  return answers[last] === 'recognised' && gap === KNOWN_AFTER - 1;
}

/** Hidden words grow harder as a verse is learnt. */
export function shareToHide(answers: Answers | undefined): number {
  const gap = answers ? memoryOf(answers).gap : 0;
  return gap >= KNOWN_AFTER ? 3 / 4 : gap > 1 ? 1 / 2 : 1 / 3;
}

export const PILES = ['due', 'learning', 'known'] as const;
export type Pile = (typeof PILES)[number];

export interface Scheduled {
  readonly verse: string;
  /** The days until it is due, which is 0 or less once it is. */
  readonly wait: number;
}

/** Each pile has the soonest first. */
export interface Survey extends Readonly<Record<Pile, readonly Scheduled[]>> {
  /** Never answered, in the order in which they will come. */
  readonly unseen: readonly string[];
  /** Those of `due` that were practised in other words. */
  readonly reworded: number;
  /** Practised, but no longer in the deck. */
  readonly gone: number;
  readonly startedToday: number;
}

/** `wanted` are the verses to sort into piles, and `inDeck` holds all that the deck has. */
export function survey(
  progress: Progress,
  wanted: readonly string[],
  inDeck: ReadonlyMap<string, unknown>,
  today: Day,
): Survey {
  const practised = Object.entries(progress);
  const absent = new Set(practised.flatMap(([verse]) => (inDeck.has(verse) ? [] : osisOf(verse))));
  const piles: Record<Pile, Scheduled[]> = { due: [], learning: [], known: [] };
  const unseen: string[] = [];
  let reworded = 0;
  for (const verse of wanted) {
    const answers = progress[verse];
    if (answers) {
      const { last, gap } = memoryOf(answers);
      const wait = gap - daysBetween(last, today);
      piles[wait <= 0 ? 'due' : gap < KNOWN_AFTER ? 'learning' : 'known'].push({ verse, wait });
    } else if (absent.has(osisOf(verse))) {
      piles.due.push({ verse, wait: 0 });
      reworded++;
    } else unseen.push(verse);
  }
  for (const pile of PILES) piles[pile].sort((a, b) => a.wait - b.wait);
  for (const verse of inDeck.keys()) absent.delete(osisOf(verse));
  const startedToday = practised.filter(([, answers]) => memoryOf(answers).first === today).length;
  return { ...piles, unseen, reworded, gone: absent.size, startedToday };
}

/** New verses wait until the reviews fit in one run with them. */
export function todaysVerses({ due, unseen, startedToday }: Survey): { reviews: string[]; fresh: string[] } {
  const reviews = due.slice(0, LONGEST_RUN).map(({ verse }) => verse);
  const room = Math.min(NEW_A_DAY - startedToday, LONGEST_RUN - reviews.length);
  return { reviews, fresh: unseen.slice(0, Math.max(0, room)) };
}

/** For a learner with nothing due: the verses that have waited longest since they were asked. */
export function extraVerses({ learning, known }: Survey, progress: Progress, shuffle: Shuffle): string[] {
  const lastOf = (verse: string): Day => memoryOf(progress[verse] ?? {}).last;
  return shuffle([...learning, ...known].map(({ verse }) => verse))
    .sort((a, b) => daysBetween(lastOf(b), lastOf(a)))
    .slice(0, EXTRA_RUN);
}

type Shuffle = (verses: readonly string[]) => string[];
