// A deck as the server now has it, and the ways to change it.

import { applyPatch } from '../patch.js';
import type { CardView, DeckView, Direction, FormEdit, Reply, SaveReply, StepView } from '../protocol.js';
import { type KindParts, partsOf } from './kind-parts.js';
import { followEntries } from './unsaved/store.js';
import { successorsOf } from './unsaved/successors.js';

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
  /** The saves that have been sent and not yet answered, by what they ask. */
  private readonly underWay = new Map<string, Promise<SaveReply>>();
  /** For a version that this page itself has replaced while more saves waited, the one that it made. */
  private readonly ownVersions = new Map<unknown, string | undefined>();
  private readonly ownSteps = new Set<string | undefined>();
  /** For a card whose id has changed, with its reference say, the id that it first had. */
  private readonly origins = new Map<string, string>();

  constructor(readonly id: string) {}

  /** Returns the way to stop. */
  follow(onChange: () => void): () => void {
    // A browser has only six connections to one server, so a tab that is out of sight gives up its own.
    const connect = (): void => {
      this.events?.close();
      if (document.hidden && this.view) return;
      this.events = new EventSource(addressOf(this.id, 'events'));
      this.events.onmessage = async ({ data }) => {
        const view = applyPatch(this.view, JSON.parse(data)) as DeckView;
        this.show(view);
        this.parts = await partsOf(view.deck?.kind);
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

  /** The same for a card before and after a change of its id. */
  originOf(id: string): string {
    return this.origins.get(id) ?? id;
  }

  /** The card that has this id, or had it. */
  cardOnceCalled(id: string | undefined): CardView | undefined {
    const cards = this.view?.cards ?? [];
    if (id === undefined) return undefined;
    return cards.find((card) => card.id === id) ?? cards.find((card) => this.originOf(card.id) === this.originOf(id));
  }

  /**
   * The edits rest on the deck that is in view now, so they are refused if anything else has changed the files.
   * The same edits, asked for again before the answer, are a double click and are made once.
   */
  edit(label: string, edits: readonly FormEdit[]): Promise<SaveReply> {
    const seen = this.view?.version;
    return this.once(JSON.stringify(edits), async () => {
      const saved = await this.post('edit', { label, edits, version: this.ownVersions.get(seen) ?? seen });
      if (saved.ok) this.ownVersions.set(seen, saved.version);
      return saved;
    });
  }

  /** A save that has a route of its own. */
  saveBy(route: string, body: object): Promise<SaveReply> {
    return this.once(route + JSON.stringify(body), () => this.post(route, body));
  }

  /** What Undo or Redo would take: this page's own last step, before any of another tab's. */
  nextStep(direction: Direction): StepView | undefined {
    const steps = this.view?.[direction] ?? [];
    return steps.findLast(({ id }) => this.ownSteps.has(id)) ?? steps.at(-1);
  }

  /** Takes the step of this id, or else the next. Undefined if there is none. */
  async go(direction: Direction, id?: string): Promise<(SaveReply & { label: string }) | undefined> {
    let step: StepView | undefined;
    const take = async (): Promise<SaveReply> => {
      step = id === undefined ? this.nextStep(direction) : this.view?.[direction].find((each) => each.id === id);
      return step ? this.post(direction, { step: step.id }) : { ok: false, problems: [] };
    };
    const reply = await this.inTurn(take);
    // One that is refused must not stand in the way of this page's others.
    if (reply.ok) this.ownSteps.add(step?.id);
    else this.ownSteps.delete(step?.id);
    return step && { ...reply, label: step.label };
  }

  private show(view: DeckView): void {
    const successors = successorsOf(this.view?.cards ?? [], view.cards);
    for (const [old, card] of successors) this.origins.set(card.id, this.originOf(old.id));
    followEntries(this.id, successors, this.view, view);
    this.view = view;
  }

  private once(request: string, save: () => Promise<SaveReply>): Promise<SaveReply> {
    const done =
      this.underWay.get(request) ??
      this.inTurn(save).finally(() => {
        this.underWay.delete(request);
        if (this.underWay.size === 0) this.ownVersions.clear();
      });
    this.underWay.set(request, done);
    return done;
  }

  private inTurn(save: () => Promise<SaveReply>): Promise<SaveReply> {
    const done = this.queue.then(save);
    this.queue = done;
    return done;
  }

  private async post(route: string, body: object): Promise<SaveReply> {
    const saved = await ask<SaveReply>(addressOf(this.id, route), body);
    if (saved.step) this.ownSteps.add(saved.step);
    await new Promise<void>((resolve) => {
      this.onView = () => (this.view?.serial ?? 0) >= (saved.serial ?? 0) && resolve();
      this.onView();
      setTimeout(resolve, PATIENCE_MS);
    });
    return saved;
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
