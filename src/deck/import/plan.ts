import { refusal } from '../../core/error.js';
import { LIMITS } from '../../core/limits.js';
import { curlQuotes } from '../../core/quotes.js';
import { quote, shortList, suggest } from '../../core/wording.js';
import { kindOf } from '../../kinds/index.js';
import type { Kind } from '../../kinds/kind.js';
import { withLanguageHint } from '../../scripture/book-names.js';
import { tidyTyped, withLineBreaks } from '../../scripture/typed-lines.js';
import { CATEGORIES, NAME } from '../common-fields.js';
import { findNamed, idFrom, requireNamed, withIds } from '../edit/names.js';
import type { References } from '../edit/references.js';
import type { Edit } from '../edit/types.js';
import { wordsToPrint } from '../excerpts.js';
import { hasVerses, type List } from '../fields.js';
import { type LoadedDeck, wrongSort } from '../load.js';
import { readIn, wrongTag } from '../numbering.js';
import { isSame, type Mapping } from '../yaml/values.js';
import type { RowMeaning } from './columns.js';
import { type Held, HeldCards, isOfVerses, type OpenRow } from './held.js';
import { refuse } from './table.js';

export interface PlanOptions {
  /** For the rows that name none. */
  readonly category?: string;
  /** Adds the categories that the deck lacks. A deck with neither cards nor categories always does. */
  readonly newCategories?: boolean;
  /** Passes over the column of words, and prints the verses of the deck's translation whole. */
  readonly ignoreText?: boolean;
  /** In a deck that has one card from each book, a verse takes the place of the one that its book has. */
  readonly replace?: boolean;
}

export interface PlannedEdit {
  readonly row: number;
  readonly edit: Edit;
  /** The name of the entry without a verse that it adds or changes. */
  readonly declares?: string;
}

/** A card as the rows want it. Its `text` is null to take an excerpt away. */
interface WantedCard {
  readonly row: number;
  readonly ref: string;
  readonly list: List;
  readonly fields: Mapping;
  readonly held: Held | undefined;
}

/** A card as one row has it. */
interface AskedCard {
  readonly row: number;
  readonly ref: string;
  readonly list: List | undefined;
  readonly given: Mapping;
  readonly inherited: string | undefined;
}

const MOST_DESCRIBED = 1000;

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
  private readonly declarations: PlannedEdit[] = [];
  /** The entries of each list without verses, with those that the rows have added. */
  private readonly named = new Map<string | undefined, Mapping[]>();
  /** By a list's name and what was typed. */
  private readonly ids = new Map<string, unknown>();
  private readonly descriptions = new Map<string, Mapping>();
  private readonly kind: Kind;
  private readonly usualList: List;
  readonly mayAddCategories: boolean;

  constructor(
    private readonly loaded: LoadedDeck,
    private readonly references: References,
    private readonly options: PlanOptions,
  ) {
    this.kind = kindOf(loaded.deck);
    this.usualList = this.kind.lists.find(hasVerses) as List;
    this.held = new HeldCards(loaded, references, this.usualList.sharesVerses === true);
    for (const list of this.kind.lists) {
      const entries = loaded.entries[list.name] ?? [];
      const named = entries.map(({ sound }): Mapping => ({ ...sound })).filter(({ id }) => id !== undefined);
      this.named.set(list.name, named);
    }
    this.mayAddCategories = options.newCategories || this.held.all.length + this.categories.length === 0;
  }

  get categories(): Mapping[] {
    return this.named.get(CATEGORIES.name) ?? [];
  }

  /** Throws a `refusal` if the row is wrong. `inherited` is the category of a new card that names none. */
  take(row: number, values: Mapping, inherited?: string): void {
    const { described, list, card } = this.kind.table?.meaningOf?.(values) ?? ({ card: values } as RowMeaning);
    if (described) this.describe(row, described);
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
    const linked = withIds(fields, { ...given, ...words }, (to, name) => this.idOf(row, to, name));
    const wish = { row, ref, list: list ?? this.usualList, fields: linked, held };
    this.wishes.set(key, earlier ? this.merged(earlier, wish) : wish);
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
    const isNew = this.held.all.length === 0 && this.categories.length > 0 && this.mayAddCategories;
    if (!isNew || this.kind.table?.mostCategories || title.length > (NAME.max ?? 0) || !idFrom(title)) return;
    for (const { row, fields } of this.wishes.values()) {
      if (fields.category !== undefined) continue;
      fields.category = this.idOf(row, CATEGORIES.name, title);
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
      const { row, ref, list, fields } = wish;
      const passage = wish.held ? undefined : this.references.placed(ref);
      const rival = spare.findIndex((card) => passage && isRival?.(card, passage));
      const held = rival < 0 ? wish.held : spare.splice(rival, 1)[0];
      if (held) {
        const edit = changeOf(held, this.references.stemOf(ref), wish);
        if (edit) changes.push({ row, edit });
      } else {
        const sort = list !== this.usualList && { [list.name]: true };
        const edit = { type: 'add-card', ref, ...fields, text: fields.text ?? undefined, ...sort, at } as Edit;
        additions.push({ row, edit });
      }
    }
    return [...this.declarations, ...changes, ...additions];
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
    const found = wrongTag(bible, parsed.value) ?? readIn(bible.translation, bible.numbering, parsed.value);
    if (!found.ok) throw refusal(found);
    const { whole, meant = whole } = found.value;
    const part = typeof typed === 'string' ? wordsToPrint(bible.translation, found.value, typed) : undefined;
    if (part && !part.ok)
      refuse(part.code, part.message, `${part.hint}\nWith --ignore-text, only references are read.`);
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

  private idOf(row: number, list: string, name: string): unknown {
    const key = `${list} ${name}`;
    if (this.ids.has(key)) return this.ids.get(key);
    const { noun } = this.kind.lists.find((each) => each.name === list) as List;
    const { id } =
      list === CATEGORIES.name
        ? (findNamed(this.categories, name) ?? this.addCategory(row, name))
        : requireNamed(this.named.get(list) ?? [], name, noun);
    this.ids.set(key, id);
    return id;
  }

  private addCategory(row: number, name: string): Mapping {
    const ids = this.categories.map(({ id }) => String(id));
    const isFull = ids.length >= (this.kind.table?.mostCategories ?? Infinity);
    if (isFull || !this.mayAddCategories) {
      const hints = [ids.length > 0 && suggest(name, ids), !isFull && 'To add it to the deck, use --new-categories.'];
      refuse('unknown-category', `There is no category ${quote(name)}.`, hints.filter(Boolean).join(' '));
    }
    if (ids.length >= CATEGORIES.max) {
      refuse('too-large', `A deck can have ${CATEGORIES.max} categories at most.`, 'Use fewer.');
    }
    const category = { id: idFrom(name), name };
    if (!category.id)
      refuse('bad-category', `${quote(name)} cannot be the name of a category.`, 'Write a word or two.');
    this.categories.push(category);
    this.declarations.push({ row, edit: { type: 'add-category', name }, declares: name });
    return category;
  }

  private describe(row: number, { list, name, fields }: NonNullable<RowMeaning['described']>): void {
    const entries = this.named.get(list.name) ?? [];
    const known = findNamed(entries, name);
    const id = String(known?.id ?? idFrom(name));
    const earlier = this.descriptions.get(id) ?? fields;
    this.descriptions.set(id, fields);
    if (!isSame(earlier, fields)) {
      refuse('duplicate-id', `An earlier row describes ${quote(name)} in other words.`, 'Describe it once.');
    }
    if (known && isSame(known, { ...known, ...fields })) return;
    if (this.declarations.length >= MOST_DESCRIBED) {
      refuse('too-large', `A list can describe ${MOST_DESCRIBED} ${list.label.toLowerCase()} at most.`, 'Use fewer.');
    }
    if (known) Object.assign(known, fields);
    else entries.push({ id, name, ...fields });
    const edit = known ? { type: `change-${list.noun}`, [list.noun]: id } : { type: `add-${list.noun}`, name };
    this.declarations.push({ row, edit: { ...edit, ...fields } as Edit, declares: known ? id : name });
  }

  /** Rows of one verse must agree, though each may add to its lists. */
  private merged(earlier: WantedCard, later: WantedCard): WantedCard {
    const clashes = new Set<string>();
    const fields = laidOver(earlier.fields, later.fields, clashes);
    if (earlier.ref !== later.ref && !this.references.areSame(earlier.ref, later.ref)) clashes.add('part of the verse');
    if (earlier.list !== later.list) clashes.add('sort of card');
    if (clashes.size > 0) {
      const message = `${later.ref} is in row ${earlier.row} too, with another ${shortList([...clashes])}.`;
      const rule = this.usualList.sharesVerses ? 'The same words have one card.' : 'A verse has one card.';
      refuse('duplicate-verse', message, `${rule} Delete one of the rows.`, later.row);
    }
    const hasGrown = ([key, value]: [string, unknown]): boolean =>
      Array.isArray(value) && !isSame(earlier.fields[key], value);
    if (!Object.entries(fields).some(hasGrown)) this.repeats.push(later.row);
    return { ...earlier, fields };
  }
}

/** Lists are joined, and their items matched by their first field. `clashes` gets the keys whose values differ. */
function laidOver(under: Mapping, over: Mapping, clashes: Set<string> = new Set()): Mapping {
  const result = { ...under, ...over };
  for (const [key, value] of Object.entries(over)) {
    const old = under[key];
    if (Array.isArray(old) && Array.isArray(value)) {
      const items = new Map<unknown, Mapping>();
      for (const item of [...old, ...value].filter(Boolean)) {
        const [first] = Object.values(item);
        items.set(first, laidOver(items.get(first) ?? {}, item, clashes));
      }
      result[key] = [...items.values()];
    } else if (old !== undefined && old !== value) clashes.add(key);
  }
  return result;
}

function changeOf(held: Held, stem: string | undefined, { ref, fields }: WantedCard): Edit | undefined {
  // A row with neither letter nor words leaves a card of 16a as it is.
  const isOther = stem !== held.stem && (stem !== held.osis || fields.text !== undefined);
  const wanted = laidOver(held, fields);
  const isDropped = (key: string): boolean => isOther && (key === 'text' || key === 'label');
  const keys = Object.keys(fields).filter((key) => !isSame(held[key], wanted[key]) || isDropped(key));
  if (keys.length === 0 && !isOther) return undefined;
  const changes = Object.fromEntries(keys.map((key) => [key, wanted[key]]));
  return { type: 'change-card', card: held.cardId, ...changes, ...((isOther || fields.text === null) && { ref }) };
}
