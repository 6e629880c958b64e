// Edits that a form is trying out. They are checked only while a page asks, and a save goes on from there.
import { setImmediate as breathe } from 'node:timers/promises';
import type { LoadResult } from '../../deck/load.js';
import { rehearseInSteps, type Trial } from '../../pipeline/editing/edit.js';
import type { FacesReply } from '../protocol.js';

export class Rehearsal {
  /** The deck as the edits leave it, if they change it. It is known from the first step on. */
  after: LoadResult | undefined;
  /** The card that a page has been sent, by what the page called it. */
  drawn: { readonly wanted: string; readonly card: Partial<FacesReply> } | undefined;
  private readonly steps: ReturnType<typeof rehearseInSteps>;
  private trial: Promise<Trial | undefined> = Promise.resolve(undefined);

  constructor(...args: Parameters<typeof rehearseInSteps>) {
    this.steps = rehearseInSteps(...args);
  }

  /** Works for about this long. Undefined if cards are still to be checked. */
  async workFor(milliseconds: number): Promise<Trial | undefined> {
    const end = performance.now() + milliseconds;
    // A step that ends with the deck has checked nothing, and most edits need only one more.
    if (!this.after) await this.step();
    for (;;) {
      const trial = await this.step();
      if (trial || performance.now() >= end) return trial;
      await breathe();
    }
  }

  /** One after another, whoever asks. */
  private step(): Promise<Trial | undefined> {
    this.trial = this.trial.then(async (trial) => {
      if (trial) return trial;
      const { done, value } = await this.steps.next();
      if (done) return value;
      this.after ??= value;
      return undefined;
    });
    return this.trial;
  }
}
