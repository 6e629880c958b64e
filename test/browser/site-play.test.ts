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
const EASY = 0.3;
const LONG = { timeout: 400_000 };

const deckOf = (id: string): any => loadDeck(bundledPath('content', id)).loaded!.deck;
const [bible, logos, hearts] = ['bible-cards', 'logos-66', 'cut-your-heart'].map(deckOf);

let out: string;
let server: Awaited<ReturnType<typeof host>>;
beforeAll(async () => {
  ({ out, server } = await publish(bundledPath('content')));
}, LONG.timeout);

async function sitDown(deck: string, game?: string, viewport = PHONE.viewport) {
  const page = await openOnline();
  await page.setViewportSize(viewport);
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

/** From here the bots move only when they are hurried. */
const stopClock = async (page: Page) => page.clock.pauseAt((await page.evaluate<number>('Date.now()')) + 600_000);

/** Touches the place where a button was, once `meanwhile` has taken it away. */
async function tapTooLate(page: Page, name: string | RegExp, meanwhile: () => Promise<unknown>) {
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  await meanwhile();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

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
    await stopClock(page);

    while (!game.result(state)) {
      const player = game.toMove(state);
      if (player !== 0) {
        state = game.play(state, game.bot(game.view(state, player), { skill: EASY, seed: SEED }));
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
    await says(page, 'That was the last book.');
    expect(await page.locator('.felt .face').count()).toBe(5);
    await tabTo(/^Continue$/);
    await press('Enter');
    await page.locator('.winner').waitFor();
    await page.clock.resume();
    expect(await scores(page)).toEqual(game.result(state)!.scores);
    expect(await faults(page)).toEqual([]);
  });

  test('teaches, refuses, hints, tells what the bots did, and takes a double tap once', LONG, async () => {
    const page = await sitDown('bible-cards', 'Promise Books');
    await page.getByLabel('Two teams').check();
    await tap(page, 'Deal');
    await says(page, 'Any Promise card beats all the rest');
    const names = await hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel!));
    const worth = names.map((name) => Number(name.split(' ')[1]) + (name.startsWith('Promise') ? 100 : 0));
    expect(worth).toEqual(worth.toSorted((a, b) => b - a));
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
      const move = game.bot(game.view(state, bot), { skill: EASY, seed: SEED });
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
  // The list of hands opens at Ana's, so its place is a secret too.
  const scrolled = () => page.locator('.felt').evaluate((felt) => felt.scrollTop);
  expect(await page.locator('.ladder [aria-current=true] b').innerText()).toBe(
    game.evaluate(game.view(state, 0).hand).name,
  );
  expect(await scrolled()).toBeGreaterThan(0);
  await tapTooLate(page, /^Exchange \d/, () => tap(page, /^Exchange \d/));
  await says(page, 'Pass the phone to <b>Ben.');
  expect([await scrolled(), await page.locator('.ladder [aria-current=true]').count()]).toEqual([0, 0]);
  await tap(page, 'The game so far');
  expect(await shown([...ana, ...ben])).toEqual([]);
  await tap(page, 'Close', 'I am <b>Ben');
  expect(await shown([...ana, ...ben])).toEqual(ben);

  await playOn(page, '.card-fan');
  expect(await page.locator('.prompt').innerText()).toMatch(/ wins round 1\.\s+.+ beats /);
  expect(await faults(page)).toEqual([]);
  await playOn(page);
  expect(await scores(page)).toEqual(game.result(ending(game, {}, [1, 1, EASY]))!.scores);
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
    const state = game.start({ players: 2, seed: SEED, teams: options.includes('Teams') });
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
    expect(await page.locator('.prompt').innerText()).toMatch(/^Right!\s+You answer .+ You win the card, /);
    expect(await faults(page)).toEqual([]);
    await playOn(page);
    expect(await scores(page)).toEqual([23, 1]);
    await says(page, 'Bot 1 wins.');
  });

  test('takes a tap on one of the books of a hint as the answer', LONG, async () => {
    const { page, card } = await questioned(['Teams', 'No clock']);
    await says(page, 'Card 1 of 40');
    await tap(page, 'Hint');
    expect(await page.locator('.options button').count()).toBe(3);
    await tap(page, game.bookName(card.book));
    expect(await scores(page)).toEqual([0, 1]);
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

  test('keeps the screen awake while its clock runs, and no longer', LONG, async () => {
    const { page, card } = await questioned();
    await page.addInitScript(`window.locks = 0;
      Object.defineProperty(navigator, 'wakeLock', {
        value: { request: async () => (locks++, { release: () => locks-- }) },
      });`);
    await page.reload();
    const locks = () => expect.poll(() => page.evaluate('locks'), { timeout: 20_000 });
    await locks().toBe(1);
    await page.locator('.play input').fill(card.reference);
    await tap(page, 'Answer');
    await says(page, 'Right!');
    await locks().toBe(0);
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
  const view = game.view(ending(game, { group: 'B', learning: true, scoring: true }, [1, EASY]), null);
  expect(await scores(page)).toEqual(view.completed);
  expect(
    (await page.locator('.places small').allInnerTexts()).map((note) => Number(/(\d+) pt/.exec(note)![1])),
  ).toEqual(view.points);
});

test('Logos 66 says what is missing, ticks what to keep, and adds from under the hand', LONG, async () => {
  const page = await sitDown('logos-66');
  await tap(page, 'Deal');
  await says(page, 'Missing: Hebrews or 2 Peter');
  const ticked = page.locator('.in-hand [aria-description^=Ticked]');
  const kept = await ticked.evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  expect(kept).toEqual(['Matthew', 'Matthew', 'Mark', 'Mark', 'James', '1 Peter']);

  // With nothing to lay down, a second choice is a change of mind.
  await tap(page, 'Draw');
  for (const name of ['Romans', 'James']) await button(page, name).press('Space');
  await tap(page, 'Discard');
  expect(await news(page)).toContain('You discard James.');

  await playOn(page, '.card-fan.legal');
  const held = await hand(page).count();
  await tap(page, 'Add');
  for (const choice = page.locator('dialog .hinted'); await choice.count(); ) await choice.tap();
  expect(await hand(page).count()).toBe(held - 1);
  expect(await news(page)).toMatch(/You add .+ to combination\s\d\./);
});

test.each([
  ['logos-66', /draws (?!a card|\d)|gives .+ takes/],
  ['cut-your-heart', /(draws|discards) (?!a card|\d+ cards|the Sun)/],
])('%s tells no secret between turns, on the table, in the news or in the log', LONG, async (deck, secret) => {
  const page = await sitDown(deck);
  await seat(page, 2, 'Ben');
  await tap(page, 'Deal');
  const curtain = '.actions + .hidden-hand';
  for (let turns = 0; turns < 12; turns++) {
    await playOn(page, curtain);
    expect(await page.locator('.in-hand, .card-fan:has(.to-come), .card-fan.is-good').count()).toBe(0);
    expect(await news(page)).not.toMatch(secret);
    expect(await exposed(page)).not.toMatch(/\bYou\b/);
    await playOn(page, '.in-hand');
  }
  await playOn(page, curtain);
  await tap(page, 'The game so far');
  const log = await page.locator('.moves').innerText();
  expect(log).toContain('Ben draws a card.');
  expect(log).not.toMatch(secret);
  expect(log).not.toMatch(/\bYou\b/);
});

test.each([
  ['a phone', PHONE.viewport],
  ['a phone on its side', { width: 740, height: 360 }],
  ['a laptop', { width: 1280, height: 800 }],
])('on %s, a turn needs no scrolling, and a late Skip misses Continue', LONG, async (_, viewport) => {
  const page = await sitDown('cut-your-heart', undefined, viewport);
  await tap(page, 'Deal');
  await stopClock(page);
  for (const part of ['.places', '.zone-lead h2', '.news', '.prompt', '.tray .actions']) {
    const { y, height } = (await page.locator(part).boundingBox())!;
    expect([y >= 0, y + height <= viewport.height], part).toEqual([true, true]);
  }

  // The sword that a redraw brings is at the other end of the hand.
  await hand(page).last().tap();
  await tap(page, 'Redraw');
  expect((await page.locator('.in-hand .is-new').boundingBox())!.x).toBeGreaterThanOrEqual(0);

  await tap(page, 'Pass');
  await tapTooLate(page, 'Skip', () => tap(page, 'Skip'));
  expect(await page.locator('.prompt b').innerText()).toBe('Sloth is defeated.');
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
  const state = ending({ ...game, start }, { mode: 'discussion', hearts: 4, missPenalty: true }, [1, 1, EASY]);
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
