import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { exportDecks } from '../../src/index.js';
import { copyDeck, filesIn, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { compileAndRun } from '../support/typescript.js';

/** An app with nothing installed but the exported package. */
async function appWith(content, faces = false) {
  const [app, out] = [scratch(), scratch()];
  expect((await exportDecks(content, { out, faces })).diagnostics).toEqual([]);
  const installed = filesIn(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]);
  writeFiles(join(app, 'node_modules', 'versedeck-decks'), Object.fromEntries(installed));
  return { app, out };
}

describe('the exported package', () => {
  it('works alone, holds what the JSON holds, and does not compile with an unknown id', async () => {
    const { app, out } = await appWith(bundledPath('content'));
    const output = compileAndRun(
      app,
      `import { bibleCardsDeck, cutYourHeartDeck, logos66Deck, decks } from 'versedeck-decks';
      import { cutYourHeart, logos66, promiseBooks, promiseHands, RulesError } from 'versedeck-decks';
      import { spokenWord } from 'versedeck-decks/rules';
      import type { BibleCardsCardId } from 'versedeck-decks/data';
      const hand: BibleCardsCardId[] = ['promise-1', 'promise-2', 'promise-3', 'promise-4', 'promise-5'];
      const hands = promiseHands(bibleCardsDeck);
      let refused = false;
      try {
        // @ts-expect-error
        hands.evaluate(['promise-19', 'promise-2', 'promise-3', 'promise-4', 'promise-5']);
      } catch (cause) {
        refused = cause instanceof RulesError && cause.message.includes('promise-19');
      }
      // @ts-expect-error
      () => cutYourHeart(cutYourHeartDeck).applies(cutYourHeartDeck.swords[0].id, 'no-such-heart');
      const [card] = bibleCardsDeck.cards;
      console.log(JSON.stringify({
        hand: hands.evaluate(hand).name,
        refused,
        winner: promiseBooks(bibleCardsDeck).bookWinner(['love-9', 'promise-1']),
        answer: spokenWord(bibleCardsDeck).checkAnswer(card.id, card.reference, { exact: true }),
        run: logos66(logos66Deck).findLaydown({ needs: [{ kind: 'run', size: 3 }] }, ['Luke', 'Matt', 'Mark']),
        decks,
      }));`,
    );
    expect(output).toMatch(/^\{/);
    expect(JSON.parse(output)).toEqual({
      hand: 'Covenant Line',
      refused: true,
      winner: 1,
      answer: true,
      run: [['Matt', 'Mark', 'Luke']],
      decks: JSON.parse((await exportDecks(bundledPath('content'), { format: 'json' })).text!),
    });
    expect(readJson(out, 'package.json').dependencies).toBeUndefined();
  });

  it('gives a CommonJS project the same modules, with their types', async () => {
    const source = `import { bibleCardsDeck, RulesError } from 'versedeck-decks';
      import { promiseBooks } from 'versedeck-decks/rules';
      // @ts-expect-error
      () => promiseBooks(bibleCardsDeck).bookWinner(['promise-19', 'love-1']);
      const winner = promiseBooks(bibleCardsDeck).bookWinner(['love-9', 'promise-1']);
      import('versedeck-decks/rules').then((rules) => console.log([winner, rules.RulesError === RulesError].join()));`;
    expect(compileAndRun((await appWith(bundledPath('content'))).app, source, 'commonjs')).toBe('1,true');
  });

  it("speaks each deck's language, or one that it is given, under `require` too", async () => {
    const folder = scratch();
    const [spanish, french] = [copyDeck('bible-cards', folder), copyDeck('logos-66', folder)];
    const settings = (deck) => readFileSync(join(deck, 'deck.yaml'), 'utf8');
    writeFiles(spanish, { 'deck.yaml': settings(spanish).replace('translation: kjv', 'translation: rv1909') });
    writeFiles(french, {
      'deck.yaml': `${settings(french)}language: fr\n`,
      'templates/locales/fr.yaml': `rules.errors.phase.draw: "Piochez d'abord </script>."
rules.needs.run: '{size, plural, one {# livre} other {# livres}} à la suite'`,
    });
    const source = `import { bibleCardsDeck, logos66, logos66Deck, promiseHands } from 'versedeck-decks';
      import { en } from 'versedeck-decks/rules/en';
      import { es } from 'versedeck-decks/rules/es';
      const game = logos66(logos66Deck);
      try {
        game.play(game.start({ players: 2, seed: 1 }), { type: 'discard', card: 'Matt' });
      } catch (error) {
        console.log((error as Error).message);
      }
      console.log(game.describeNeed({ kind: 'run', size: 3 }));
      console.log(game.describeNeed({ kind: 'set', size: 2 }));
      console.log(logos66(logos66Deck, { language: es }).describeNeed({ kind: 'set', size: 2 }));
      console.log(promiseHands(bibleCardsDeck).hands[6].name);
      console.log(promiseHands(bibleCardsDeck, { language: en }).hands[6].name);`;
    const said = ["Piochez d'abord </script>.", '3 livres à la suite', 'a pair', 'un par', 'Armonía', 'Harmony'];
    const { app } = await appWith(join(folder, 'content'));
    expect(compileAndRun(app, source, 'commonjs').split('\n')).toEqual(said);
  });

  it("keeps a deck's name and title as text, whatever they hold", async () => {
    const title = `\`\${process.exit(7)}\` */ </script> \\ "`;
    const ids = ['2024 été', '__proto__', "x';throw 1;'", '+++'];
    const content = scratch(Object.assign({}, ...ids.map((id) => verseDeck(['John 11:35'], id))));
    writeFiles(content, { '2024 été/deck.yaml': `kind: verse-cards\ntitle: ${JSON.stringify(title)}\n` });
    const source = `import { _2024ÉtéDeck, decks } from 'versedeck-decks';
      import { loadFaces } from 'versedeck-decks/faces';
      for (const { id } of Object.values(decks)) (await loadFaces(id)).back('John.11.35');
      console.log(JSON.stringify([_2024ÉtéDeck.title, Object.keys(decks).sort()]));`;
    expect(compileAndRun((await appWith(content, true)).app, source)).toBe(JSON.stringify([title, ids.sort()]));
  });

  it('is refused when two decks would have one name', async () => {
    const content = scratch({ ...verseDeck(['John 11:35'], 'my-deck'), ...verseDeck(['John 11:35'], 'my deck') });
    expect((await exportDecks(content, { out: scratch() })).diagnostics).toMatchObject([{ code: 'export-name-clash' }]);
  });

  it("does not write over a user's own package", async () => {
    const home = scratch({ ...verseDeck(['John 11:35']), 'package.json': '{}' });
    const before = snapshot(home);
    await expect(exportDecks(join(home, 'content'), { out: home })).rejects.toThrow(
      /package.json exists.* did not make it/,
    );
    expect(snapshot(home)).toEqual(before);
  });
});

describe("the package's terms", () => {
  const mit = readFileSync(bundledPath('LICENSE'), 'utf8');
  async function termsOf(content) {
    const out = scratch();
    expect((await exportDecks(content, { out })).ok).toBe(true);
    const { license, private: isPrivate } = readJson(out, 'package.json');
    const [licence, readme] = ['LICENSE', 'README.md'].map((name) => readFileSync(join(out, name), 'utf8'));
    return { license, isPrivate, licence, readme };
  }

  it('are MIT for the shipped decks, and for an unchanged copy of one', async () => {
    for (const content of [bundledPath('content', 'logos-66'), copyDeck('verse-cards', scratch())]) {
      expect(await termsOf(content)).toMatchObject({ license: 'MIT', isPrivate: undefined, licence: mit });
    }
  });

  it("give away no deck of a user's own, and leave them free to publish it", async () => {
    const { license, isPrivate, licence } = await termsOf(scratch(verseDeck(['John 11:35'], 'mine')));
    expect([license, isPrivate]).toEqual(['SEE LICENSE IN LICENSE', undefined]);
    expect(licence).toMatch(/belongs to their authors.*Memory Verses/);
    expect(licence).toContain(mit);
    const withTerms = scratch({ ...verseDeck(['John 11:35'], 'mine'), 'mine/LICENSE': 'For our church alone.\n' });
    expect((await termsOf(withTerms)).licence).toContain('The terms of Memory Verses:\n\nFor our church alone.');
  });

  const notice = 'Copyright 2020 by Our Bible Society. Used by permission.';
  it.each([
    ['typed on the cards', '', { 'licensed/cards.yaml': '- ref: John 11:35\n  text: Jesus cried.\n' }],
    ['read from USFM', 'usfm: bible\n', { 'licensed/bible/JHN.usfm': '\\id JHN\n\\c 11\n\\p\n\\v 35 Jesus cried.\n' }],
  ])('are private, with the notice, when one deck has another translation %s', async (_, lines, files) => {
    const licensed = verseDeck(['John 11:35'], 'licensed', `translation: Ours\nnotice: ${notice}\n${lines}`);
    const terms = await termsOf(scratch({ ...verseDeck(['John 11:35'], 'free'), ...licensed, ...files }));
    expect(terms).toMatchObject({ license: 'SEE LICENSE IN LICENSE', isPrivate: true });
    for (const text of [terms.licence, terms.readme]) {
      expect(text).toContain(notice);
      expect(text).toContain('The verses from Ours are not under that licence');
    }
  });
});
