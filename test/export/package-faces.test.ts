import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { build } from 'esbuild';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { exportDecks, initDeck } from '../../src/index.js';
import { pixelsApart } from '../layout/drawings.js';
import { copyDeck, filesIn, psalm119, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { compileAndRun } from '../support/typescript.js';

/** An app with nothing installed but the exported package. */
async function appWith(content, options = {}) {
  const app = scratch();
  const out = join(app, 'package');
  for (const folder of [out, join(app, 'node_modules')]) mkdirSync(folder);
  symlinkSync(out, join(app, 'node_modules', 'versedeck-decks'), 'junction');
  return { app, out, result: await exportDecks(content, { out, ...options }) };
}

/** Runs the body of an async function that has `loadFaces`, and gives what it returns. */
function run(app, body) {
  const code = `import { loadFaces, svgUrl } from 'versedeck-decks/faces';
    const fault = async (act) => { try { await act(); } catch (error) { return error.message; } };
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const options = { cwd: app, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code], options);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

const idsIn = (svg) => [...svg.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
const labelOf = (svg) => parseXml(svg).root!.attributes['aria-label'];

const NAME = `</script>[1]{2}|3 4| $& "<defs/>' \${x}`;
const content = scratch({
  ...verseDeck(['Psalm 23:1', 'Psalm 78', ...psalm119(3)], 'memory', 'back: reference\n'),
  'own/deck.yaml': 'kind: custom\ntitle: Ours\nlogo: logo.svg\nfields: { name: text, photo: picture }\n',
  'own/cards.yaml': JSON.stringify([
    { id: 'constructor', name: NAME, photo: 'photo.png' },
    { id: 'twin', name: 'Twin', photo: 'photo.png', copies: 2 },
  ]),
  'own/logo.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>',
});
const photo = sharp({ create: { width: 900, height: 600, channels: 3, background: '#0a0' } });
writeFiles(content, { 'own/photo.png': await photo.png().toBuffer() });
const own = await appWith(content);

describe('the faces of a package', () => {
  it('have the ids of the rules, typed, and are a small part of what the SVG files take', async () => {
    const { app, out } = await appWith(bundledPath('content'));
    const source = `import { bibleCardsDeck, cutYourHeartDeck as cut, logos66Deck } from 'versedeck-decks';
      import { loadFaces } from 'versedeck-decks/faces';
      const [bible, logos] = [await loadFaces('bible-cards'), await loadFaces('logos-66', logos66Deck.cards)];
      const hearts = await loadFaces(cut.id);
      // @ts-expect-error
      () => bible.front('promise-19');
      // @ts-expect-error
      () => logos66Deck.cards.map(bible.back);
      // @ts-expect-error
      () => loadFaces('logos-66', ['Gen']);
      // @ts-expect-error
      () => loadFaces('logos-67');
      const fronts = [
        ...bibleCardsDeck.cards.map(({ id }) => bible.front(id)),
        ...logos66Deck.cards.map(logos.front),
        ...[...cut.hearts, ...cut.swords, ...cut.gold, ...cut.tieBreakers].map(({ id }) => hearts.front(id)),
      ];
      const stored = cut.hearts.length + cut.swords.length + cut.gold.length;
      console.log([new Set(fronts).size - stored, new Set(cut.swords.map(({ id }) => hearts.back(id))).size].join());`;
    // 66 Bible cards, 27 books, 3 special cards, the Sun and the Moon.
    expect(compileAndRun(app, source)).toBe('98,1');
    const bytes = filesIn(join(out, 'faces')).map((name) => readFileSync(join(out, 'faces', name)).length);
    expect(bytes.reduce((sum, each) => sum + each)).toBeLessThan(2e6);
  });

  it('stand alone, share no id, and look like the PNGs to another renderer', async () => {
    const pngs = scratch();
    await exportDecks(content, { format: 'png', dpi: 100, out: pngs });
    const ids = [];
    for (const deck of ['memory', 'own']) {
      const body = `const faces = await loadFaces('${deck}');
        return faces.cards.map((card) => ({ ...card, front: faces.front(card.id), back: faces.back(card.id) }));`;
      const [cards, listed] = [run(own.app, body), readJson(pngs, deck, 'cards-png.json')];
      const bare = (card) => ({ ...card, front: 0, back: 0 });
      expect(cards.map(bare)).toEqual(listed.map(bare));
      for (const svg of new Set<string>(cards.flatMap(({ front, back }) => [front, back]))) {
        const named = [...svg.matchAll(/(?:href="|url\()(?!data:)#?([^")]+)/g)].map(([, id]) => id);
        expect(new Set(named)).toEqual(new Set(idsIn(svg)));
        ids.push(...idsIn(svg));
      }
      for (const side of ['front', 'back']) {
        for (const index of [0, cards.length - 1]) {
          const drawn = await sharp(Buffer.from(cards[index][side]), { density: 100 }).png().toBuffer();
          const onBlack = await sharp(drawn).flatten({ background: 'black' }).toBuffer();
          expect(await pixelsApart(onBlack, readFileSync(join(pngs, deck, listed[index][side])))).toBeLessThan(10);
        }
      }
    }
    expect(new Set(ids).size).toBe(ids.length);
  });

  it("store a picture once, keep a deck's words as text, and tell copies apart", () => {
    const stored = filesIn(join(own.out, 'faces')).map((name) => readFileSync(join(own.out, 'faces', name), 'utf8'));
    expect(stored.join().match(/;base64,/g)).toHaveLength(1);
    expect(stored.join()).not.toContain('</script');
    const body = `const { front } = await loadFaces('own');
      return [front('constructor'), svgUrl(front('constructor')), ...[':r1:', '"><'].map((instance) => front('twin', { instance }))];`;
    const [svg, url, ...twins] = run(own.app, body);
    expect(labelOf(svg).replace(/\s/g, '')).toContain('</script>[1]{2}|34|$&');
    expect(decodeURIComponent(url.match(/^data:image\/svg\+xml,([^\s"'()#]+)$/)[1])).toBe(svg);
    const ids = twins.flatMap(idsIn);
    expect([new Set(ids).size, ids.every((id) => /^[\w-]+$/.test(id))]).toEqual([ids.length, true]);
  });

  it('come a few at a time, each passage with all its parts, and say what is wrong with an id', () => {
    const body = `const faces = await loadFaces('memory', ['Ps.78.1-Ps.78.72', 'Ps.23.1']);
      return [faces.cards.map(({ id }) => id), faces.partsOf('Ps.78.1-Ps.78.72'), faces.front('Ps.23.1'),
        await fault(() => faces.front('Ps.119.1')), await fault(() => faces.back('toString')),
        await fault(() => loadFaces('memory', ['Ps.1.1'])), await fault(() => loadFaces('__proto__'))];`;
    const [loaded, parts, front, ...faults] = run(own.app, body);
    expect(parts.slice(0, 3)).toEqual(['', '.part2', '.part3'].map((part) => `Ps.78.1-Ps.78.72${part}`));
    expect(loaded).toEqual(['Ps.23.1', ...parts]);
    // It is a flash card, and the reference is its answer.
    expect(labelOf(front)).toMatch(/^\D*The LORD is my shepherd; I shall not want\.\D*$/);
    expect(faults).toEqual([
      'The card "Ps.119.1" was not among those given to loadFaces.',
      'The deck "memory" has no card "toString".',
      'The deck "memory" has no card "Ps.1.1".',
      'There is no deck "__proto__". The ids are "memory", "own".',
    ]);
  });

  it("are shown by the manual's example, each with its verse for a screen reader", async () => {
    const decks = scratch();
    await initDeck(join(decks, 'memory'), { from: 'verse-cards' });
    const { app } = await appWith(decks);
    const [example] = readFileSync(bundledPath('docs', 'library.md'), 'utf8').match(/(?<=^```js\n).*?(?=^```)/ms)!;
    writeFiles(app, { 'example.mjs': example });
    const body = `const images = [];
      globalThis.document = { createElement: () => ({}), body: { append: (image) => images.push(image) } };
      await import('./example.mjs');
      return images;`;
    const images = run(app, body);
    expect(images).toHaveLength(12);
    const letters = (text) => text.toLowerCase().replace(/\P{L}/gu, '');
    for (const { src, alt } of images) {
      expect(alt).toMatch(/\w+ \w+/);
      expect(letters(labelOf(await (await fetch(src)).text()))).toContain(letters(alt));
    }
  });

  it('load under `require`', () => {
    const source = `import { loadFaces } from 'versedeck-decks/faces';
      loadFaces('own').then(({ width, height, back }) => console.log([width, height, back('twin').slice(0, 4)].join()));`;
    expect(compileAndRun(own.app, source, 'commonjs')).toBe('180,252,<svg');
  });

  it("are left out of a bundle that does not ask for them, and one deck's load without another's", async () => {
    writeFiles(own.app, {
      'data.js': "export * from 'versedeck-decks';",
      'show.js': `import { loadFaces } from 'versedeck-decks/faces'; console.log((await loadFaces('own')).front('twin'));`,
    });
    const options = { absWorkingDir: own.app, bundle: true, splitting: true, format: 'esm', metafile: true } as const;
    const bundled = async (name) => {
      const output = { outdir: name, outExtension: { '.js': '.mjs' } };
      return (await build({ ...options, ...output, entryPoints: [`${name}.js`] })).metafile;
    };
    expect(Object.keys((await bundled('data')).inputs).filter((name) => name.includes('faces'))).toEqual([]);
    const chunks = Object.keys((await bundled('show')).outputs);
    const ofMemory = chunks.filter((name) => /Ps\.23\.1|shepherd/.test(readFileSync(join(own.app, name), 'utf8')));
    expect(ofMemory.length).toBeGreaterThan(1);
    writeFiles(own.app, Object.fromEntries(ofMemory.map((name) => [name, 'throw 1'])));
    const { stdout } = spawnSync(process.execPath, ['show/show.mjs'], { cwd: own.app, encoding: 'utf8' });
    expect(labelOf(stdout)).toContain('Twin');
  });

  it('are the same each time, and go with --no-faces', async () => {
    const { out } = await appWith(content);
    expect(snapshot(out)).toEqual(snapshot(own.out));
    await exportDecks(content, { out, faces: false });
    expect(filesIn(out).filter((name) => name.includes('faces'))).toEqual([]);
    expect(readJson(out, 'package.json').exports['./faces']).toBeUndefined();
    await expect(exportDecks(content, { format: 'svg', faces: false })).rejects.toThrow('--no-faces does not go with');
  });

  it('are left out, with the cause, for a deck that cannot be printed, whose data stay', async () => {
    const cards = '- ref: John 11:35\n- ref: John 1:1\n  text: In the \u{13000}\n';
    const typed = {
      ...verseDeck([], 'bad', 'translation: Ours\nnotice: Ours.\n'),
      'bad/cards.yaml': cards.replace('35', '35\n  text: Wept.'),
    };
    const { app, out, result } = await appWith(scratch({ ...typed, ...verseDeck(['John 11:35'], 'good') }), {
      size: 'tarot',
    });
    expect(result.ok).toBe(true);
    expect(result.diagnostics[0]).toMatchObject({ severity: 'warning', code: 'faces-left-out', line: 4 });
    expect(result.diagnostics[0].message).toContain('\u{13000}');
    const body = `return [(await import('versedeck-decks')).badDeck.cards.length, (await loadFaces('good')).width,
      await fault(() => loadFaces('bad'))];`;
    expect(run(app, body)).toEqual([2, 198, expect.stringContaining('the data of "bad" but not its faces')]);
    expect(readFileSync(join(out, 'faces', 'index.d.ts'), 'utf8')).not.toContain('"bad"');
  });

  it("do not put a user's logo or font under the MIT licence", async () => {
    const deck = copyDeck('verse-cards', scratch());
    const font = bundledPath(
      'node_modules/@expo-google-fonts/noto-serif-hebrew/400Regular/NotoSerifHebrew_400Regular.ttf',
    );
    const settings = `${readFileSync(join(deck, 'deck.yaml'), 'utf8')}font: ours.ttf\n`;
    writeFiles(deck, { 'deck.yaml': settings, 'ours.ttf': readFileSync(font) });
    const { out, result } = await appWith(deck);
    expect([result.diagnostics, readJson(out, 'package.json').license]).toEqual([[], 'SEE LICENSE IN LICENSE']);
    expect(readFileSync(join(out, 'LICENSE'), 'utf8')).toContain(
      "Noto Serif Hebrew, to which their makers' terms apply",
    );
    expect(readJson((await appWith(deck, { faces: false })).out, 'package.json').license).toBe('MIT');
  });
});
