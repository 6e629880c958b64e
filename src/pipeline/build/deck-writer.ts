import type { Writable } from 'node:stream';
import type { PaperId } from '../../print/paper.js';
import type { Deck } from '../../rules/decks.js';
import type { Part, ProgressOptions, Target } from '../options.js';
import type { Batch } from '../output/batch.js';
import { type Pages, writePages } from './pages.js';

export interface BuiltFile {
  /** From the deck's output folder, with `/` between its parts. */
  readonly name: string;
  readonly kind: Part | 'chosen' | 'reprint' | Target;
  readonly paper?: PaperId;
  /** How many sheets of paper it takes. */
  readonly sheets?: number;
  /** How many cards it holds, counting every copy. */
  readonly cards?: number;
}

/** Writes into one deck's folder, and keeps the account of it that the manifest and the summary need. */
export class DeckWriter {
  readonly files: BuiltFile[] = [];
  readonly warnings = new Set<string>();
  /** The families of files that this build replaces. */
  readonly replaced = new Set<string>();

  constructor(
    private readonly deck: Deck,
    private readonly batch: Batch,
    private readonly options: ProgressOptions,
  ) {}

  write(file: BuiltFile, data: string | Uint8Array): void {
    this.batch.write(`${this.deck.id}/${file.name}`, data);
    this.files.push(file);
  }

  async stream(file: BuiltFile, produce: (sink: Writable) => Promise<void>): Promise<void> {
    await this.batch.stream(`${this.deck.id}/${file.name}`, produce);
    this.files.push(file);
  }

  async pdf(file: BuiltFile, pages: Pages): Promise<void> {
    const onPage = (done: number): void => this.progress(file.name, done, pages.count);
    await this.stream(file, (sink) => writePages(this.deck, pages, sink, onPage));
  }

  progress(name: string, done?: number, total?: number): void {
    this.options.onProgress?.({ task: `Writing ${this.deck.id}/${name}`, done, total });
  }

  warn(warnings: readonly string[]): void {
    for (const warning of warnings) this.warnings.add(warning);
  }
}
