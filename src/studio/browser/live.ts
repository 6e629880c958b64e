// A deck as the server now has it, and the ways to change it.

import { applyPatch } from '../patch.js';
import type { DeckView, FormEdit, Reply, SaveReply } from '../protocol.js';
import { type KindParts, partsOf } from './kind-parts.js';

/** How long a save waits for the view that shows it. */
const PATIENCE_MS = 3000;

export class LiveDeck {
  view: DeckView | undefined;
  /** Those of the kind in view. */
  parts: KindParts = {};
  isCutOff = false;
  private events: EventSource | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private onView: (() => void) | undefined;

  constructor(readonly id: string) {}

  /** Returns the way to stop. */
  follow(onChange: () => void): () => void {
    // A browser has only six connections to one server, so a tab that is out of sight gives up its own.
    const connect = (): void => {
      this.events?.close();
      if (document.hidden && this.view) return;
      this.events = new EventSource(addressOf(this.id, 'events'));
      this.events.onmessage = async ({ data }) => {
        this.view = applyPatch(this.view, JSON.parse(data)) as DeckView;
        this.parts = await partsOf(this.view.deck?.kind);
        this.isCutOff = false;
        onChange();
        this.onView?.();
      };
      this.events.onerror = () => {
        this.isCutOff = true;
        onChange();
      };
    };
    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      this.events?.close();
    };
  }

  /** The edits rest on the deck that is in view now, so they are refused if the files have moved on. */
  edit(label: string, edits: readonly FormEdit[]): Promise<SaveReply> {
    return this.post('edit', { label, edits, version: this.view?.version });
  }

  go(direction: 'undo' | 'redo'): Promise<SaveReply> {
    return this.post(direction, {});
  }

  private post(route: string, body: object): Promise<SaveReply> {
    const done = this.queue.then(async () => {
      const saved = await ask<SaveReply>(addressOf(this.id, route), body);
      await new Promise<void>((resolve) => {
        this.onView = () => (this.view?.serial ?? 0) >= (saved.serial ?? 0) && resolve();
        this.onView();
        setTimeout(resolve, PATIENCE_MS);
      });
      return saved;
    });
    this.queue = done;
    return done;
  }
}

export const UNREACHABLE: Reply = {
  ok: false,
  problems: [
    {
      code: 'unreachable',
      message: 'The studio has stopped.',
      hint: 'Start it again with `versedeck studio`, then try once more.',
    },
  ],
};

export function addressOf(deck: string, route: string, query: Readonly<Record<string, string>> = {}): string {
  return `/decks/${encodeURIComponent(deck)}/${route}?${new URLSearchParams(query)}`;
}

/** Never rejects: a failure is a reply with problems. With a body, it is a POST. */
export async function ask<Answer extends Reply>(address: string, body?: object): Promise<Answer> {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  try {
    return await (await fetch(address, body && post)).json();
  } catch {
    return UNREACHABLE as Answer;
  }
}
