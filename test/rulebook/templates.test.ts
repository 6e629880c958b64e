import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/pipeline/check.js';
import { scratch, verseDeck } from '../support/scratch.js';
import { changed, problemsOf, shipped, textOf, webPage, withTemplate } from './support.js';

const own = (template: string | Buffer, id = 'verse-cards') => withTemplate(shipped(id), template);

test.each([
  ['{{#each categories}}{{@number}}{{name}}{{#unless @last}}, {{/unless}}{{/each}}', '1Hope, 2Trust, 3Love'],
  ['{{#each categories as |c|}}{{#if @first}}{{c.name}} {{../title}}{{/if}}{{/each}}', 'Hope Memory Verses'],
  ['{{#with site}}online{{else}}offline{{/with}}', 'offline'],
  ['{{list (pluck categories "name") "or"}}', 'Hope, Trust or Love'],
  ['{{count 1 "card"}}, {{count 1234567 "box" "boxes"}}', '1 card, 1,234,567 boxes'],
  ['{{capital (spell 7)}} {{ordinal 3}} {{range 2 6}} {{ordinal 22}}', 'Seven third 2–6 22nd'],
  ['{{#with 2026}}{{this}} {{join this}} {{range 2025 this}} {{thousands this}}{{/with}}', '2026 2026 2025–2026 2,026'],
  ['{{#each categories}}{{lookup (lookup ../categories @index) "name"}}{{/each}}', 'HopeTrustLove'],
  ['{{#with (lookup categories 3)}}{{name}}{{else}}none{{/with}}', 'none'],
  ['{{#each categories.[0]}}{{#if (eq @key "name")}}{{this}}{{/if}}{{/each}}', 'Hope'],
  ['{{#each categories}}{{#each ../samples}}{{#if @last}}{{@../number}}{{/if}}{{/each}}{{/each}}', '123'],
  ['{{#*inline "a"}}{{name}}{{sign}}{{/inline}}{{#each categories}}{{> a sign="*"}}{{/each}}', 'Hope*Trust*Love*'],
  ['{{#*inline "a"}}{{tag this}} in {{title}}{{/inline}}{{> a categories.[1] colour=1}}', 'Trust in Memory Verses'],
  [
    '{{#*inline "a"}}({{> @partial-block}}){{/inline}}{{#> a}}{{title}}{{/a}} {{#> b}}no b{{/b}}',
    '(Memory Verses) no b',
  ],
  ['{{#*inline "b"}}{{#with id}}{{../name}}{{/with}}{{/inline}}{{> b categories.[0]}}', 'Hope'],
  ['{{#*inline "hope"}}yes{{/inline}}{{> (lookup categories.[0] "id")}}', 'yes'],
  ['{{#with "*a*" as |$print|}}{{$print}}{{/with}}', '*a*'],
  [`"It's" &amp; \\* {{! unseen }}`, '“It’s” & *'],
  ['{{#each categories}}{{#with (lookup this "none") as |n|}}x{{else}}{{@number}}{{/with}}{{/each}}', '123'],
  ['{{{join "<i>*raw*</i>"}}}', '<i>*raw*</i>'],
])('%s prints %s', async (template, text) => {
  const { html, diagnostics } = await webPage(own(template));
  expect(diagnostics).toEqual([]);
  expect(textOf(html)).toBe(text);
});

test.each([
  ['Say it twice.', "Say it twice. © Owner's, by permission."],
  ['{{#note ""}}\n- {{notice}}\n{{/note}}', "© Owner's, by permission."],
  ['| Text |\n| - |\n| {{notice}} |', "Text© Owner's, by permission."],
  ["© Owner's,\nby *permission*.", '© Owner’s, by permission.'],
])('a licensed translation is credited once in %j', async (template, text) => {
  const licensed = changed(own(template), { translation: 'XYZ', notice: "© Owner's, by permission." });
  expect(textOf((await webPage(licensed)).html)).toBe(text);
  expect(await problemsOf(licensed)).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ['{{titel}}', 'rulebook-unknown-name', 'Did you mean `title`?'],
  ['{{#each catagories}}x{{/each}}', 'rulebook-unknown-name', '`categories`'],
  ['{{shwo "x"}}', 'rulebook-unknown-name', '`show`'],
  ['{{show "John.3.17"}}', 'rulebook-unknown-name', '`John.3.16`'],
  ['{{categories}}', 'rulebook-wrong-value', '#each'],
  ['{{count}}', 'rulebook-wrong-value', '{{count 5 "card"}}'],
  ['{{count "a" "b"}}', 'rulebook-wrong-value', '{{count 5 "card"}}'],
  ['{{#if title}}', 'rulebook-syntax', 'never closed'],
  ['{{#if title}}x{{/each}}', 'rulebook-syntax', '{{#if}} is closed by {{/each}}.'],
  ['{{#each categories}}{{@numbr}}{{/each}}', 'rulebook-unknown-name', 'Did you mean `@number`?'],
  ['{{../title}}', 'rulebook-unknown-name', '`title` leaves the data. Remove a "../".'],
  ['{{#each categories}}{{../../title}}{{/each}}', 'rulebook-unknown-name', 'leaves the data'],
  ['{{#*inline "week"}}x{{/inline}}{{> weak}}', 'rulebook-unsupported', 'no partial called `weak`'],
  ['{{> (lookup categories.[0] "id")}}', 'rulebook-unsupported', 'no partial called `hope`'],
  ['{{lookup this "titel"}}', 'rulebook-wrong-value', 'nothing, which cannot be printed'],
  ['{{{{if title}}}}x{{{{/if}}}}', 'rulebook-syntax', 'Four braces'],
  ['{{#if titel}}x{{/if}}', 'rulebook-unknown-name', '`title`'],
  ['{{#if @first}}x{{/if}}', 'rulebook-unknown-name', 'outside {{#each'],
  ['{{#with title as |t|}}{{#*inline "a"}}{{t}}{{/inline}}{{> a}}{{/with}}', 'rulebook-unsupported', 'top of the file'],
  ['{{#if title as |name|}}{{name}}{{/if}}', 'rulebook-unknown-name', 'as |name|'],
  ['{{#note}}a{{else}}b{{/note}}', 'rulebook-wrong-value', 'no else'],
  ['{{title}', 'rulebook-syntax', 'Close each'],
  ['<script>alert(1)</script>', 'rulebook-unsupported', 'HTML'],
  ['See ![a](picture.png)', 'rulebook-unsupported', 'picture'],
  ['[a](javascript:alert(1))', 'rulebook-unsupported', 'https://'],
  ['#### Deep', 'rulebook-unsupported', 'bold'],
  ['| a | b |', 'rulebook-unsupported', '|---|'],
  ['See {{show samples}}', 'rulebook-unsupported', 'line of its own'],
  ['Snow ☃', 'missing-glyph', 'U+2603'],
  [`# ${'Long title '.repeat(150)}`, 'rulebook-overflow', 'taller than a page'],
])('a mistake has its file, line and hint: %#', async (line, code, words) => {
  const problems = await problemsOf(own(`# Rules\n\n{{#each categories}}\n- {{name}}\n{{/each}}\n\n${line}\n\nThe end.\n`));
  expect(problems).toHaveLength(1);
  const [{ file, message, hint, ...rest }] = problems as any;
  expect(file).toMatch(/templates.rulebook\.md$/);
  expect(rest).toMatchObject({ line: 7, code, severity: 'error', source: line });
  expect(`${message} ${hint}`).toContain(words);
});

test('a mistake in a partial, or in two blocks that are alike, has its own line', async () => {
  const block = '{{#if title}}{{titel}}{{/if}}\n\n';
  const template = `{{#*inline "a"}}\none\n\n\`two\` {{three}}\n{{/inline}}\n{{> a}}\n\n${block}${block}`;
  expect((await problemsOf(own(template))).map(({ line }) => line)).toEqual([4, 4, 8, 10]);
});

test('a partial takes the indent of its tag', async () => {
  const { html } = await webPage(own('{{#*inline "a"}}\n- {{title}}\n- c\n{{/inline}}\n- a\n  {{> a}}\n- d\n'));
  expect(html.replaceAll('\n', '')).toBe(
    '<ul><li><p>a</p><ul><li>Memory Verses</li><li>c</li></ul></li><li>d</li></ul>',
  );
});

test('every mistake is reported in one run', async () => {
  expect((await problemsOf(own('{{a}}\n\n`b`\n\n{{#note}}\n{{c}}\n{{/note}}\n'))).map(({ line }) => line)).toEqual([
    1, 3, 6,
  ]);
});

test.each(['', '{{! only a comment }}', '{{newPage}}'])(
  'a template that prints nothing is an error: %j',
  async (template) => {
    expect(await problemsOf(own(template))).toMatchObject([{ code: 'rulebook-empty' }]);
  },
);

// biome-ignore format: a table
test.each([
  ['bible-cards', '{{hand "love-1" "love-2" "love-3" "love-4" "love-5" is="Harmony"}}', 'Harmony Line'],
  ['bible-cards', '{{hand "love-1" "love-1" "love-3" "love-4" "love-6" is="Harmony"}}', 'love-1'],
  ['bible-cards', '{{book "love-8" "faith-8" "mercy-2" winner="love-8"}}', 'Faith 8 takes'],
  ['bible-cards', '{{answer verses.[0] "nowhere" right=true}}', 'wrong answer'],
  ['bible-cards', '{{showdown hands.table.[0].example hands.table.[9].example}}', 'does not win'],
  ['logos-66', '{{combination "run" "Jude" "Rev" "Matt"}}', 'cannot be laid down'],
  ['logos-66', '{{extend "run" "Matt" "Mark" "Luke" with="Acts" fits=true}}', 'does not fit'],
  ['logos-66', '{{laydown objectives.[0].steps.[0] (cards "Matt")}}', 'cannot be laid down'],
  ['cut-your-heart', '{{#with examples.round}}{{ruling heart first miss applies=2}}{{/with}}', 'by 1 of these'],
  ['cut-your-heart', '{{#with examples.round}}{{reason miss heart}}{{/with}}', 'does not answer'],
])('a false example stops the build of %s: %s', async (id, template, words) => {
  expect(await problemsOf(own(template, id))).toMatchObject([{ code: 'false-example', message: expect.stringContaining(words) }]);
});

describe("a stranger's template", () => {
  test.each([
    '{{constructor.name}}',
    '{{title.constructor}}',
    '{{#with __proto__}}x{{/with}}',
    '{{#each (pluck categories "constructor")}}x{{/each}}',
    '{{lookup this "constructor"}}',
    '{{#with "s" as |s|}}{{s.sub.call s}}{{/with}}',
    '{{categories.map}}',
    '{{toString}}',
    '{{#constructor}}x{{/constructor}}',
    '{{@root.__proto__}}',
    '{{../../process}}',
    '{{$write "a" 1}}',
    '{{log title}}',
    '{{[to write] "a" 1}}',
    '{{#each @_parent}}x{{/each}}',
    '{{#*inline "a"}}{{@partial-block}}{{/inline}}{{#> a}}x{{/a}}',
  ])('reaches no code: %s', async (template) => {
    expect(await problemsOf(own(template))).toMatchObject([{ code: 'rulebook-unknown-name' }]);
  });

  test.each(['{{> rulebook}}', '{{> ../deck.yaml}}', '{{> constructor}}', '{{> (join "a")}}', '{{* inline}}'])(
    'includes nothing: %s',
    async (template) => expect(await problemsOf(own(template))).toMatchObject([{ code: 'rulebook-unsupported' }]),
  );

  test('is not read through a link that leaves the deck', async () => {
    const root = scratch({ ...verseDeck(['John 3:16'], 'deck'), 'deck/templates/keep': '' });
    writeFileSync(join(root, 'private.md'), 'private {{words}}');
    symlinkSync(join(root, 'private.md'), join(root, 'deck/templates/rulebook.md'));
    const { diagnostics } = await check(join(root, 'deck'));
    expect(diagnostics).toMatchObject([{ code: 'outside-folder' }]);
    expect(JSON.stringify(diagnostics)).not.toContain('words');
  });

  test('cannot make up data for a helper', async () => {
    const template = '{{#*inline "a"}}{{tag this}}{{/inline}}{{> a name="x" colour="red" symbol="../x"}}';
    expect(await problemsOf(own(template))).toMatchObject([{ code: 'rulebook-wrong-value' }]);
  });

  const doublingPartials = Array.from({ length: 19 }, (_, n) => {
    return `{{#*inline "p${n}"}}${n < 18 ? `{{> p${n + 1}}}`.repeat(3) : ''}{{/inline}}`;
  }).join('');
  const nested = (open: string, close: string, depth: number) => open.repeat(depth) + close.repeat(depth);
  test.each([
    ['length', 'word '.repeat(30_000)],
    ['loops in loops', nested('{{#each @root.verses}}', '{{/each}}', 10)],
    ['deep blocks', nested('{{#if title}}', '{{/if}}', 4000)],
    ['deep brackets', `{{join ${'(join '.repeat(12_000)}"a"${')'.repeat(12_000)}}}`],
    ['a chain of conditions', `{{#if site}}${'{{else if site}}'.repeat(6000)}{{/if}}`],
    ['blocks between comments that seem to close them', '{{#if a}}{{!{{/}}'.repeat(5000)],
    ['a partial that includes itself', '{{#*inline "a"}}{{> a}}{{> a}}{{/inline}}{{> a}}'],
    ['partials that double', `${doublingPartials}{{> p0}}`],
    ['blocks between texts that seem to close them', '{{#if "{{/if}}"}}'.repeat(5000)],
    ['parts of a name', `{{${'a.'.repeat(4000)}a}}`],
    ['values', `{{join${' a'.repeat(49_000)}}}`],
    ['tags', '{{title}}'.repeat(5001)],
    ['blank lines', `${'\n'.repeat(90_000)}a{{#if title}}{{/if}}`],
    ['lines', 'a\n\n'.repeat(30_000)],
    ['doubling', `{{#with title}}${nested('{{#with (join this this this this)}}', '{{/with}}', 17)}{{/with}}`],
    ['deep quotations', `${'> '.repeat(900)}a`],
    ['emphasis', '*a **b '.repeat(280)],
    ['cards', '{{show samples}}\n'.repeat(300)],
    ['pages', 'a\n\n{{newPage}}\n'.repeat(150)],
  ])('is refused past the limit on %s', async (_, template) => {
    expect((await problemsOf(own(template))).map(({ code }) => code)).toContain('rulebook-limit');
  });

  test('cannot list all of a huge deck', async () => {
    const cards = Array(31_102).fill((shipped('verse-cards').loaded.deck as any).cards[0]);
    const deck = changed(own('{{#each verses}}{{verse this}}\n\n{{/each}}'), { cards });
    expect(await problemsOf(deck)).toMatchObject([{ code: 'rulebook-limit', line: 1 }]);
  });
});

test('a template reads the same however it was saved', async () => {
  const clean = '# Café\nRules\n\n{{#each categories}}\n- {{name}}\n{{/each}}\n\n| a |\n| - |\n| b |\n';
  const { html } = await webPage(own(clean));
  const windows = clean.replaceAll('\n', '\r\n');
  const saved = [windows, `\ufeff${windows}`, Buffer.from(`\ufeff${windows}`, 'utf16le'), Buffer.from(clean, 'latin1')];
  for (const variant of [...saved, clean.replaceAll('\n', '\r'), clean.normalize('NFD'), clean.trimEnd()]) {
    expect(await webPage(own(variant))).toMatchObject({ html, diagnostics: [] });
  }
});

test('headings get distinct ids for links', async () => {
  const { sections, html } = await webPage(own('## Play & win\n\na\n\n## Play, win\n\nb'));
  expect(sections.map(({ title }) => title)).toEqual(['Play & win', 'Play, win']);
  expect(new Set(sections.map(({ id }) => id)).size).toBe(2);
  for (const { id } of sections) expect(html).toContain(`<h2 id="${id}">`);
});
