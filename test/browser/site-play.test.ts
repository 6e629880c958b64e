// Each game is played to its end through the page. The rules, given the same seed, say how it must end.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { cutYourHeart, logos66, promiseBooks, promiseHands, spokenWord } from '../../src/rules/index.js';
import { openPage, PHONE } from './chromium.js';
import { playOn, seeded } from './play-table.js';
import type { host } from './site-host.js';
import {
  button,
  choose,
  doubleTap,
  faults,
  openOnline,
  publish,
  says,
  tap,
  unhurried,
  waitUntilSaved,
} from './site-phone.js';

const SEED = 7;
const GOOD = 0.65;
const LONG = { timeout: 400_000 };

const deckOf = (id: string): any => loadDeck(bundledPath('content', id)).loaded!.deck;
const [bible, logos, hearts] = ['bible-cards', 'logos-66', 'cut-your-heart'].map(deckOf);

let out: string;
let server: Awaited<ReturnType<typeof host>>;
beforeAll(async () => {
  ({ out, server } = await publish(bundledPath('content')));
}, LONG.timeout);

async function sitDown(deck: string, game?: string) {
  const page = await openOnline();
  await seeded(page, SEED);
  await page.clock.install();
  await page.goto(`${server.url}${deck}/play.html`);
  if (game) await tap(page, new RegExp(game));
  return page;
}

async function seat(page: Page, number: number, name: string) {
  await page.getByLabel(`Who plays seat ${number}`).selectOption('Person');
  await page.getByLabel(`Name of player ${number}`).fill(name);
}

/** The last state of a game in which the people take every hint. */
function ending(game: any, options: object, skills: number[]) {
  let state = game.start({ ...options, players: skills.length, seed: SEED });
  while (!game.result(state)) {
    const player = game.toMove(state);
    state = game.play(state, game.bot(game.view(state, player), { skill: skills[player], seed: SEED }));
  }
  return state;
}

const scores = async (page: Page) =>
  (await page.locator('.places b').allInnerTexts()).map((text) => Number.parseInt(text.replace('−', '-'), 10));
const hand = (page: Page) => page.locator('.in-hand button');
const news = (page: Page) => page.getByRole('log').innerText();
const remark = (page: Page) => page.locator('.remark').innerText();

/** All that a screen reader could find, and the faces. The deck's own data are in every page, and tell of no hand. */
const exposed = (page: Page) => page.locator('#tool').innerHTML();

describe('Promise Books', () => {
  test('is played to its end by keyboard alone', LONG, async () => {
    const page = await sitDown('bible-cards', 'Promise Books');
    expect(await faults(page)).toEqual([]);
    await tap(page, 'Add a player');
    await button(page, 'Deal').press('Enter');
    const game = promiseBooks(bible);
    let state = game.start({ players: 5, seed: SEED });
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = () => page.evaluate<string>('document.activeElement.ariaLabel ?? document.activeElement.innerText');
    const tabTo = async (name: RegExp) => {
      for (let stops = 0; !name.test(await focused()); stops++) {
        expect(stops, `${name}`).toBeLessThan(20);
        await press('Tab');
      }
    };

    await tabTo(/^(Promise|Faith|Love|Mercy) \d+$/);
    await press('ArrowRight');
    const second = await focused();
    await press('z');
    await page.getByRole('dialog', { name: second }).waitFor();
    expect(await faults(page)).toEqual([]);
    await press('Escape');
    expect(await focused()).toBe(second);
    // From here the bots move only when they are hurried.
    await page.clock.pauseAt((await page.evaluate<number>('Date.now()')) + 60_000);

    while (!game.result(state)) {
      const player = game.toMove(state);
      if (player !== 0) {
        state = game.play(state, game.bot(game.view(state, player), { skill: GOOD, seed: SEED }));
        continue;
      }
      await tabTo(/^(Promise|Faith|Love|Mercy) \d+$/);
      await press('Home', 'Space');
      const name = await focused();
      await tabTo(/^Play \w+ \d+$/);
      await press('Enter');
      state = game.play(state, game.legalMoves(state).find(({ card }) => game.cardName(card) === name)!);
      expect(await page.evaluate('document.activeElement.tagName')).not.toBe('BODY');
      if (game.result(state) || game.toMove(state) === 0) continue;
      await tabTo(/^Skip$/);
      await press('Enter');
    }
    await page.locator('.winner').waitFor();
    await page.clock.resume();
    expect(await scores(page)).toEqual(game.result(state)!.scores);
    expect(await faults(page)).toEqual([]);
  });

  test('teaches, refuses, hints, tells what the bots did, and takes a double tap once', LONG, async () => {
    const page = await sitDown('bible-cards', 'Promise Books');
    await page.getByLabel('Two teams').check();
    await tap(page, 'Deal');
    await says(page, 'Any Promise card beats all the rest.');
    await button(page, 'Play a card').tap({ force: true });
    expect(await remark(page)).toBe('Tap the card that you want to play.');

    const game = promiseBooks(bible);
    let state = game.start({
      players: 4,
      seed: SEED,
      teams: [
        [0, 2],
        [1, 3],
      ],
    });
    const best = game.bot(game.view(state, 0));
    await tap(page, 'Hint');
    expect(await remark(page)).toBe(`Hint: Play ${game.cardName(best.card)}.`);
    expect(await faults(page)).toEqual([]);
    await doubleTap(page, `Play ${game.cardName(best.card)}`);
    expect(await hand(page).count()).toBe(15);

    state = game.play(state, best);
    for (const bot of [1, 2, 3]) {
      const move = game.bot(game.view(state, bot), { skill: GOOD, seed: SEED });
      state = game.play(state, move);
      await page.clock.runFor(2000);
      await page
        .getByRole('log')
        .getByText(`Bot ${bot + 1} plays ${game.cardName(move.card)}.`)
        .waitFor();
    }
    expect(await news(page)).toMatch(/^You play .* Bot 2 plays .* Bot 3 plays .* Bot 4 plays /);
    await playOn(page, '.in-hand.is-live');
    await tap(page, 'Menu', 'End the game', 'Cancel', 'Close');
    expect(await hand(page).count()).toBe(15);
    await tap(page, 'Menu', 'End the game');
    await page.getByRole('alertdialog').getByRole('button', { name: 'End the game' }).tap();
    await button(page, 'Deal').waitFor();
  });
});

test('Promise Hands is passed round, and shows each hand to its owner alone', LONG, async () => {
  const page = await sitDown('bible-cards', 'Promise Hands');
  await seat(page, 1, 'Ana');
  await seat(page, 2, '<b>Ben');
  await tap(page, 'Deal');
  const game = promiseHands(bible);
  const state = game.start({ players: 3, seed: SEED });
  const [ana = [], ben = []] = [0, 1].map((player) => game.view(state, player).hand.map((id) => game.cardName(id)));
  const shown = async (names: string[]) => {
    const html = await exposed(page);
    return names.filter((name) => new RegExp(`${name}\\b`).test(html));
  };

  await says(page, 'Pass the phone to Ana.');
  expect(await shown([...ana, ...ben])).toEqual([]);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'I am Ana');
  expect(await shown([...ana, ...ben])).toEqual(ana);
  await page.reload();
  await says(page, 'Pass the phone to Ana.');
  expect(await shown(ana)).toEqual([]);

  await tap(page, 'I am Ana', 'Hint');
  await doubleTap(page, /^Exchange \d/);
  await says(page, 'Pass the phone to <b>Ben.');
  await tap(page, 'The game so far');
  expect(await shown([...ana, ...ben])).toEqual([]);
  await tap(page, 'Close', 'I am <b>Ben');
  expect(await shown([...ana, ...ben])).toEqual(ben);

  await playOn(page, '.card-fan');
  expect(await faults(page)).toEqual([]);
  await playOn(page);
  expect(await scores(page)).toEqual(game.result(ending(game, {}, [1, 1, GOOD]))!.scores);
});

describe('Spoken Word', () => {
  const game = spokenWord(bible);
  const asked = (id: string) => bible.cards.find((card: any) => card.id === id);

  async function questioned(options: string[] = []) {
    const page = await sitDown('bible-cards', 'Spoken Word');
    await page.getByLabel('Who plays seat 1').selectOption('Expert bot');
    await seat(page, 2, 'Ana');
    for (const option of options) await page.getByLabel(option).check();
    await tap(page, 'Deal');
    await playOn(page, '.riddle');
    const state = game.start({ players: 2, seed: SEED });
    return { page, card: asked((game.bot(game.view(state, 0)) as any).card) };
  }

  test('keeps the reference back, gives a misspelling another try, and is played to its end', LONG, async () => {
    const { page, card } = await questioned(['A harder game', 'No clock']);
    expect(await page.locator('.riddle').innerText()).toContain(card.text);
    expect(await exposed(page)).not.toContain(card.reference);
    expect(await page.locator('.felt .face').count()).toBe(0);
    await tap(page, 'Hint');
    expect(await remark(page)).toMatch(/^Hint: It is in .+, .+ or .+\.$/);
    expect(await remark(page)).toContain(game.bookName(card.book));

    const field = page.getByLabel('Book, chapter and verse');
    await field.fill('Mathew 5:3');
    await field.press('Enter');
    expect(await remark(page)).toBe('Did you mean Matthew 5:3?');
    expect(await faults(page)).toEqual([]);
    await field.fill(card.reference);
    await tap(page, 'Answer');
    await says(page, 'Right! Ana wins the card.');
    expect(await faults(page)).toEqual([]);
    await playOn(page);
    expect(await scores(page)).toEqual([23, 1]);
    await says(page, 'Bot 1 wins.');
  });

  test('has a clock that a reload does not start again', LONG, async () => {
    const { page } = await questioned();
    await page.getByRole('timer').waitFor();
    const shown = await page.evaluate<number>('Date.now()');
    await page.reload();
    await page.locator('.play').waitFor();
    // Thirty seconds after it was first shown, and no more time passes.
    await page.clock.setFixedTime(shown + 30_000);
    await says(page, 'You give no answer.');
    expect(await scores(page)).toEqual([1, 0]);
  });
});

test('Logos 66 is played to its end in Learning Mode and Scoring Mode, across two tabs', LONG, async () => {
  const page = await sitDown('logos-66');
  await tap(page, 'Remove Bot 3');
  await choose(page, 'Objectives B');
  for (const option of ['Learning Mode', 'Scoring Mode']) await page.getByLabel(option).check();
  await tap(page, 'Deal');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await playOn(page, '.in-hand.is-live');
  await hand(other).nth(10).waitFor();
  await other.close();
  await button(page, 'Lay down').tap({ force: true });
  expect(await remark(page)).toMatch(/^Your hand is \d cards? short of your objective\.$/);
  expect(await faults(page)).toEqual([]);

  await playOn(page, '.zone-piles .spot[aria-disabled=true]');
  await page.locator('.zone-piles [aria-disabled=true]').tap({ force: true });
  expect(await remark(page)).toContain('only on the first turn of a round');
  await playOn(page, '.quiz');
  expect(await faults(page)).toEqual([]);
  await playOn(page, '.card-fan.legal');
  expect(await faults(page)).toEqual([]);
  await playOn(page);

  const game = logos66(logos);
  const view = game.view(ending(game, { group: 'B', learning: true, scoring: true }, [1, GOOD]), null);
  expect(await scores(page)).toEqual(view.completed);
  expect(
    (await page.locator('.places small').allInnerTexts()).map((note) => Number(/(\d+) pt/.exec(note)![1])),
  ).toEqual(view.points);
});

test('Cut Your Heart is played to its end offline, with open hands and a heart set aside', LONG, async () => {
  const page = await openPage(PHONE);
  await unhurried(page);
  await seeded(page, SEED);
  await page.goto(`${server.url}cut-your-heart/index.html`);
  await waitUntilSaved(page);
  await page.context().setOffline(true);
  await page.locator('.menu a').first().tap();
  await seat(page, 2, 'Ben');
  await choose(page, 'Discussion: open hands');
  await page.getByLabel('Hearts to overcome').selectOption('4 hearts');
  await page.getByLabel('Misses cost a point').check();
  await tap(page, 'Deal');
  await says(page, 'Held by Ben');
  await page.locator('.in-hand img[src*=path]').nth(6).waitFor();
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Menu', 'Set this heart aside');
  await playOn(page, '.zone-list');
  expect(await faults(page)).toEqual([]);
  await playOn(page);

  const game = cutYourHeart(hearts);
  const start = (options: any) => game.play(game.start(options), { type: 'set-aside' });
  const state = ending({ ...game, start }, { mode: 'discussion', hearts: 4, missPenalty: true }, [1, 1, GOOD]);
  expect(await scores(page)).toEqual(game.result(state)!.scores);
});

test.each([
  ['bible-cards', 'Promise Books'],
  ['logos-66', undefined],
  ['cut-your-heart', undefined],
])('the first view of %s costs under 250 kB, its first deal included', async (deck, game) => {
  server.sent.length = 0;
  const page = await sitDown(deck, game);
  await tap(page, 'Deal');
  await page.locator('img.face:not([src*=path])').first().waitFor({ state: 'detached' });
  await page.evaluate('document.fonts.ready.then(() => true)');
  expect(await hand(page).count()).toBeGreaterThan(6);
  expect(server.sent.filter(({ status }) => status !== 200)).toEqual([]);
  const bytes = server.sent.reduce((sum, each) => sum + each.bytes, 0);
  expect(bytes).toBeLessThan(250_000);
});

test('a deck of too few cards says why it cannot play', () => {
  for (const name of ['index.html', 'play.html']) {
    expect(readFileSync(join(out, 'verse-cards', name), 'utf8')).toContain('needs 24 cards, and this deck has 12.');
  }
});
