import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { exportDecks } from '../../src/index.js';
import { bundledPath } from '../../src/paths.js';
import { filesIn, readJson, scratch, snapshot, verseDeck, writeFiles } from '../support/scratch.js';
import { compileAndRun } from '../support/typescript.js';

/** An app with nothing installed but the exported package. */
async function appWith(content) {
  const [app, out] = [scratch(), scratch()];
  expect((await exportDecks(content, { out })).diagnostics).toEqual([]);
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

  it("keeps a deck's name and title as text, whatever they hold", async () => {
    const title = `\`\${process.exit(7)}\` */ </script> \\ "`;
    const ids = ['2024 été', '__proto__', "x';throw 1;'", '+++'];
    const content = scratch(Object.assign({}, ...ids.map((id) => verseDeck(['John 11:35'], id))));
    writeFiles(content, { '2024 été/deck.yaml': `kind: verse-cards\ntitle: ${JSON.stringify(title)}\n` });
    const source = `import { _2024ÉtéDeck, decks } from 'versedeck-decks';
      console.log(JSON.stringify([_2024ÉtéDeck.title, Object.keys(decks).sort()]));`;
    expect(compileAndRun((await appWith(content)).app, source)).toBe(JSON.stringify([title, ids.sort()]));
  });

  it('is refused when two decks would have one name', async () => {
    const content = scratch({ ...verseDeck(['John 11:35'], 'my-deck'), ...verseDeck(['John 11:35'], 'my deck') });
    expect((await exportDecks(content, { out: scratch() })).diagnostics).toMatchObject([{ code: 'export-name-clash' }]);
  });

  it("does not write over a user's own package", async () => {
    const home = scratch({ ...verseDeck(['John 11:35']), 'package.json': '{}' });
    const before = snapshot(home);
    await expect(exportDecks(join(home, 'content'), { out: home })).rejects.toThrow(/no export made it/);
    expect(snapshot(home)).toEqual(before);
  });
});
