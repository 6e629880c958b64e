import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { button, doubleTap, faults, openOnline, publish, says, tap } from './site-phone.js';

const { server } = await publish(bundledPath('content', 'bible-cards'));
const CLOCK = `${server.url}bible-cards/clock.html`;

/** Notes what the page asks of the phone. Sound is Chromium's own, but waits for a tap, as an iPhone's does. */
const PHONE = `
  delete Navigator.prototype.serviceWorker;
  window.asked = { locks: [], chimes: [], buzzes: 0, persist: 0 };
  const give = (name, value) => Object.defineProperty(navigator, name, { value });
  give('audioSession', { type: 'auto' });
  give('vibrate', () => asked.buzzes++);
  give('wakeLock', {
    async request() {
      const lock = { held: true, release: () => { lock.held = false; } };
      asked.locks.push(lock);
      return lock;
    },
  });
  navigator.storage.persist = async () => ++asked.persist < 0 || 'persists' in sessionStorage;
  let isTapped = false;
  addEventListener('click', () => { isTapped = true; }, true);
  window.AudioContext = class extends AudioContext {
    get state() { return isTapped ? super.state : 'suspended'; }
    async resume() { await super.resume(); if (isTapped) this.dispatchEvent(new Event('statechange')); }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start(at) { asked.chimes.push(this.noted = [Math.round(at - this.context.currentTime), navigator.audioSession.type]); }
    stop(at) { if (!at) asked.chimes = asked.chimes.filter((each) => each !== this.noted); }
  };
  window.show = (isShown) => {
    Object.defineProperty(document, 'hidden', { value: !isShown, configurable: true });
    if (!isShown) for (const lock of asked.locks) lock.held = false;
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };`;

async function open(script = '') {
  const page = await openOnline();
  const at = (seconds: number) => page.clock.setFixedTime(1_800_000_000_000 + seconds * 1000);
  const shows = (seconds: number) => page.getByRole('timer').getByText(String(seconds), { exact: true }).waitFor();
  await at(0);
  await page.addInitScript(`{${PHONE}${script}}`);
  await page.goto(CLOCK);
  return { page, at, shows };
}

function expectOn(page: Page, expression: string) {
  return expect.poll(() => page.evaluate(expression), { timeout: 20_000 });
}

test('the clock counts 30 seconds through a pause and a reload, and one tap starts the next turn', async () => {
  const { page, at, shows } = await open();
  await doubleTap(page, 'Start');
  await tap(page, 'One more for side 2');
  await at(10);
  await page.reload();
  await shows(20);
  await tap(page, 'Pause');
  await at(100);
  await tap(page, 'Carry on');
  await at(119);
  await shows(1);
  await at(120);
  await says(page, 'Time is up');
  await expectOn(page, 'asked.buzzes').toBe(1);
  expect(await faults(page)).toEqual([]);
  // Once the time is up, while it runs, and while it is paused.
  for (const [index, before] of [[], [], ['Pause']].entries()) {
    await tap(page, ...before, 'Next turn');
    await shows(30);
    await at(125 + 5 * index);
    await shows(25);
  }
  await tap(page, 'One more for side 1', 'Undo: One more for side 1');
  await shows(25);
  await tap(page, 'Next turn', 'Undo: Next turn', 'Reset', 'Undo: Reset');
  await shows(25);
  await tap(page, 'Reset');
  await button(page, 'Start').waitFor();
  expect(await page.locator('output').allInnerTexts()).toEqual(['0', '1']);
});

test('the chime is set ahead, past the mute switch, and is kept through a reload and a hidden tab', async () => {
  const { page, at } = await open();
  const expectChimes = (...seconds) =>
    expectOn(page, 'asked.chimes').toEqual(seconds.map((each) => [each, 'playback']));
  const expectLocks = (count) => expectOn(page, 'asked.locks.filter(({ held }) => held).length').toBe(count);
  await tap(page, 'Start');
  await expectChimes(30);
  await expectLocks(1);
  await page.evaluate('show(false)');
  await expectChimes(30);
  await at(8);
  await page.evaluate('show(true)');
  await expectChimes(22);
  await expectLocks(1);

  await page.reload();
  await expectLocks(1);
  await page.getByText('Tap for sound').tap();
  await expectChimes(22);
  await tap(page, 'Pause');
  await expectChimes();
  await expectLocks(0);
  await expectOn(page, 'navigator.audioSession.type').toBe('auto');

  // A phone that has slept through the end is quiet when it wakes.
  await tap(page, 'Next turn');
  await page.evaluate('show(false)');
  await at(200);
  await page.evaluate('show(true)');
  await says(page, 'Time is up');
  await expectChimes();
  await expectLocks(0);
  expect(await page.evaluate('asked.buzzes')).toBe(0);
});

test("the release's save opens, and a clock that was put back costs no score", async () => {
  const { page, at, shows } = await open();
  const saved = JSON.stringify({ endsAt: 1_800_000_012_000, left: 30_000, scores: [3, 4] });
  await page.evaluate(`localStorage.setItem(Object.keys(localStorage)[0], '${saved}')`);
  await page.reload();
  await shows(12);
  await at(-3600);
  await page.reload();
  expect(await page.locator('output').allInnerTexts()).toEqual(['3', '4']);
});

const safari = (standalone) => `give('standalone', ${standalone});`;

test("storage is asked to last at the first tap, and Safari's player is told of the Home Screen once", async () => {
  const { page } = await open(safari(false));
  const note = page.getByRole('note').filter({ hasText: 'Add to Home Screen' });
  expect([await page.evaluate('asked.persist'), await note.count()]).toEqual([0, 0]);
  await tap(page, 'One more for side 1', 'One more for side 1');
  await note.waitFor();
  expect(await page.evaluate('asked.persist')).toBe(1);
  expect(await faults(page)).toEqual([]);
  await tap(page, 'Got it');
  await page.reload();
  await tap(page, 'Start');
  expect([await page.evaluate('asked.persist'), await note.count()]).toEqual([1, 0]);
});

test.each([
  ['another browser', ''],
  ['the Home Screen', safari(true)],
  ['storage that lasts', `${safari(false)} sessionStorage.persists = 1;`],
])('nothing is suggested with %s', async (_, script) => {
  const { page } = await open(script);
  await tap(page, 'Start');
  expect([await page.evaluate('asked.persist'), await page.getByRole('note').count()]).toEqual([1, 0]);
});
