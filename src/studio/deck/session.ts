// One deck while the studio is open: it follows the files, and tells the pages what has changed.

import { setTimeout as sleep } from 'node:timers/promises';
import { Recent } from '../../core/recent.js';
import type { Edit } from '../../deck/edit/types.js';
import { loadDeck } from '../../deck/load.js';
import type { Frame } from '../../layout/frame.js';
import { takeSnapshot } from '../../pipeline/editing/deck-files.js';
import { type EditResult, type Planner, type Trial, tryEdits } from '../../pipeline/editing/edit.js';
import type { PictureUse } from '../../print/pixels.js';
import { diff, isSame, type Patch } from '../patch.js';
import {
  type DeckView,
  type Direction,
  type FacesReply,
  faceName,
  type Reply,
  type SaveReply,
  type Sketchbook,
} from '../protocol.js';
import { editedCard } from './edited-card.js';
import { History } from './history.js';
import { Proof, type ProofCard } from './proof.js';
import { Rehearsal } from './rehearsal.js';
import { inOwnNumbers } from './scripture.js';
import { type LoadedFiles, problemOf, type Showing, showingOf } from './showing.js';
import { sidesOf, sketch } from './sketcher.js';
import { type Stamps, Watcher } from './watch.js';
import { withEntryNamed } from './wording.js';

/** How many cards are checked at a go: about a screenful, and a few milliseconds. */
const BATCH = 16;
/** The rest of the deck waits this long, so that the page gets its drawings first. */
const REST_MS = 200;
/** How long a form's edits are checked before its page may ask about others. */
const SLICE_MS = 40;
/** One for each of two tabs. */
const REHEARSALS = 2;

export class Session {
  /** Of the pictures that have been drawn, by hash. */
  readonly pictureUses = new Map<string, PictureUse>();
  private readonly history: History;
  private readonly watcher: Watcher;
  private readonly listeners = new Set<(patch: Patch) => void>();
  /** The ids of the cards that were last drawn, which are the first to be checked. */
  private readonly watched = new Recent<true>(BATCH);
  /** By their edits. They go when a file changes. */
  private rehearsals = new Recent<Rehearsal>(REHEARSALS);
  private queue: Promise<unknown>;
  /** The files as they were last loaded, and the state that all was last shown in. */
  private files: (LoadedFiles & { readonly stamps: Stamps }) | undefined;
  private shownState: unknown;
  /** That of the files as they are, if they say which kind of deck it is. */
  private latest: Proof | undefined;
  /** What was shown before the files last changed. */
  private earlier: Showing | undefined;
  private showing: Showing | undefined;
  private view: DeckView | undefined;
  private isClosed = false;

  constructor(readonly folder: string) {
    this.history = new History(folder);
    this.watcher = new Watcher(folder, () => this.refreshUnasked());
    this.queue = this.watcher.ready;
  }

  /** That of the deck in view. */
  get proof(): Proof | undefined {
    return this.showing?.proof;
  }

  /** Changes with any file that the deck is made from. */
  get stamp(): string {
    return JSON.stringify(this.shownState);
  }

  get symbols(): readonly string[] {
    return this.view?.symbols ?? [];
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
    const hashes = new Set(names.map((name) => name.split('-')[1]));
    const frames = new Map<string, Frame>();
    for (const showing of [this.showing, this.earlier]) {
      for (const { view, drawn } of showing?.cards.filter((card) => hashes.has(card.view.hash)) ?? []) {
        this.watched.get(view.id, () => true);
        const name = faceName(showing?.view.deckHash, view, '');
        if (!drawn || ![...wanted].some((each) => each.startsWith(name))) continue;
        for (const [side, frame] of sidesOf(drawn.proof.layOut(drawn.card))) {
          if (wanted.delete(name + side)) frames.set(name + side, frame);
        }
      }
    }
    return sketch(frames, this.pictureUses);
  }

  /** Tries edits without saving them, and draws one card. While it answers `checking`, it is to be asked again. */
  async preview(edits: readonly Edit[], wanted: string): Promise<FacesReply> {
    const rehearsal = await this.inTurn(async () => {
      await this.read();
      return this.rehearsals.get(JSON.stringify(edits), () => this.rehearse(edits));
    });
    const { proof } = this;
    const isDrawn = rehearsal.drawn?.wanted === wanted;
    const trial = await rehearsal.workFor(isDrawn ? SLICE_MS : 0);
    const edited = trial?.result.ok === false ? undefined : rehearsal.after?.loaded;
    if (edited && proof && !isDrawn)
      rehearsal.drawn = { wanted, card: editedCard(edited, proof, wanted, this.pictureUses) };
    const verdict = trial ? this.replyOf(trial.result, trial.after) : { ok: true, problems: [], checking: true };
    return { ...verdict, ...(edited && rehearsal.drawn?.card) };
  }

  /** Checks edits to the end, and saves nothing. */
  async try(plan: Planner): Promise<Trial> {
    return (await this.rehearse(plan).workFor(Infinity)) as Trial;
  }

  /** `label` is for the undo button: `Add John 3:16`. */
  edit(edits: readonly Edit[] | Planner, version: string, label: string): Promise<SaveReply> {
    return this.saveBy(label, async () => {
      const rehearsal =
        (typeof edits !== 'function' && this.rehearsals.peek(JSON.stringify(edits))) || this.rehearse(edits);
      // A second click tries afresh, in case a refusal rests on a file that is not watched.
      this.rehearsals = new Recent(REHEARSALS);
      const tried = version === this.files?.version ? await rehearsal.workFor(Infinity) : undefined;
      return tryEdits(this.folder, plannerOf(edits), { version, before: this.files, tried });
    });
  }

  /** For a save that is no edit, such as a Bible's import. */
  saveBy(label: string, make: () => Promise<Trial>): Promise<SaveReply> {
    return this.save(async () => {
      await this.read();
      const trial = await make();
      return { ...trial, step: this.history.record(label, trial.result.changes, this.files?.diagnostics) };
    });
  }

  /** Takes in files that have just been put in the deck's folder, by their paths from it. */
  include(paths: readonly string[]): Promise<void> {
    this.watcher.include(paths);
    return this.refresh();
  }

  /** `step` is the id of the save to take back or to make again. Without one, it is the last. */
  go(direction: Direction, step: unknown): Promise<SaveReply> {
    return this.save(async () => {
      await this.read();
      return this.history.go(direction, step, this.files?.diagnostics ?? []);
    });
  }

  /** Waits for a save that is under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue;
    await this.watcher.close();
  }

  /** It starts from the deck that is loaded, so that only what the edits make of it is parsed. */
  private rehearse(edits: readonly Edit[] | Planner): Rehearsal {
    const { files } = this;
    const snapshot = takeSnapshot(this.folder);
    return new Rehearsal(snapshot, plannerOf(edits), files?.version === snapshot.version ? files : undefined);
  }

  private save(change: () => Promise<Trial & { step?: string }>): Promise<SaveReply> {
    return this.inTurn(async () => {
      const { result, after, step } = await change();
      const { files } = this;
      await this.read(files && result.ok && after ? { ...files, ...after, version: result.version } : files);
      // Only a refused Undo changes the history and no file.
      if (this.view && !isSame(this.history.view, { undo: this.view.undo, redo: this.view.redo })) this.publish();
      return { ...this.replyOf(result, after), serial: this.view?.serial, version: result.version, step };
    });
  }

  private replyOf({ ok, diagnostics }: EditResult, after: Trial['after']): Reply {
    const loaded = after?.loaded ?? this.files?.loaded;
    return { ok, problems: diagnostics.map((each) => withEntryNamed(problemOf(each, this.folder, loaded), loaded)) };
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private refreshUnasked(): void {
    if (this.listeners.size > 0) this.refresh().catch((cause) => this.reportFault(cause));
  }

  /** `files` are loaded again only if they are not what is on disk. */
  private async read(files = this.files): Promise<void> {
    if (this.isClosed) return;
    const { folder } = this;
    const stamps = this.watcher.stamps();
    // Before the deck is loaded, so that an edit can never rest on a newer file than the page has seen.
    const { version } = takeSnapshot(folder);
    const state = [version, stamps, this.watcher.problems];
    if (isSame(state, this.shownState)) return;

    // A deck's own messages are among its assets.
    const isLoaded = files?.version === version && isSame(files.stamps, { ...stamps, template: files.stamps.template });
    const next = isLoaded ? files : { ...loadDeck(folder, { earlier: this.proof?.loaded }), folder, version, stamps };
    const last = this.latest ?? this.proof;
    const proof = next.loaded && new Proof(next.loaded, stamps, last);
    if (proof) await this.checkFirst(proof, last);
    [this.files, this.latest, this.earlier] = [next, proof, this.showing];
    this.rehearsals = new Recent(REHEARSALS);
    this.publish();
    this.shownState = state;
    if (proof) this.checkRest(proof).catch((cause) => this.reportFault(cause));
  }

  private async checkFirst(proof: Proof, last: Proof | undefined): Promise<void> {
    const troubled = new Set(this.view?.problems.map(({ card }) => card));
    const urgency = (card: ProofCard): number =>
      troubled.has(card.id) ? 3 : 2 * Number(!last?.has(card)) + Number(this.watched.peek(card.id) ?? false);
    const cards = proof.unchecked().map((card) => ({ card, urgency: urgency(card) }));
    const first = cards.sort((a, b) => b.urgency - a.urgency).slice(0, BATCH + Math.min(troubled.size, 4 * BATCH));
    await proof.check(first.map(({ card }) => card));
  }

  private async checkRest(proof: Proof): Promise<void> {
    const cards = proof.unchecked();
    const isWanted = (): boolean => this.latest === proof && !this.isClosed;
    for (let start = 0; start < cards.length; start += BATCH) {
      await sleep(start === 0 ? REST_MS : 0);
      if (!isWanted()) return;
      await proof.check(cards.slice(start, start + BATCH));
    }
    if (cards.length > 0 && isWanted()) this.publish();
  }

  private publish(): void {
    if (!this.files) return;
    this.showing = showingOf(this.files, this.latest, this.earlier);
    const checking = !!this.latest?.unchecked().length;
    const problems = [...this.showing.view.problems, ...this.watcher.problems];
    this.send({ ...this.showing.view, problems, ...this.history.view, checking });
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
    // A patch knows nothing of the order of keys, which is that of a form's fields, so other lists go whole.
    const known = this.view && this.view.lists !== view.lists ? { ...this.view, lists: undefined } : this.view;
    const patch = diff(known, view) as Patch;
    this.view = view;
    for (const listener of this.listeners) listener(patch);
  }
}

function plannerOf(edits: readonly Edit[] | Planner): Planner {
  return typeof edits === 'function' ? edits : (loaded) => ({ edits: inOwnNumbers(loaded, edits) });
}
