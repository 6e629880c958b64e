import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { runs } from '../support/sweeps.js';
import { changed, rulebookOf, SIZES, shipped, textOf, webPage, withTemplate } from './support.js';

const seeded = (count: number) => ({ seed: 1, numRuns: runs(count) });

// biome-ignore format: a table
const MARKUP = [
  '\n', '\n\n', '\n\n', ' ', '  ', '\t', 'word', 'é', '\u00a0', '\u0301', '# ', '## ', '### ', '- ', '1. ', '999999999. ', '> ',
  '*', '**', '_', '`', '~~', '\\', '|', '\n| a | b |\n| - | :-: |\n', '---', '===', '[', '](', ')', '[a](https://example.org)',
  '<', '>', '&', '&amp;', '"', '[ ] ', 'www.example.org', '{{title}}', '{{tag categories.[0]}}', '\n{{show samples}}\n',
  '\n{{newPage}}\n', '\n{{contents}}\n', '\n{{qr ""}}\n', '\n{{facts "" ""}}\n', '\n{{#note}}\na\n{{/note}}\n', '{{join ""}}',
];
// biome-ignore format: a table
const SYNTAX = [
  '{{', '}}', '{{{', '}}}', '{{{{', '}}}}', '{{#', '{{/', '{{^', '{{>', '{{!', '{{*', '{{else}}', '~', '(', ')', '"', '[', ']',
  '.', '../', '@', '=', ' as |a|', ' ', '\n', '\\', 'if', 'each', 'with', 'note', 'this', 'title', 'show', 'null', '1',
  '{{#if title}}', '{{/if}}', '{{#each verses}}', '{{/each}}', '{{#note}}', '{{/note}}',
  '{{#*inline "p"}}', '{{/inline}}', '{{> p}}', '{{> p ', '{{#> p}}', '{{/p}}', '{{> @partial-block}}', 'lookup', '{{#each verses as |a|}}', '{{a}}',
];
// biome-ignore format: a table
const CALLS = {
  'bible-cards': {
    helpers: 'answer book hand showdown show cards verse tag list pluck count facts range spell ordinal capital',
    values: 'promise verses.[0] hands.table hands.table.[3] hands.table.[3].example examples.categories "love-3" "Harmony"',
    options: 'is winner right exact both by caption side spread picked separator',
  },
  'logos-66': {
    helpers: 'combination extend laydown wild show tag',
    values: '"run" "group" "set" "chapters" "Matt" "Mark" "wild" (wild|"Luke") (wild|"wild") books.[0] wild ' +
      'objectives.[0].steps.[0] examples.laydown.combinations groups.[0]',
    options: 'of min max with fits caption',
  },
  'cut-your-heart': {
    helpers: 'ruling reason show verse',
    values: 'hearts.[0] swords.[0] swords.[1] gold sun motto guide.[0] swords.[0].answers',
    options: 'applies caption',
  },
};

const soup = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }).map((all) => all.join(''));
const TAGS =
  /^(header|h[123]|p|d[ltd]|div|[uo]l|li|blockquote|table|thead|tbody|t[rhd]|figure|figcaption|span|small|img|svg|circle|a|em|strong|br|hr)$/;

/** Whatever the template, the result is pages or problems with places: never an exception, nor markup of its own. */
async function expectHandled(id: string, template: string, onPaper = true) {
  const deck = changed(withTemplate(shipped(id), template), {}, { site: 'https://example.org/' });
  const { html, diagnostics } = await webPage(deck);
  for (const [, name] of html.matchAll(/<\/?([^\s>]*)/g)) expect(name).toMatch(TAGS);
  expect(html).not.toMatch(/[\ue000\ue001]|href="(?!https?:|mailto:)/);
  const found = [...diagnostics];
  for (const size of onPaper ? [SIZES.a4, SIZES['half letter']] : []) {
    const book = await rulebookOf(deck);
    expect(book.layOut(size).length > 0).toBe(book.diagnostics.length === 0);
    found.push(...book.diagnostics);
  }
  for (const { line, message, hint } of found) {
    expect(line).toBeGreaterThanOrEqual(1);
    expect(line).toBeLessThanOrEqual(template.split('\n').length);
    expect(`${message} ${hint}`).toMatch(/\w.*\. .*\w/s);
    expect(message).not.toMatch(/\[object|NaN|undefined/);
  }
}

test('any Markdown', async () => {
  await fc.assert(
    fc.asyncProperty(soup(MARKUP), async (template) => expectHandled('verse-cards', template)),
    seeded(80),
  );
});

test('any Handlebars', async () => {
  await fc.assert(
    fc.asyncProperty(soup(SYNTAX), async (template) => expectHandled('verse-cards', template, false)),
    seeded(300),
  );
});

test.each(Object.entries(CALLS))('any call of the helpers of %s', async (id, { helpers, values, options }) => {
  const oneOf = (words: string) => fc.constantFrom(...words.split(' ').map((word) => word.replace('|', ' ')));
  const value = oneOf(`${values} ${values} null true -1 2 0.5 "" this`);
  const option = fc.tuple(oneOf(options), value).map((pair) => pair.join('='));
  const call = fc.tuple(oneOf(helpers), fc.array(value, { maxLength: 4 }), fc.array(option, { maxLength: 2 }));
  await fc.assert(
    fc.asyncProperty(call, async (parts) => expectHandled(id, `{{${parts.flat().join(' ')}}}`, false)),
    seeded(50),
  );
});

test.each(Object.keys(CALLS))('any slip in a copy of the %s template', async (id) => {
  const template = readFileSync(bundledPath('templates', id, 'rulebook.md'), 'utf8');
  const slip = fc.tuple(fc.nat(template.length), fc.nat(12), fc.constantFrom('', ...MARKUP, ...SYNTAX));
  const property = fc.asyncProperty(slip, async ([at, cut, typed]) =>
    expectHandled(id, template.slice(0, at) + typed + template.slice(at + cut), false),
  );
  await fc.assert(property, seeded(10));
});

test('any title comes through as its own text', async () => {
  const property = fc.asyncProperty(soup([...MARKUP, ...SYNTAX, '<script>', '\ue0000\ue001']), async (title) => {
    const deck = changed(withTemplate(shipped('verse-cards'), '| a |\n| - |\n| **x{{title}}x** |'), { title });
    expect(textOf((await webPage(deck)).html)).toBe(`ax${title}x`.replace(/\s+/g, ' '));
  });
  await fc.assert(property, seeded(100));
});
