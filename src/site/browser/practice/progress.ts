// What a learner has answered, by verse and by day. Everything else is worked out from it.

import * as v from 'valibot';
import { BOOK_IDS } from '../../../rules/books.js';

/** Of two results on one day, the earlier in this list stands. So answers can be joined in any order. */
export const RESULTS = ['missed', 'recalled', 'helped', 'recognised'] as const;
export type Result = (typeof RESULTS)[number];

/** In the learner's own calendar: `2026-03-29`. Days sort as text. */
export type Day = string;
export type Answers = Readonly<Record<Day, Result>>;
/** By `PracticeCard.verse`. */
export type Progress = Readonly<Record<string, Answers>>;

const BOOKS: ReadonlySet<string> = new Set(BOOK_IDS);
const DAY_MS = 86_400_000;

export function dayOf(moment: Date): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export const savedDay: v.GenericSchema<Day> = v.pipe(
  v.string(),
  v.isoDate(),
  // The 31st of February is read as a day in March.
  v.check((day) => !Number.isNaN(Date.parse(day)) && dayAt(Date.parse(day)) === day),
);
export const savedVerse: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(/^\w+\.[\w.,-]+ [\da-f]{8}$/),
  v.check((verse) => BOOKS.has(verse.slice(0, verse.indexOf('.')))),
);
export const savedAnswers: v.GenericSchema<Answers> = v.pipe(v.record(savedDay, v.picklist(RESULTS)), v.minEntries(1));

/** For the phone's own copy, where damage to one verse must cost nothing of the others. */
export const savedProgress: v.GenericSchema<unknown, Progress> = v.pipe(
  v.fallback(v.record(v.string(), v.unknown()), {}),
  v.transform((verses) => Object.entries(verses).filter((entry) => v.is(savedEntry, entry))),
  v.transform((entries) => Object.fromEntries(entries) as Progress),
);
const savedEntry = v.tuple([savedVerse, savedAnswers]);

export function osisOf(verse: string): string {
  return verse.slice(0, verse.indexOf(' '));
}

export function wordingOf(verse: string): string {
  return verse.slice(verse.indexOf(' ') + 1);
}

export interface Answer {
  readonly verse: string;
  readonly day: Day;
  readonly result: Result;
}

export function answersIn(progress: Progress): Answer[] {
  return Object.entries(progress).flatMap(([verse, answers]) =>
    Object.entries(answers).map(([day, result]) => ({ verse, day, result })),
  );
}

/** It loses no answer, and gives `progress` itself back if none was news. */
export function withAnswers(progress: Progress, answers: readonly Answer[]): Progress {
  const changed: Record<string, Answers> = {};
  for (const { verse, day, result } of answers) {
    const earlier = changed[verse] ?? progress[verse];
    const standing = earlier?.[day];
    if (!standing || RESULTS.indexOf(result) < RESULTS.indexOf(standing))
      changed[verse] = { ...earlier, [day]: result };
  }
  return Object.keys(changed).length > 0 ? { ...progress, ...changed } : progress;
}

/** Empty if there is no answer. */
export function latestDay(progress: Progress): Day {
  let latest = '';
  for (const answers of Object.values(progress)) for (const day in answers) if (day > latest) latest = day;
  return latest;
}

/** For answers that were given while a clock ran ahead. */
export function movedBackTo(today: Day, progress: Progress): Progress {
  const moved = answersIn(progress).map((answer) => (answer.day > today ? { ...answer, day: today } : answer));
  return withAnswers({}, moved);
}
