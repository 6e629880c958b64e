import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchVerses } from '../../src/scripture/search.js';
import { everyVerse, kjv, rv1909, verse, web } from './helpers.js';

const find = (query: string, options = {}, translation = kjv) =>
  searchVerses(translation, query, { limit: Infinity, ...options }).hits.map((hit) => hit.verse.osis);
const all = everyVerse(kjv);

test.each([
  ['shepherd', /\bshepherd(’?s)?\b/i],
  ['love', /\blov(e|e’?s|ed|eth|est|ing)\b/i],
  ['"love"', /\blove\b(?!’)/i],
  ['sin', /\bsin(s|ned|neth|nest|ning)?\b/i],
  ['"FEAR, NOT"', /\bfear\W+not\b/i],
  ['“living water”', /\bliving water\b/i],
  ['forgiv*', /\bforgiv/i],
  ['caesar', /\bC(æ|ae)sar\b/],
  ['bethlehem', /Beth-?lehem\b/],
  ['forever', /\bfor ever\b/i],
  ['savior', /\bsaviours?\b/i],
  ['mercy truth', /^(?=.*\bmerc(y|ies|y’s)\b).*\btruth(’s)?\b/i],
])('%s finds what a scan for %s does', (query, pattern) => {
  const scanned = all.filter(({ text }) => pattern.test(text)).map(({ osis }) => osis);
  expect(scanned.length).toBeGreaterThan(0);
  expect(find(query).sort()).toEqual(scanned.sort());
});

test('accents, apostrophes and hyphens need not be typed', () => {
  expect(find('corazon limpio', {}, rv1909)).toContain('Ps.51.10');
  expect(find('CORAZO\u0301N limpio', {}, rv1909)).toEqual(find('corazon limpio', {}, rv1909));
  for (const query of ['self control', 'self-control', '"self control"']) {
    expect(find(query, {}, web)).toContain('Gal.5.23');
  }
  expect(find('"dont be afraid"', {}, web)).toContain('John.6.20');
});

test.each([
  ['the lord is my shepherd', 'Ps.23.1'],
  ['jesus wept', 'John.11.35'],
  ['in the beginning was the word', 'John.1.1'],
  ['I can do all things', 'Phil.4.13'],
  ['be still and know', 'Ps.46.10'],
])('%j puts %s first', (query, osis) => expect(find(query)[0]).toBe(osis));

test('filters by book, testament and red letters', () => {
  const every = find('shepherd');
  const [old, fresh] = ['old', 'new'].map((testament) => find('shepherd', { testament }));
  expect(old).toContain('Ps.23.1');
  expect(fresh).toContain('John.10.11');
  expect([...old, ...fresh].sort()).toEqual(every.toSorted());
  expect(find('shepherd', { books: ['Ps', 'John'] })).toEqual(every.filter((osis) => /^(Ps|John)\./.test(osis)));
  for (const redLetter of [true, false]) {
    expect(find('shepherd', { redLetter })).toEqual(every.filter((osis) => verse(kjv, osis).redLetter === redLetter));
  }
  expect(find('pastor', { redLetter: true }, rv1909)).toContain('John.10.11');
});

test('the limit keeps the best, and the total counts every match', () => {
  const every = find('shepherd');
  const { hits, total } = searchVerses(kjv, 'shepherd', { limit: 2 });
  expect(hits.map((hit) => hit.verse.osis)).toEqual(every.slice(0, 2));
  expect(total).toBe(every.length);
});

test.each([
  ['world "so loved"', 'John.3.16', ['so', 'loved', 'world']],
  ['lehem ephratah', 'Mic.5.2', ['Beth-lehem', 'Ephratah']],
])('%j says which words matched', (query, osis, words) => {
  const { verse, matches } = searchVerses(kjv, query).hits.find((hit) => hit.verse.osis === osis)!;
  expect(matches.map(({ start, end }) => verse.text.slice(start, end))).toEqual(words);
});

test('a query is text, never a pattern', () => {
  for (const query of ['', '*', '""', '.*', '(', '-', 'x'.repeat(1e6)]) expect(find(query)).toEqual([]);
  const piece = fc.oneof(
    fc.constantFrom(...'" * - ( [ \\ | ? lord the'.split(' '), ' '),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
    for (const { matches } of searchVerses(kjv, pieces.join(''), { books: ['Jude'] }).hits) {
      expect(matches).not.toEqual([]);
    }
  });
  fc.assert(property, { seed: 66, numRuns: 500 });
});
