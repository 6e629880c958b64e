import { refusal } from '../../core/error.js';
import { fingerprint } from '../../core/files.js';
import { Recent } from '../../core/recent.js';
import type { PassedCards } from '../../pipeline/editing/passed-cards.js';
import type { ListTrial } from '../deck/list-trial.js';
import { LIST_FORGOTTEN } from '../lists.js';

/** The lists that pages are working on. They are held in memory, since nothing is written until one is saved. */
export class HeldLists {
  /** So that to turn a page of rows lays out that page alone. */
  readonly trials = new Recent<Promise<ListTrial>>(2);
  /** By deck, so that a mend lays out the cards that it changes. The save checks them all. */
  readonly passed = new Recent<PassedCards>(2);
  private readonly workbooks = new Recent<Buffer>(8);
  /** Apart from the workbooks, which would be pushed out by a text that is sent at each pause in its typing. */
  private readonly texts = new Recent<Buffer>(8);

  /** Returns the list's name. */
  hold(bytes: Buffer, isText: boolean): string {
    const name = fingerprint(bytes);
    (isText ? this.texts : this.workbooks).get(name, () => bytes);
    return name;
  }

  bytesOf(name: string): Buffer {
    const bytes = this.workbooks.peek(name) ?? this.texts.peek(name);
    if (bytes) return bytes;
    const hint = 'Choose the same file again. What you have mended is kept.';
    throw refusal({ code: LIST_FORGOTTEN, message: 'The studio does not have this file at hand.', hint });
  }
}
