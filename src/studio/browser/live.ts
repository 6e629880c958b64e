// A deck as the server now has it, and the ways to change it.
import type { Edit } from '../../deck/edit/types.js';
import { applyPatch } from '../patch.js';
import type { DeckView, Saved } from '../protocol.js';
import { addressOf, ask } from './api.js';

/** How long a save waits for the view that shows it. */
const PATIENCE_MS = 3000;

export class LiveDeck {
  view: DeckView | undefined;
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
      this.events.onmessage = ({ data }) => {
        this.view = applyPatch(this.view, JSON.parse(data)) as DeckView;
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
  edit(label: string, edits: readonly Edit[]): Promise<Saved> {
    return this.post('edit', { label, edits, version: this.view?.version });
  }

  go(direction: 'undo' | 'redo'): Promise<Saved> {
    return this.post(direction, {});
  }

  private post(route: string, body: object): Promise<Saved> {
    const done = this.queue.then(async () => {
      const saved = await ask<Saved>(addressOf(this.id, route), body);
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
