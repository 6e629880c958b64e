// Which of a deck's cards a row is about.
import type { Verse } from '../../rules/decks.js';
import { GAP } from '../../scripture/gaps.js';
import type { MarkedVerse } from '../../scripture/marks.js';
import { plain } from '../../scripture/words.js';
import { whichCard } from '../card-ids.js';
import type { References } from '../edit/references.js';
import type { Entry } from '../entries.js';
import { type LoadedDeck, verseEntries } from '../load.js';
import { stemIn } from '../numbering.js';
import type { Mapping } from '../yaml/values.js';
import { refuse } from './table.js';

/** A card that the deck has. */
export type Held = MarkedVerse & Mapping & { readonly cardId: string; readonly stem: string; readonly entry: Entry };

export interface OpenRow {
  readonly row: number;
  readonly ref: string;
  readonly key: string;
}

interface Match {
  /** The same for all the rows of one card. */
  readonly key: string;
  readonly held?: Held;
  /** The deck has the row's verses with other words, so it is for `settle` to say. */
  readonly isOpen?: boolean;
}

/** Whether a card has words that a reference means. Two verses of the deck's numbering may be one of its translation. */
export function isOfVerses(held: Verse, meant: Verse): boolean {
  const [own, all] = [held.text.split(GAP.text).map(plain), plain(meant.text)];
  return own.some((words) => all.includes(words) || words.includes(all));
}

export class HeldCards {
  readonly all: readonly Held[];
  private readonly byKey = new Map<string, Held>();
  private readonly byStem = new Map<string | undefined, Held[]>();
  private readonly claimed = new Set<Held | undefined>();

  constructor(
    loaded: LoadedDeck,
    private readonly references: References,
    private readonly sharesVerses: boolean,
  ) {
    this.all = verseEntries(loaded).map((entry) => {
      const { verse, sound, value, passage, cardId } = entry;
      return { ...verse, ...sound, label: value?.label, cardId, stem: stemIn(loaded.bible ?? {}, passage), entry };
    });
    for (const held of this.all) {
      this.byKey.set(this.keyOf(held.osis, held.text), held);
      this.byStem.set(held.stem, [...(this.byStem.get(held.stem) ?? []), held]);
    }
  }

  match(ref: string, words: string): Match {
    // Rows of 16a and 16b may both lack their words.
    const key = this.keyOf(
      (words || !this.sharesVerses ? this.references.osisOf(ref) : this.references.stemOf(ref)) ?? '',
      words,
    );
    const held = this.byKey.get(key);
    this.claimed.add(held);
    return { key, held, isOpen: !held && this.byStem.has(this.references.stemOf(ref)) };
  }

  unclaimed(): Held[] {
    return this.all.filter((held) => !this.claimed.has(held));
  }

  /** A row changes the one card of its verses that no other row has. With none it adds one, and otherwise it is refused. */
  settle<Row extends OpenRow>(rows: readonly Row[]): [Row, Held | undefined][] {
    const keys = new Map<Held, string>();
    return rows.map((each) => {
      const { row, ref, key } = each;
      const meant = this.references.read(ref)?.meant;
      const alike = this.byStem.get(this.references.stemOf(ref)) ?? [];
      const spare = alike.filter((held) => !this.claimed.has(held) && (!meant || isOfVerses(held, meant)));
      const [held] = spare;
      if (held && (spare.length > 1 || (keys.get(held) ?? key) !== key)) {
        const advice = 'Give each of these cards a row with its words. Any other row then adds a card:';
        const { code, message, hint } = whichCard(
          ref,
          spare.map(({ cardId, text }) => ({ id: cardId, words: text })),
          advice,
        );
        refuse(code, message, hint, row);
      }
      if (held) keys.set(held, key);
      return [each, held];
    });
  }

  private keyOf(verses: string, words: string): string {
    return this.sharesVerses ? `${verses} ${plain(words)}` : verses;
  }
}
