import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { check } from '../../src/index.js';
import { logos66, promiseHands } from '../../src/rules/index.js';
import { speakerOf } from '../../src/rules/language.js';
import { en } from '../../src/rules/languages/en.js';
import { es } from '../../src/rules/languages/es.js';
import { writeFiles } from '../support/scratch.js';
import { sweep } from '../support/sweeps.js';
import { copyOf, wordsOf } from './support.js';

function replaceIn(folder: string, from: string | RegExp, to: string) {
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.yaml'))) {
    writeFiles(folder, { [name]: readFileSync(join(folder, name), 'utf8').replaceAll(from, to) });
  }
}

// The games keep their names, and Scripture its words.
const GAMES = /Promise\s+(?:Hands|Books)|(?:Manos|Bazas)\s+de\s+Promesa/gi;
const squash = (text: string) => text.normalize('NFKC').replace(/\s+/g, ' ');

const COPIES = ['bible-cards', 'logos-66', 'cut-your-heart'].flatMap((id) => [
  [id, 'kjv'],
  [id, 'rv1909'],
]);

it.each(sweep(COPIES, [['logos-66', 'kjv']]))(
  'leaves no old name in %s with %s',
  { timeout: 240_000 },
  async (id, translation) => {
    const folder = await copyOf(id, translation);
    const { deck } = loadDeck(folder).loaded!;
    const named = ['categories', 'groups', 'specials', 'tieBreakers'].flatMap((list) => deck[list] ?? []);
    for (const [index, { name }] of named.entries())
      replaceIn(folder, new RegExp(`name: ${name}(?=[,\\n])`, 'g'), `name: Zed${index}`);

    const renamed = loadDeck(folder).loaded!.deck;
    const say = speakerOf(renamed, translation === 'kjv' ? en : es);
    const outputs = {
      ...(await wordsOf(folder)),
      rules: Object.keys(en.messages)
        .map((key) => say(key))
        .join(' '),
    };
    // With its capital, and in the capitals of a heading. `Wild Card` is also sought as `Wild`.
    const sought = named
      .flatMap(({ name }) => [name, name.toUpperCase(), ...(name === 'Wild Card' ? ['Wild'] : [])])
      .map((name) => new RegExp(`(?<!\\p{L})${name}(?:e?s|E?S)?(?!\\p{L})`, 'u'))
      .filter((name) => !deck.cards?.concat(deck.swords ?? []).some(({ text }) => name.test(text ?? '')));
    expect(sought.length).toBeGreaterThanOrEqual(named.length);
    expect(Object.values(outputs).join()).toContain(`Zed${named.length - 1}`);
    for (const [file, text] of Object.entries(outputs)) {
      // A tool's messages keep the usual name in the branch that says it.
      const shown = squash(text)
        .replace(GAMES, '')
        .replace(file.endsWith('/hands.html') ? /\p{L}+ Promi?[se]+a?s?\b/gu : /$^/g, '');
      expect(
        sought.flatMap((name) => name.exec(shown)?.[0] ?? []),
        file,
      ).toEqual([]);
    }
  },
);

it('names the hands and the errors of the rules after the deck’s own cards', async () => {
  const [cards, logos] = [await copyOf('bible-cards'), await copyOf('logos-66')];
  replaceIn(cards, 'name: Promise', 'name: Grace');
  replaceIn(logos, 'name: Wild Card', 'name: Joker');
  const { hands } = promiseHands(loadDeck(cards).loaded!.deck);
  expect([hands[1]!.name, hands[2]!.name, hands[9]!.alias]).toEqual([
    'One Grace',
    'Two Grace Cards',
    'Five Grace Cards',
  ]);
  const deck = loadDeck(logos).loaded!.deck;
  const verdict = logos66(deck).checkLaydown({ needs: [{ kind: 'set', size: 1 }] }, [[{ wild: 'Jas' }]], {
    wildsAllowed: false,
  });
  expect(verdict).toEqual({ ok: false, reason: 'No Joker may be played while Persecution lasts.' });
  expect(deck.specials[2].text).toContain('silence the Jokers.');
});

it('warns of a card whose typed text has the old name', async () => {
  const folder = await copyOf('logos-66');
  replaceIn(folder, '{wild}', 'Wild Card');
  expect((await check(folder)).diagnostics).toEqual([]);
  replaceIn(folder, 'name: Wild Card', 'name: Joker');
  expect((await check(folder)).diagnostics).toMatchObject([
    { code: 'old-name', source: expect.stringContaining('silence') },
  ]);
});
