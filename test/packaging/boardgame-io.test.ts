// boardgame.io brings some 160 packages, so this test installs it, and the project does not depend on it.
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { scratch } from '../support/scratch.js';

const app = scratch({ 'package.json': '{ "private": true }' });
const load = createRequire(join(app, 'package.json'));

beforeAll(() => {
  cpSync(bundledPath('examples', 'boardgame-io'), app, { recursive: true });
  const [install] = /npm install \S+/.exec(readFileSync(join(app, 'server.cjs'), 'utf8'))!;
  execSync(`${install} --ignore-scripts --no-audit --no-fund --prefix .`, { cwd: app });
  symlinkSync(bundledPath(), join(app, 'node_modules', 'versedeck'), 'junction');
});

/** A client for each seat and one for a spectator, with the cards dealt. */
async function sitDown(factory: string, deck: string, numPlayers: number, from = 'versedeck/rules') {
  const rules = load(from)[factory](load('versedeck/data')[deck]);
  const game = load('./game.cjs').boardgameOf(factory, rules);
  const multiplayer = load('boardgame.io/multiplayer').Local();
  const clients = [...Array.from({ length: numPlayers }, (_, seat) => `${seat}`), undefined].map((playerID) =>
    load('boardgame.io/client').Client({ game, numPlayers, multiplayer, playerID, debug: false }),
  );
  for (const client of clients) client.start();
  const send = async (seat: number, name: string, move?: unknown) => {
    clients[seat].moves[name](move);
    await new Promise((resolve) => setImmediate(resolve));
  };
  await send(0, 'start');
  const shownTo = (seat: number) => clients.at(seat).getState().G;
  return { rules, clients, send, shownTo };
}

describe.each([
  ['spokenWord', 'bibleCardsDeck', 2],
  ['promiseBooks', 'bibleCardsDeck', 3],
  ['promiseHands', 'bibleCardsDeck', 2],
  ['logos66', 'logos66Deck', 2],
  ['cutYourHeart', 'cutYourHeartDeck', 2],
])('%s behind boardgame.io', (factory, deck, players) => {
  it('is played to its end from what each client is sent', async () => {
    const { rules, clients, send, shownTo } = await sitDown(factory, deck, players);
    for (let moves = 0; !shownTo(-1).view.result && moves < 5000; moves++) {
      const { toMove } = shownTo(-1).view;
      await send(toMove, 'play', rules.bot(shownTo(toMove).view));
    }
    const { result } = shownTo(-1).view;
    expect(result.scores).toHaveLength(players);
    for (const client of clients) expect(client.getState().ctx.gameover).toEqual(result);
  });

  it('refuses a move out of turn, a bad move and a second deal', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { send, shownTo } = await sitDown(factory, deck, players);
    const before = shownTo(0);
    await send(1, 'play', before.legalMoves[0]);
    await send(0, 'play', { type: 'win' });
    await send(1, 'start');
    expect(shownTo(0)).toEqual(before);
    expect(logged.mock.calls.filter((call) => call.join().includes('invalid move'))).toHaveLength(3);
    logged.mockRestore();
    await send(0, 'play', before.legalMoves[0]);
    expect(shownTo(0)).not.toEqual(before);
  });
});

it('refuses a bad move in a game from an exported package too', async () => {
  await load('versedeck').exportDecks(undefined, { deck: 'logos-66', faces: false, out: join(app, 'decks') });
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { send } = await sitDown('logos66', 'logos66Deck', 2, './decks/index.cjs');
  await send(0, 'play', { type: 'win' });
  expect(logged.mock.calls.join()).toContain('invalid move');
  logged.mockRestore();
});

it("sends no client another's cards: not in its state, its log or the match's first state", async () => {
  const { clients, send, shownTo } = await sitDown('promiseHands', 'bibleCardsDeck', 2);
  const gave = shownTo(0).view.hand;
  await send(0, 'play', { type: 'exchange', cards: gave });
  const secrets = [...gave, ...shownTo(0).view.hand];
  const known = (client) => {
    const received = JSON.stringify([client.getState(), client.log, client.getInitialState()]);
    return secrets.filter((card) => received.includes(`"${card}"`));
  };
  expect(clients.map(known)).toEqual([secrets, [], []]);
  expect(shownTo(-1)).toMatchObject({ view: { player: null, hand: [] }, legalMoves: [] });
});

it('has a server, which refuses options that the game lacks, and on which the client plays to the end', async () => {
  const server = spawn(process.execPath, ['server.cjs', '0'], { cwd: app, env: { ...process.env, NODE_ENV: '' } });
  try {
    const [port] = /\d+/.exec(`${await once(server.stdout, 'data')}`)!;
    const create = (setupData: object) =>
      fetch(`http://localhost:${port}/games/logos-66/create`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ numPlayers: 3, setupData }),
      });
    expect(await (await create({ group: 'B' })).json()).toHaveProperty('matchID');
    expect(await (await create({ group: 'C' })).text()).toBe('"group" must be one of A, B, not "C".');
    const story = execFileSync(process.execPath, ['client.cjs', port], { cwd: app, encoding: 'utf8', timeout: 60_000 });
    expect(story).toMatch(/^Round 1 is dealt\. Anna starts\.\n.*Round 10 is dealt.*\n(Anna|Ben) wins\.\n$/s);
  } finally {
    server.kill();
  }
});
