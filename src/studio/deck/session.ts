// One deck while the studio is open: it follows the files, and tells the pages what has changed.

import { setTimeout as sleep } from 'node:timers/promises';
import { type LoadResult, loadDeck } from '../../deck/index.js';
import type { Frame } from '../../layout/frame.js';
import { takeSnapshot } from '../../pipeline/editing/deck-files.js';
import { type EditResult, editDeck } from '../../pipeline/editing/edit.js';
import { diff, type Patch } from '../patch.js';
import { type DeckView, type EditRequest, faceName, type Saved } from '../protocol.js';
import type { Sketchbook } from '../sketch.js';
import { blame } from './blame.js';
import { type Design, designOf } from './design.js';
import { type Direction, History } from './history.js';
import { Proof, type ProofCard } from './proof.js';
import { inOwnNumbers } from './scripture.js';
import { problemOf, type Reading, type Showing, showingOf } from './showing.js';
import { sketch } from './sketcher.js';
import { Watcher } from './watch.js';

/** How many cards are checked at a go: about a screenful, and a few milliseconds. */
const BATCH = 16;
/** The rest of the deck waits this long, so that the page gets its drawings first. */
const REST_MS = 200;

export class Session {
  /** Of the pictures that have been drawn, by hash. */
  readonly pictureFiles = new Map<string, string>();
  private readonly history: History;
  private readonly watcher: Watcher;
  private readonly listeners = new Set<(patch: Patch) => void>();
  /** The ids of the cards that were last drawn, which are the first to be checked. */
  private readonly watched = new Set<string>();
  private queue: Promise<unknown>;
  private stamp: string | undefined;
  private content: (LoadResult & { readonly stamp: string }) | undefined;
  private design: Design | undefined;
  private reading: Reading | undefined;
  /** What was shown before the present reading. */
  private earlier: Showing | undefined;
  private showing: Showing | undefined;
  private view: DeckView | undefined;
  private isClosed = false;

  constructor(readonly folder: string) {
    this.history = new History(folder);
    this.watcher = new Watcher(
      folder,
      () => this.refreshUnasked(),
      (cause) => this.reportFault(cause),
    );
    this.queue = this.watcher.ready;
  }

  /** That of the deck in view. */
  get proof(): Proof | undefined {
    return this.showing?.proof;
  }

  /** Reads the files again if they have changed. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  /** The first patch is the whole view. Returns the way to stop. */
  listen(listener: (patch: Patch) => void): () => void {
    listener({ value: this.view });
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Those of the named faces that are in view, or were a moment ago. */
  faces(names: readonly string[]): Sketchbook {
    const wanted = new Set(names);
    const looks = new Set(names.map((name) => name.split('-')[1]));
    const frames = new Map<string, Frame>();
    for (const showing of [this.showing, this.earlier]) {
      for (const { view, paint } of showing?.cards.filter((card) => looks.has(card.view.look)) ?? []) {
        this.watch(view.id);
        for (const side of ['front', 'back'] as const) {
          const name = faceName(showing?.view.style, view, side);
          if (paint && wanted.delete(name)) frames.set(name, paint(side));
        }
      }
    }
    return sketch(frames, this.pictureFiles);
  }

  edit({ edits, version, label }: EditRequest): Promise<Saved> {
    return this.save(async () => {
      const result = await editDeck(this.folder, inOwnNumbers(this.proof?.loaded, edits), { version });
      this.history.record(label, result.changes);
      return result;
    });
  }

  go(direction: Direction): Promise<Saved> {
    return this.save(() => this.history.go(direction));
  }

  /** Waits for a save that is under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue;
    await this.watcher.close();
  }

  private save(change: () => Promise<EditResult | undefined>): Promise<Saved> {
    return this.inTurn(async () => {
      const { ok = true, diagnostics = [] } = (await change()) ?? {};
      await this.read();
      this.publish();
      return { ok, problems: diagnostics.map((each) => problemOf(each, this.folder)), serial: this.view?.serial };
    });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private refreshUnasked(): void {
    if (this.listeners.size > 0) this.refresh().catch((cause) => this.reportFault(cause));
  }

  private async read(): Promise<void> {
    if (this.isClosed) return;
    const { folder } = this;
    const stamps = this.watcher.stamps();
    // Before the deck is loaded, so that an edit can never rest on a newer file than the page has seen.
    const { version } = takeSnapshot(folder);
    const whole = [version, ...Object.values(stamps)].join('\n');
    if (whole === this.stamp) return;

    const contentStamp = version + stamps.content;
    if (contentStamp !== this.content?.stamp) this.content = { ...loadDeck(folder), stamp: contentStamp };
    const { loaded, diagnostics } = this.content;
    const design = loaded && designOf(loaded, stamps, this.design);
    const found = [...diagnostics, ...(design?.diagnostics ?? [])];
    const last = this.reading?.proof ?? this.proof;
    const proof = loaded && design?.template && new Proof(loaded, design, design.template, last);
    if (proof) await this.checkFirst(proof, last);
    this.design = design ?? this.design;
    this.reading = { folder, version, proof, ...(proof ? blame(proof, found) : { findings: found, broken: [] }) };
    this.earlier = this.showing;
    this.publish();
    this.stamp = whole;
    if (proof) this.checkRest(proof).catch((cause) => this.reportFault(cause));
  }

  private async checkFirst(proof: Proof, last: Proof | undefined): Promise<void> {
    const troubled = new Set(this.view?.problems.map(({ card }) => card));
    const urgency = (card: ProofCard): number =>
      troubled.has(card.id) ? 3 : 2 * Number(!last?.has(card)) + Number(this.watched.has(card.id));
    const cards = proof.unchecked().map((card) => ({ card, urgency: urgency(card) }));
    const first = cards.sort((a, b) => b.urgency - a.urgency).slice(0, BATCH + Math.min(troubled.size, 4 * BATCH));
    await proof.check(first.map(({ card }) => card));
  }

  private async checkRest(proof: Proof): Promise<void> {
    const cards = proof.unchecked();
    const isWanted = (): boolean => this.reading?.proof === proof && !this.isClosed;
    for (let start = 0; start < cards.length; start += BATCH) {
      await sleep(start === 0 ? REST_MS : 0);
      if (!isWanted()) return;
      await proof.check(cards.slice(start, start + BATCH));
    }
    if (cards.length > 0 && isWanted()) this.publish();
  }

  private watch(id: string): void {
    this.watched.delete(id);
    this.watched.add(id);
    for (const oldest of this.watched) if (this.watched.size > BATCH) this.watched.delete(oldest);
  }

  private publish(): void {
    if (!this.reading) return;
    this.showing = showingOf(this.reading, this.earlier);
    const checking = !!this.reading.proof?.unchecked().length;
    this.send({ ...this.showing.view, ...this.history.labels(), checking });
  }

  /** Nobody has asked for the work that failed, so the pages are told as if it were a file's problem. */
  private reportFault(cause: unknown): void {
    if (!this.view) return;
    const hint = 'Save the file again. If this comes back, it is a fault in versedeck: please report it.';
    const problem = { severity: 'error', code: 'fault', message: String(cause), hint, place: 'the studio' } as const;
    this.send({ ...this.view, problems: [problem], held: true, checking: false });
  }

  private send(next: Omit<DeckView, 'serial'>): void {
    const view = { ...next, serial: (this.view?.serial ?? 0) + 1 };
    const patch = diff(this.view, view) as Patch;
    this.view = view;
    for (const listener of this.listeners) listener(patch);
  }
}
