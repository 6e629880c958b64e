// What the server and the page say of the decks in a folder, and of starting another.
import type { Reply } from './protocol.js';

export interface ShelfDeck {
  readonly id: string;
  readonly title: string;
  readonly subtitle?: string;
  readonly readOnly: boolean;
}

/** A kind that can start with no cards. */
export interface Starter {
  readonly kind: string;
  readonly hasVerses: boolean;
}

export interface CoverReply extends Reply {
  /** The first card's front and back, as SVG. */
  readonly sides?: readonly string[];
  readonly cards?: number;
}

/** As for `init`. */
export interface NewDeck {
  readonly title?: string;
  readonly translation?: string;
  readonly notice?: string;
  readonly kind?: string;
  readonly from?: string;
}

export interface NewDeckReply extends Reply {
  readonly id?: string;
}
