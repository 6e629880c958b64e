// A studio on this machine's loopback address, and a stand-in for its page.
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import { type StudioOptions, studio } from '../../src/studio/index.js';
import { applyPatch } from '../../src/studio/patch.js';
import { type DeckView, faceName } from '../../src/studio/protocol.js';

export async function serve(dir: string | undefined, options: StudioOptions = {}) {
  const running = await studio(dir, { port: 0, ...options });
  onTestFinished(running.close);
  return running;
}

export function readDeckFile(folder: string, name: string) {
  return parse(readFileSync(join(folder, name), 'utf8'));
}

/** As a person would in a text editor. */
export function retype(folder: string, name: string, old: string | RegExp, typed: string) {
  const text = readFileSync(join(folder, name), 'utf8');
  if (text.replace(old, typed) === text) throw new Error(`${name} has no ${old}`);
  writeFileSync(join(folder, name), text.replace(old, typed));
}

export async function follow(url: string, deck: string) {
  const base = `${url}decks/${encodeURIComponent(deck)}/`;
  const client = {
    view: undefined as unknown as DeckView,
    /** The length of each message so far. */
    sizes: [] as number[],
    get: (route: string) => fetch(base + route),
    json: async (route: string): Promise<any> => (await client.get(route)).json(),
    /** The sketchbook of one face, and the key of its drawing. */
    async face(index: number, side: string) {
      const name = faceName(client.view.deckHash, client.view.cards[index]!, side);
      const { book } = await client.json(`faces?names=${name}`);
      return { book, key: book.faces[name] };
    },
    async post(route: string, body: object = {}): Promise<any> {
      const headers = { 'Content-Type': 'application/json' };
      const reply: any = await (
        await fetch(base + route, { method: 'POST', headers, body: JSON.stringify(body) })
      ).json();
      await client.until(({ serial }) => serial >= (reply.serial ?? 0));
      return reply;
    },
    edit: (edit: object, version?: string) =>
      client.post('edit', { edits: [edit], label: 'A test', version: version ?? client.view.version }),
    until: (isSo: (view: DeckView) => unknown) =>
      vi.waitUntil(() => client.view && isSo(client.view) && client.view, { timeout: 60_000, interval: 5 }),
    /** Makes a change on disk, and gives the view once all of it has been checked. */
    async after(change: () => void) {
      const { serial } = await client.until(({ checking }) => !checking);
      change();
      return client.until((view) => view.serial > serial && !view.checking);
    },
  };
  const request = get(`${base}events`, (response) => {
    const lines = createInterface(response).on('error', () => undefined);
    lines.on('line', (line) => {
      if (!line.startsWith('data: ')) return;
      client.sizes.push(line.length);
      client.view = applyPatch(client.view, JSON.parse(line.slice(6))) as DeckView;
    });
  });
  onTestFinished(() => void request.destroy());
  await client.until(({ checking }) => !checking);
  return client;
}
