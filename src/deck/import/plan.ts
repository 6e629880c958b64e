import { refusal } from '../../core/error.js';
import { LIMITS } from '../../core/limits.js';
import { curlQuotes } from '../../core/quotes.js';
import { quote } from '../../core/wording.js';
import { kindOf } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import { withLanguageHint } from '../../scripture/book-names.js';
import { tidyTyped, withLineBreaks } from '../../scripture/typed-lines.js';
import { CATEGORIES, NAME } from '../common-fields.js';
import { idFrom, withIds } from '../edit/names.js';
import type { References } from '../edit/references.js';
import type { Edit } from '../edit/types.js';
import { wordsToPrint } from '../excerpts.js';
import { hasVerses, type List } from '../fields.js';
import { type LoadedDeck, wrongSort } from '../load.js';
import { wrongTag } from '../numbering.js';
import type { Placing } from '../readings.js';
import type { Mapping } from '../yaml/values.js';
import type { RowMeaning } from './columns.js';
import { type Held, HeldCards, isOfVerses, type OpenRow } from './held.js';
import { NamedEntries } from './named.js';
import { refuse } from './table.js';
import { additionOf, changeOf, merged, type PlannedEdit, type WantedCard } from './wishes.js';

export interface PlanOptions {
  /** For the rows that name none. */
  readonly category?: string;
  /** Adds the categories that the deck lacks. A deck with neither cards nor categories always does. */
  readonly newCategories?: boolean;
  /** Passes over the column of words, and prints the verses of the deck's translation whole. */
  readonly ignoreText?: boolean;
  /**
   * In a deck that has one card from each book, a verse takes the place of the one that its book has. In a deck of
   * your own design, an empty cell takes its field away.
   */
  readonly replace?: boolean;
}

/** A card as one row has it. */
interface AskedCard {
  readonly row: number;
  readonly ref: string;
  readonly list: List | undefined;
  readonly given: Mapping;
  readonly inherited: string | undefined;
}

export class RowPlanner {
  /** Rows that only repeat an earlier one. */
  readonly repeats: number[] = [];
  /** Rows that name no category, and have been given one. */
  readonly unfiled: number[] = [];
  /** By the key that `held` gives a row. */
  readonly wishes = new Map<string, WantedCard>();
  private readonly held: HeldCards;
  /** Rows whose card is not known until all have been read. */
  private readonly open: (AskedCard & OpenRow)[] = [];
  private readonly kind: Kind;
  private readonly usualList: List;
  readonly named: NamedEntries;

  constructor(
    private readonly loaded: LoadedDeck,
    private readonly references: References,
    private readonly options: PlanOptions,
  ) {
    this.kind = kindOf(loaded.deck);
    this.usualList = this.kind.lists.find(hasVerses) as List;
    this.held = new HeldCards(loaded, references, this.usualList.sharesVerses === true);
    const hasCards = this.held.all.length > 0;
    this.named = new NamedEntries(this.kind, loaded, { newCategories: options.newCategories, hasCards });
  }

  /** Throws a `refusal` if the row is wrong. `inherited` is the category of a new card that names none. */
  take(row: number, values: Mapping, inherited?: string): void {
    const { described, list, card } = this.kind.table?.meaningOf?.(values) ?? ({ card: values } as RowMeaning);
    if (described) this.named.describe(row, described);
    const { ref, ...given } = card;
    if (typeof ref !== 'string') {
      if (described) return;
      refuse('no-reference', 'There is no reference.', 'Fill it in, or delete the row.');
    }
    const asked = { row, ref, list, given, inherited };
    const { key, held, isOpen } = this.held.match(ref, this.printedWords(asked));
    if (isOpen) this.open.push({ ...asked, key });
    else this.wish(key, asked, held);
  }

  private wish(key: string, { row, ref, list, given, inherited }: AskedCard, held: Held | undefined): void {
    const words = this.wordsOf(ref, given, held);
    const clash = held && list && wrongSort(this.loaded.deck, held, list.noun);
    if (clash) throw refusal(clash);
    const { fields } = this.usualList;
    const earlier = this.wishes.get(key);
    if (!held && !earlier && given.text === undefined) this.requireWords(row, ref);
    if (!held && !earlier && 'category' in fields) given.category ??= inherited ?? this.options.category;
    const linked = withIds(fields, { ...given, ...words }, (to, name) => this.named.idOf(row, to, name));
    const wish = { row, ref, list: list ?? this.usualList, fields: linked, held };
    const joined = earlier && merged(earlier, wish, this.references);
    if (joined?.isRepeat) this.repeats.push(row);
    this.wishes.set(key, joined?.wish ?? wish);
  }

  private requireWords(row: number, ref: string): void {
    const { bible } = this.references;
    if (!bible || bible.translation) return;
    const message = `${ref} has no words, and ${quote(bible.credit.translation)} is not bundled.`;
    const hint =
      'Put them beside or under the reference. Words that are unlike the verse are taken for a remark: ' +
      'give those in a column called Text.';
    refuse('missing-text', message, hint, row);
  }

  /** Where the list brings a deck its first categories, the rows that name none go under the deck's title. */
  private fileTheRest(): void {
    const { title } = this.loaded.deck;
    const isNew = this.held.all.length === 0 && this.named.categories.length > 0 && this.named.mayAddCategories;
    if (!isNew || this.kind.table?.mostCategories || title.length > (NAME.max ?? 0) || !idFrom(title)) return;
    for (const { row, fields } of this.wishes.values()) {
      if (fields.category !== undefined) continue;
      fields.category = this.named.idOf(row, CATEGORIES.name, title);
      this.unfiled.push(row);
    }
  }

  edits(): PlannedEdit[] {
    for (const [asked, held] of this.held.settle(this.open)) this.wish(asked.key, asked, held);
    this.fileTheRest();
    const isRival = this.options.replace ? this.kind.edits?.isRival : undefined;
    // A card that a row names is not there to be replaced by another row.
    const spare = isRival ? this.held.unclaimed() : [];
    // A game's cards take their place in the file's order. A list of any length goes at the end, in its own.
    const at = this.wishes.size > 1000 ? LIMITS.cards : undefined;
    const [changes, additions]: [PlannedEdit[], PlannedEdit[]] = [[], []];
    for (const wish of [...this.wishes.values()].sort((a, b) => a.row - b.row)) {
      const { row, ref, list } = wish;
      const passage = wish.held ? undefined : this.references.placed(ref);
      const rival = spare.findIndex((card) => passage && isRival?.(card, passage));
      const held = rival < 0 ? wish.held : spare.splice(rival, 1)[0];
      if (held) {
        const edit = changeOf(held, wish, this.references);
        if (edit) changes.push({ row, edit });
      } else {
        const sort = list !== this.usualList && { [list.name]: true };
        const edit = { ...additionOf(wish, this.references), ...sort, at } as Edit;
        additions.push({ row, edit });
      }
    }
    return [...this.named.declarations, ...changes, ...additions];
  }

  /** What the row's card would print, where that tells one card from another. */
  private printedWords({ ref, given }: AskedCard): string {
    if (!this.usualList.sharesVerses) return '';
    const { text = given.text } = this.wordsOf(ref, given, undefined);
    return String(text ?? this.references.read(ref)?.meant?.text ?? '');
  }

  /** Only what differs from the translation is kept. */
  private wordsOf(ref: string, { text: typed, redLetter: asked }: Mapping, held: Held | undefined): Mapping {
    const parsed = this.references.parse(ref);
    if (!parsed.ok) throw refusal(withLanguageHint(parsed, ref));
    const { bible } = this.references;
    if (!bible || bible.isStandIn) return {};
    if (!bible.translation) {
      const asSet = typeof typed === 'string' && curlQuotes(tidyTyped([typed]), bible.credit.language);
      return held && asSet === withLineBreaks(held.text, held.marks) ? { text: undefined } : {};
    }
    const found = wrongTag(bible, parsed.value) ?? (this.references.placingOf(ref) as Placing).reading;
    if (!found.ok) throw refusal(found);
    const { whole, meant = whole } = found.value;
    const part = typeof typed === 'string' ? wordsToPrint(bible.translation, found.value, typed) : undefined;
    if (part && !part.ok)
      throw refusal({ code: part.code, message: part.message, hint: part.hint, values: { wordsOf: ref } });
    const { text, redLetter } = part?.value ?? meant;
    if (!part && held && !isOfVerses(held, meant)) {
      const message = `${ref} is part of ${held.reference}, and the deck has a card of its other part.`;
      refuse('duplicate-verse', message, 'A verse has one card. Delete the row, or that card.');
    }
    const isPlain = asked === redLetter && (held?.redLetter ?? redLetter) === redLetter;
    const isHeldWhole = (held?.text ?? text) === text;
    const words = text !== found.value.meant?.text ? text : isHeldWhole ? undefined : null;
    return { text: part && words, redLetter: isPlain ? undefined : asked };
  }
}
