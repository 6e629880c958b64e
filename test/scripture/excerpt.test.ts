import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerpt } from '../../src/scripture/excerpt.js';
import { runs } from '../support/sweeps.js';
import { everyVerse, kjv, rv1909, verse, web } from './helpers.js';

const quote = (reference: string, typed: string, translation = kjv): any =>
  excerpt(verse(translation, reference), typed);

test.each([
  ['Ps 23:1', 'the lord is my shepherd', 'The LORD is my shepherd', false, true],
  ['Ps 23:1', '… I shall not want', 'I shall not want.', true, false],
  ['Matt 22:21', "the things which are Caesar's", 'the things which are Cæsar’s', true, true],
  ['Mic 5:2', 'But thou, Bethlehem', 'But thou, Beth-lehem', false, true],
  ['Luke 9:56', 'And they went to another village', 'And they went to another village.', false, false],
])('%s: %j is printed as the translation has it', (reference, typed, text, start, end) => {
  expect(quote(reference, typed).value).toMatchObject({ text, cut: { start, end } });
});

test('accents need not be typed', () => {
  expect(quote('Sal 23:1', 'jehova es mi pastor', rv1909).value.text).toBe('Jehová es mi pastor');
});

test('an excerpt is red-letter only if it keeps words of Christ', () => {
  expect(quote('Luke 9:56', 'to save them').value.redLetter).toBe(true);
  expect(quote('Luke 9:56', 'another village').value.redLetter).toBe(false);
});

test.each([
  ['For God so loves the world', '"loves" should be "loved"'],
  ['For God loved the world', '"so" is missing after "God"'],
  ['For God so truly loved the world', '"truly" is not in the verse there'],
  ['For God so loved the wor', '"wor" should be "world"'],
  ['that who soever believeth in him', 'whosoever'],
  ['Quite another sentence', 'is not in John 3:16'],
])('%j is a misquotation', (typed, difference) => {
  expect(quote('John 3:16', typed)).toMatchObject({
    code: 'misquotation',
    message: expect.stringContaining(difference),
  });
});

test('an excerpt cannot skip words, or have none', () => {
  expect(quote('John 3:16', 'For God so loved the world ... his only begotten Son').hint).toContain('cannot skip');
  expect(quote('John 3:16', '…').code).toBe('empty-excerpt');
});

test.each([kjv, web, rv1909])('any run of words of the $name is accepted, and no changed one', (translation) => {
  const all = everyVerse(translation);
  const property = fc.property(fc.nat(all.length - 1), fc.nat(), fc.nat(), (i, a, b) => {
    const { osis, text } = all[i];
    const words = text.split(' ').filter((word) => /[\p{L}\d]/u.test(word));
    const run = words.slice(a % words.length).slice(0, 1 + (b % 20));
    expect(text).toContain(quote(osis, run.join(' '), translation).value.text);
    expect(quote(osis, run.with(b % run.length, 'zqx').join(' '), translation).code).toBe('misquotation');
  });
  fc.assert(property, { seed: 66, numRuns: runs(200) });
});
