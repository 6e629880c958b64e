import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { progressFileName, readProgress, writeProgress } from '../../src/site/browser/practice/file.js';
import {
  answersIn,
  movedBackTo,
  type Progress,
  RESULTS,
  type Result,
  savedProgress,
  withAnswers,
} from '../../src/site/browser/practice/progress.js';
import { firstLetters, hiddenWords, type Piece } from '../../src/site/browser/practice/prompts.js';
import { extraVerses, memoryOf, survey, todaysVerses } from '../../src/site/browser/practice/schedule.js';
import { verseKey } from '../../src/site/verses.js';

const SEEDED = { seed: 1, numRuns: 100 };
const day = (number: number) => new Date(Date.UTC(2027, 0, number)).toISOString().slice(0, 10);
const verse = (number: number, words = 'aaaaaaaa') => `Ps.119.${number} ${words}`;
const deckOf = (count: number) => Array.from({ length: count }, (_, index) => verse(index + 1));
const surveyOf = (progress: Progress, deck: string[], today: number) =>
  survey(progress, deck, new Map(deck.map((each) => [each, 0])), day(today));
const anyAnswers = fc.array(
  fc.record({
    verse: fc.constantFrom(...deckOf(4)),
    day: fc.integer({ min: 1, max: 5 }).map(day),
    result: fc.constantFrom(...RESULTS),
  }),
);

test('a verse is known by its place and its letters, as saved files have it', () => {
  const key = (text: string) => verseKey({ osis: 'John.11.35', text });
  // printf jesuswept | sha256sum
  expect(key('Jesus wept.')).toBe('John.11.35 bddbe177');
  expect(key('JESUS  wept!')).toBe(key('Jesus wept.'));
  expect(key('lloró Jesús'.normalize('NFD'))).toBe(key('lloró Jesús'));
  expect(key('Jesus cried.')).not.toBe(key('Jesus wept.'));
});

describe('the schedule', () => {
  test('remembers a verse as the library’s own cards do', () => {
    const scheduler = fsrs({ enable_short_term: false });
    let card = createEmptyCard();
    const answers: Record<string, 'recalled'> = {};
    for (const number of [1, 3, 20, 50]) {
      card = scheduler.next(card, new Date(day(number)), Rating.Good).card;
      answers[day(number)] = 'recalled';
      expect(memoryOf({ ...answers }).gap).toBe(Math.round(card.stability));
    }
  });

  test('brings a missed verse back tomorrow, however well it was known', () => {
    const known = { [day(1)]: 'recalled', [day(3)]: 'recalled', [day(14)]: 'recalled' } as const;
    const progress = { [verse(1)]: known, [verse(2)]: { ...known, [day(20)]: 'missed' } } as Progress;
    expect(surveyOf(progress, deckOf(2), 20)).toMatchObject({
      known: [{ verse: verse(1) }],
      learning: [{ verse: verse(2), wait: 1 }],
    });
    expect(surveyOf(progress, deckOf(2), 21).due).toEqual([{ verse: verse(2), wait: 0 }]);
  });

  test('lets a verse that was only chosen rest longer, but never makes it known or unknown', () => {
    const gaps = (...results: Result[]) =>
      results.map((_, last) => {
        const answers = results.slice(0, last + 1).map((result, index) => [day(1 + 6 * index), result]);
        return memoryOf(Object.fromEntries(answers)).gap;
      });
    expect(gaps(...Array(5).fill('recognised'), 'recalled')).toEqual([1, 2, 4, 6, 6, ...gaps('recalled')]);
    const [, known, after] = gaps('recalled', 'recalled', 'recognised');
    expect([known! >= 7, after]).toEqual([true, known]);
  });

  test('gives five new verses a day, and none while twenty reviews wait', () => {
    const started = (count: number) =>
      Object.fromEntries(deckOf(count).map((each) => [each, { [day(1)]: 'missed' as const }]));
    expect(todaysVerses(surveyOf(started(2), deckOf(40), 1))).toEqual({ reviews: [], fresh: deckOf(5).slice(2) });
    expect(todaysVerses(surveyOf(started(2), deckOf(40), 2))).toEqual({
      reviews: deckOf(2),
      fresh: deckOf(7).slice(2),
    });
    expect(todaysVerses(surveyOf(started(30), deckOf(40), 2))).toEqual({ reviews: deckOf(20), fresh: [] });
  });

  test('offers a keen learner first what was asked longest ago', () => {
    const progress: Progress = { [verse(1)]: { [day(2)]: 'helped' }, [verse(2)]: { [day(1)]: 'recalled' } };
    expect(extraVerses(surveyOf(progress, deckOf(2), 2), progress, (list) => [...list])).toEqual([verse(2), verse(1)]);
  });

  test('tells a verse in other words from one that has gone, and from one that is new', () => {
    const progress: Progress = { [verse(1, 'bbbbbbbb')]: { [day(1)]: 'recalled' }, [verse(9)]: { [day(1)]: 'helped' } };
    expect(surveyOf(progress, deckOf(2), 1)).toMatchObject({
      due: [{ verse: verse(1) }],
      unseen: [verse(2)],
      reworded: 1,
      gone: 1,
    });
  });
});

describe('progress', () => {
  test('is the same in whatever order, and however often, answers are joined, and loses no day', () => {
    const property = fc.property(anyAnswers, anyAnswers, (ours, theirs) => {
      const joined = withAnswers(withAnswers({}, ours), theirs);
      expect(joined).toEqual(withAnswers(withAnswers({}, theirs), ours));
      expect(withAnswers(joined, answersIn(withAnswers({}, ours)))).toBe(joined);
      for (const { verse, day, result } of [...ours, ...theirs]) {
        expect(joined[verse]![day]).toEqual(result === 'missed' ? 'missed' : expect.any(String));
      }
    });
    fc.assert(property, SEEDED);
  });

  test('from a clock that ran ahead can be moved back', () => {
    const progress: Progress = { [verse(1)]: { [day(1)]: 'helped', [day(400)]: 'recalled' } };
    expect(movedBackTo(day(2), progress)).toEqual({ [verse(1)]: { [day(1)]: 'helped', [day(2)]: 'recalled' } });
  });

  test('on the phone keeps its sound verses when others are damaged', () => {
    const sound = { [verse(1)]: { [day(1)]: 'helped' } };
    expect(v.parse(savedProgress, { ...sound, [verse(2)]: { soon: 'helped' }, [verse(3)]: 7 })).toEqual(sound);
  });
});

describe('a prompt', () => {
  const drawn = (pieces: Piece[]) => pieces.map(({ shown, hidden }) => shown + (hidden && '_')).join('');
  const VERSES = [
    ['en', "The LORD’s name, O Beth-el… isn't o’er.", 'T_ L_ n_, O B_-e_… i_ o_.'],
    ['es', '¿Quién es Él? Ámalo.', '¿Q_ e_ É_? Á_.'],
    ['vi', 'Đức ấy'.normalize('NFD'), 'Đ_ ấ_'.normalize('NFD')],
    ['fr', 'L’Éternel, jusqu’à', 'L’É_, jusqu’à'],
    ['he', 'בְּרֵאשִׁית בָּרָא אֶת־הָאָרֶץ׃', 'בְּ_ בָּ_ אֶ_־הָ_׃'],
    ['zh', '神爱世人，甚至将他的独生子赐给他们。', '神_，甚_。'],
    ['ja', '神は愛です。', '神_。'],
    ['ko', '하나님은 사랑이심이라', '하_ 사_'],
    ['th', 'เพราะรักโลก', 'เพ_รั_โล_'],
    ['hi', 'प्रेम किया', 'प्रे_ कि_'],
  ];

  test.each(VERSES)('of first letters is right in %s', (language, text, expected) => {
    expect(drawn(firstLetters(text, language))).toBe(expected);
  });

  test.each(VERSES)('of hidden words hides whole words in %s, and changes no letter', (language, text) => {
    const pieces = hiddenWords(text, language, 0.01, 7);
    expect(pieces.map(({ shown, hidden }) => shown + hidden).join('')).toBe(text);
    expect(pieces.filter(({ hidden }) => hidden)).toEqual([{ shown: '', hidden: expect.stringMatching(/^\p{L}/u) }]);
    expect(drawn(pieces)).toMatch(/\p{L}/u);
  });

  test('hides the share that it is asked to', () => {
    expect(drawn(hiddenWords('a b c d e f g h', 'en', 3 / 4, 1)).match(/_/g)).toHaveLength(6);
  });
});

describe('a file of progress', () => {
  const verses: Progress = { [verse(1)]: { [day(1)]: 'helped' } };
  const text = writeProgress({ deck: 'memory', name: 'Zoë', verses });

  test('is JSON that reads back as it was written', () => {
    const property = fc.property(anyAnswers, fc.string({ maxLength: 24 }), (answers, name) => {
      const file = { deck: 'memory', name, verses: withAnswers(verses, answers) };
      expect(JSON.parse(writeProgress(file))).toEqual({ format: 'versedeck-practice', version: 1, ...file });
      expect(readProgress(writeProgress(file))).toEqual(file);
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    ['', { fault: 'foreign' }],
    ['{"cards":["versedeck-practice"]}', { fault: 'foreign' }],
    [text.slice(0, -9), { fault: 'broken' }],
    [text.replaceAll('"', '”'), { fault: 'broken' }],
    [Buffer.from(text, 'latin1').toString(), { fault: 'encoding' }],
    [text.replace('"version": 1', '"version": 2'), { fault: 'newer' }],
    [text.replace('Zoë', 'Zoë\\u0000'), { fault: 'damaged', place: 'name' }],
    [text.replace('helped', 'great'), { fault: 'damaged', place: `verses › ${verse(1)} › 2027-01-01` }],
    [text.replace('01-01', '02-30'), { fault: 'damaged', place: `verses › ${verse(1)} › 2027-02-30` }],
    [text.replace('Ps.119.1', 'Pz.119.1'), { fault: 'damaged', place: 'verses › Pz.119.1 aaaaaaaa' }],
    [writeProgress({ deck: 'memory', name: '', verses: {} }), { fault: 'empty' }],
  ])('is refused with its cause (%#)', (given, fault) => {
    expect(readProgress(given)).toEqual(fault);
  });

  test('has a name of letters and digits, in any script', () => {
    expect(progressFileName(['memory', '../Zoë: "שָׂרָה".txt', day(1)])).toBe('memory-Zoë-שָׂרָה-txt-2027-01-01.json');
  });
});
