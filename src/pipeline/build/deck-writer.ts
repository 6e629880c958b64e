import type { Writable } from 'node:stream';
import { languageOf } from '../../content/language.js';
import type { Frame } from '../../layout/frame.js';
import type { Flip } from '../../print/imposition.js';
import type { PaperId } from '../../print/paper.js';
import type { Deck } from '../../rules/decks.js';
import type { Part, Target } from '../choices.js';
import type { Batch } from '../output.js';
import type { ProgressOptions } from '../progress.js';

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

export interface Pages {
  /** What the file holds, for its title: `cards`. */
  readonly subject: string;
  readonly count: number;
  readonly duplex?: Flip;
  readonly frames: Iterable<Frame>;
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

  async pdf(file: BuiltFile, { subject, count, duplex, frames }: Pages): Promise<void> {
    const { writePdf } = await import('../../print/pdf.js');
    const title = `${this.deck.title}: ${subject}`;
    const language = languageOf(this.deck);
    const onPage = (done: number): void => this.progress(file.name, done, count);
    await this.stream(file, (sink) => writePdf(frames, sink, { title, language, duplex, onPage }));
  }

  progress(name: string, done?: number, total?: number): void {
    this.options.onProgress?.({ task: `Writing ${this.deck.id}/${name}`, done, total });
  }

  warn(warnings: readonly string[]): void {
    for (const warning of warnings) this.warnings.add(warning);
  }
}
