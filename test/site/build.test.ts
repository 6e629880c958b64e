import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/pipeline/check.js';
import { site } from '../../src/pipeline/site.js';
import { command } from '../support/cli.js';
import { copyDeck, filesIn, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';

const deck = (id = 'memory', lines = '') => ({
  ...verseDeck(['John 3:16'], `content/${id}`, lines),
  [`content/${id}/templates/rulebook.md`]: '# {{title}}\n\nSay each verse twice.\n',
});

async function built(files: Record<string, string>) {
  const dir = scratch(files);
  const out = join(dir, 'out');
  const build = () => site(join(dir, 'content'), { out });
  return { dir, out, build, result: await build(), read: (name: string) => readFileSync(join(out, name), 'utf8') };
}

test('the command writes dist/site, whose root is the home of a single deck', async () => {
  const dir = scratch(deck());
  const { status, stdout } = await command(dir, 'site');
  expect([status, stdout]).toEqual([0, expect.stringContaining(join('dist', 'site'))]);
  expect(readFileSync(join(dir, 'dist/site/index.html'), 'utf8')).toContain('href="memory/practice.html"');
});

test('every link is relative and leads to a file, whatever the decks are called', async () => {
  const { out, read } = await built({ ...deck('assets'), ...deck('index.html'), ...deck('año 1') });
  const links = filesIn(out)
    .filter((name) => /\.(html|css)$/.test(name))
    .flatMap((name) =>
      [...read(name).matchAll(/(?:href|src)="([^"#]+)"|url\(([^"]+?)\)/g)].map(([, link, url]) => [name, link ?? url]),
    );
  expect(links.length).toBeGreaterThan(100);
  const broken = ([name, link]: any) =>
    /^\/|:/.test(link) || !existsSync(join(out, dirname(name), decodeURIComponent(link)));
  expect(links.filter(broken)).toEqual([]);
  expect(read('index.html').match(/class="banner/g)).toHaveLength(3);
});

test('a rebuild gives the same bytes, removes what is stale, and keeps the user’s files', async () => {
  const { dir, out, build } = await built({ ...deck(), 'out/CNAME': 'mine', 'out/extra/notes.html': 'mine' });
  const alone = snapshot(out);
  writeFiles(dir, deck('extra', 'subtitle: Āčē\n'));
  await build();
  expect(filesIn(out)).toContain('extra/practice.html');
  rmSync(join(dir, 'content/extra'), { recursive: true });
  await build();
  expect(snapshot(out)).toEqual(alone);
  expect(filesIn(out)).toEqual(expect.arrayContaining(['CNAME', 'extra/notes.html']));
});

test('a page of the user’s own is not written over', async () => {
  const dir = scratch({ ...deck(), 'out/index.html': 'mine' });
  await expect(site(join(dir, 'content'), { out: join(dir, 'out') })).rejects.toThrow(/index\.html exists/);
  expect(filesIn(join(dir, 'out'))).toEqual(['index.html']);
});

test('the fonts hold the letters that the content uses, and not all others', async () => {
  const { out } = await built(deck('memory', 'subtitle: Łódź\n'));
  const fonts = filesIn(out).filter((name) => name.endsWith('.woff2'));
  expect(fonts.length).toBeGreaterThan(2);
  for (const name of fonts) {
    const { characterSet } = create(readFileSync(join(out, name))) as any;
    expect([...'Łźñő'].map((letter) => characterSet.includes(letter.codePointAt(0)))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  }
});

describe('a deck’s own templates', () => {
  test('change its pages alone, and put in content as text', async () => {
    const { out, read } = await built({
      ...deck('plain'),
      ...deck('own', 'subtitle: <b>\n'),
      'content/own/templates/site/home.html': '\ufeff<h1>Welcome {{{deck.subtitle}}}</h1>\r\n',
      'content/own/templates/site/extra.css': 'h1 { color: teal }',
    });
    expect(read('own/index.html')).toContain('<h1>Welcome &#60;b&#62;</h1>');
    expect(read('plain/index.html')).not.toContain('Welcome');
    const style = filesIn(out).find((name) => name.endsWith('.css') && read(name).includes('teal'))!;
    expect([read('own/rules.html').includes(style), read('plain/rules.html').includes(style)]).toEqual([true, false]);
  });

  test.each([
    ['site/home.html', '\n{{deck.titel}}', 'page-unknown-name'],
    ['site/home.html', '\n{{deck.constructor.name}}', 'page-unknown-name'],
    ['site/layout.html', '{{head}}\n{{> layout}}', 'page-unsupported'],
    ['site/home.html', '\n{{say "site.frame.hom"}}', 'unknown-message'],
    ['site/home.html', '\n{{say "site.verses.allPages"}}', 'missing-argument'],
    ['site/tool.html', '\n{{#note}}x{{/note}}', 'page-unsupported'],
    ['site/verses.html', '\n{{#each verses}}', 'page-syntax'],
    ['site/home.html', `\n${'{{#each @root.links}}'.repeat(15)}x${'{{/each}}'.repeat(15)}`, 'page-limit'],
    ['rulebook.md', '# Rules\n{{titel}}', 'rulebook-unknown-name'],
  ])('a fault in %s is reported once at its line, and nothing is written (%#)', async (name, text, code) => {
    const { dir, out, result } = await built({ ...deck(), [`content/memory/templates/${name}`]: text });
    expect(result.diagnostics).toMatchObject([{ file: join(dir, 'content/memory/templates', name), line: 2, code }]);
    expect([result.ok, existsSync(out)]).toEqual([false, false]);
    expect((await check(join(dir, 'content'))).diagnostics).toEqual(result.diagnostics);
  });

  test.each([
    ['the bundled layout', {}],
    ['a layout without it', { 'content/memory/templates/site/layout.html': '{{head}}{{content}}' }],
  ])('a licensed translation’s notice stands once beside its verses, in %s', async (_, files) => {
    const { read } = await built({
      ...deck(),
      ...files,
      'content/memory/deck.yaml': 'kind: verse-cards\ntitle: Mine\ntranslation: XYZ\nnotice: Used  by "permission".\n',
      'content/memory/cards.yaml': '- { ref: John 3:16, text: Placeholder words }\n',
    });
    for (const page of ['verses', 'practice', 'rules']) {
      const shown = read(`memory/${page}.html`).replace(/<script.*?<\/script>/gs, '');
      expect(shown.match(/Used\s+by \S+permission/g), page).toHaveLength(1);
    }
  });

  test('a style sheet replaces the bundled one, with what the deck’s kind adds to it', async () => {
    const dir = scratch();
    writeFiles(copyDeck('cut-your-heart', dir), { 'templates/site/tools.css': '.ruling { border: 0 }' });
    const out = join(dir, 'out');
    await site(join(dir, 'content'), { out });
    const css = readFileSync(join(out, filesIn(out).find((name) => /site-.*\.css$/.test(name))!), 'utf8');
    expect([css.match(/\.ruling/g), css.includes('.guide dt'), css.includes('.shelf')]).toEqual([
      ['.ruling'],
      true,
      false,
    ]);
  });

  test('cannot publish a file from outside the deck', async () => {
    const { dir, out, build } = await built({ ...deck(), 'private.txt': 'not for the site' });
    const before = snapshot(out);
    mkdirSync(join(dir, 'content/memory/templates/site'));
    symlinkSync(join(dir, 'private.txt'), join(dir, 'content/memory/templates/site/extra.css'));
    expect((await build()).diagnostics).toMatchObject([{ code: 'outside-folder' }]);
    expect(snapshot(out)).toEqual(before);
  });
});

test('an error in the content leaves the last site as it was', async () => {
  const { dir, out, build } = await built(deck());
  const before = snapshot(out);
  writeFiles(dir, { 'content/memory/cards.yaml': '- ref: John 3:99\n' });
  expect(await build()).toMatchObject({ ok: false, files: [] });
  expect(snapshot(out)).toEqual(before);
});

test('a rulebook’s cards are drawn in its page, with the spaces beside a word in italics', async () => {
  const { out, read } = await built(verseDeck(['Psalm 23:1']));
  const lines = [...read('memory/rules.html').matchAll(/<text [^>]*>([^<]*)</g)].map(([, words]) => words);
  expect(lines.join(' ').replace(/\s+/g, ' ')).toContain('ORD is my shepherd; I shall not want.');
  expect(lines.filter((words) => /^ | $/.test(words))).toEqual([]);
  expect(filesIn(out).filter((name) => name.endsWith('.webp'))).toEqual([]);
});
