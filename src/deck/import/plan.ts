// Turns rows into the edits that make a deck agree with them. A row that it agrees with already makes none.

import { LIMITS } from '../../core/limits.js';
import { quote, shortList, suggest } from '../../core/wording.js';
import { CATEGORY_SIZES } from '../../kinds/bible-cards/fields.js';
import type { Category, Deck, Heart, Verse } from '../../rules/decks.js';
import { versesOf, wrongSort } from '../edit/deck-verses.js';
import { findNamed, idFrom } from '../edit/names.js';
import type { References } from '../edit/references.js';
import { type Answer, type Edit, type EditOf, Refusal } from '../edit/types.js';
import { wordsToPrint } from '../excerpts.js';
import { readIn, wrongTag } from '../numbering.js';
import type { Entry } from './entries.js';

export interface PlanOptions {
  /** For the rows that name none. */
  readonly category?: string;
  /** Adds the categories that the deck lacks. A deck with neither cards nor categories always does. */
  readonly newCategories?: boolean;
  /** Passes over the column of words, and prints the verses of the deck's translation whole. */
  readonly ignoreText?: boolean;
  /** In Bible Cards, a verse takes the place of the one that its book has. */
  readonly replace?: boolean;
}

export interface PlannedEdit {
  readonly row: number;
  readonly edit: Edit;
}

/** A card as the rows want it. `text` is null to take an excerpt away. */
interface Wish extends Pick<Entry, 'category' | 'number' | 'redLetter' | 'isGold'> {
  readonly row: number;
  readonly ref: string;
  readonly text?: string | null;
  readonly answers: Map<string, string>;
}

type Held = Verse & { readonly category?: string; readonly number?: number; readonly answers?: readonly Answer[] };

const MOST_CATEGORIES = 200;
const MOST_HEARTS = 1000;

export class Plan {
  /** Rows that only repeat an earlier one. */
  readonly repeats: number[] = [];
  private readonly declarations: PlannedEdit[] = [];
  private readonly wishes = new Map<string, Wish>();
  private readonly held: ReadonlyMap<string, Held>;
  private readonly categories: Pick<Category, 'id' | 'name'>[];
  private readonly hearts: Heart[];
  private readonly categoryIds = new Map<string, string>();
  /** Of hearts, as the rows give them. */
  private readonly descriptions = new Map<string, string>();
  private readonly mayAddCategories: boolean;

  constructor(
    private readonly deck: Deck,
    private readonly references: References,
    private readonly options: PlanOptions,
  ) {
    this.held = new Map(versesOf(deck).map((verse) => [verse.osis, verse]));
    this.categories = 'categories' in deck ? [...deck.categories] : [];
    this.hearts = 'hearts' in deck ? [...deck.hearts] : [];
    this.mayAddCategories = options.newCategories || this.held.size + this.categories.length === 0;
  }

  /** The number of different verses in the rows. */
  get size(): number {
    return this.wishes.size;
  }

  /** Throws a `Refusal` if the row is wrong. */
  take(row: number, entry: Entry): void {
    const { ref, heart, description, isGold } = entry;
    const isGame = this.deck.kind === 'cut-your-heart';
    if (isGame && heart && description) this.declareHeart(row, heart, description);
    if (ref === undefined) {
      if (isGame && heart && description) return;
      throw new Refusal('no-reference', 'There is no reference.', 'Fill it in, or delete the row.');
    }
    const { osis, ...words } = this.wordsOf(ref, entry);
    const held = this.held.get(osis);
    const refusal = held && (isGold || heart) && wrongSort(this.deck, held, isGold ? 'Gold Card' : 'sword');
    if (refusal) throw new Refusal(refusal.code, refusal.message, refusal.hint);
    const place = isGame ? {} : { category: this.categoryOf(row, entry, osis), number: entry.number };
    const wish: Wish = { row, ref, isGold, ...words, ...place, answers: new Map(isGame ? this.answerOf(entry) : []) };
    const earlier = this.wishes.get(osis);
    this.wishes.set(osis, earlier ? this.merged(earlier, wish) : wish);
  }

  edits(): PlannedEdit[] {
    const books = new Map(this.options.replace && this.deck.kind === 'bible-cards' ? this.heldByBook() : []);
    const [changes, additions]: [PlannedEdit[], PlannedEdit[]] = [[], []];
    for (const [osis, { row, isGold, answers, text, ...fields }] of this.wishes) {
      const book = this.references.passageOf(osis)?.book ?? '';
      const held = this.held.get(osis) ?? books.get(book);
      books.delete(book);
      const change = held && changeOf(held, osis, { ...fields, text }, answers);
      if (change) changes.push({ row, edit: change });
      if (held) continue;
      const sword = answers.size > 0 ? { answers: answersIn(answers) } : {};
      // A game's cards take their place in the file's order. A list of any length goes at the end, in its own.
      const at = this.wishes.size > 1000 ? LIMITS.cards : undefined;
      additions.push({
        row,
        edit: { type: 'add-card', ...fields, text: text ?? undefined, ...sword, gold: isGold, at },
      });
    }
    return [...this.declarations, ...changes, ...additions];
  }

  /** A card that a row names is not there to be replaced by another row. */
  private heldByBook(): [string, Held][] {
    return [...this.held.values()].filter(({ osis }) => !this.wishes.has(osis)).map((card) => [card.book, card]);
  }

  /** Only what differs from the translation is kept. */
  private wordsOf(ref: string, entry: Entry): Pick<Wish, 'text' | 'redLetter'> & { osis: string } {
    const parsed = this.references.parse(ref);
    if (!parsed.ok) throw new Refusal(parsed.code, parsed.message, parsed.hint);
    const osis = this.references.osisOf(ref) ?? '';
    const typed = this.options.ignoreText ? undefined : entry.text;
    const { bible } = this.references;
    if (!bible?.translation || bible.isStandIn) return { osis, text: typed, redLetter: entry.redLetter };
    const found = wrongTag(bible, parsed.value) ?? readIn(bible.translation, bible.numbering, parsed.value);
    if (!found.ok) throw new Refusal(found.code, found.message, found.hint);
    const held = this.held.get(osis);
    const { whole, meant = whole } = found.value;
    const part =
      typed === undefined ? { ok: true as const, value: meant } : wordsToPrint(bible.translation, found.value, typed);
    if (!part.ok)
      throw new Refusal(part.code, part.message, `${part.hint}\nWith --ignore-text, only references are read.`);
    const { text, redLetter } = part.value;
    if (typed === undefined && held && !meant.text.includes(held.text) && !held.text.includes(meant.text)) {
      const message = `${ref} is part of ${held.reference}, and the deck has a card of its other part.`;
      throw new Refusal('duplicate-verse', message, 'A verse has one card. Delete the row, or that card.');
    }
    const isPlain = entry.redLetter === redLetter && (held?.redLetter ?? redLetter) === redLetter;
    const isHeldWhole = (held?.text ?? text) === text;
    const words = text !== found.value.meant?.text ? text : isHeldWhole ? undefined : null;
    return { osis, text: typed === undefined ? undefined : words, redLetter: isPlain ? undefined : entry.redLetter };
  }

  private categoryOf(row: number, entry: Entry, osis: string): string | undefined {
    const name = entry.category ?? (this.held.has(osis) ? undefined : this.options.category);
    if (name === undefined) return undefined;
    const id = this.categoryIds.get(name) ?? findNamed(this.categories, name)?.id ?? this.declareCategory(row, name);
    this.categoryIds.set(name, id);
    return id;
  }

  private declareCategory(row: number, name: string): string {
    const ids = this.categories.map(({ id }) => id);
    const isFull = this.deck.kind === 'bible-cards' && ids.length >= CATEGORY_SIZES.length;
    if (isFull || !this.mayAddCategories) {
      const hints = [ids.length > 0 && suggest(name, ids), !isFull && 'To add it to the deck, use --new-categories.'];
      throw new Refusal('unknown-category', `There is no category ${quote(name)}.`, hints.filter(Boolean).join(' '));
    }
    if (ids.length >= MOST_CATEGORIES) {
      throw new Refusal('too-large', `A deck can have ${MOST_CATEGORIES} categories at most.`, 'Use fewer.');
    }
    const id = idFrom(name);
    if (!id) {
      throw new Refusal('bad-category', `${quote(name)} cannot be the name of a category.`, 'Write a word or two.');
    }
    this.categories.push({ id, name });
    this.declarations.push({ row, edit: { type: 'add-category', name } });
    return id;
  }

  private declareHeart(row: number, name: string, description: string): void {
    const known = findNamed(this.hearts, name);
    const id = known?.id ?? idFrom(name);
    const earlier = this.descriptions.get(id) ?? description;
    this.descriptions.set(id, description);
    if (earlier !== description) {
      throw new Refusal('duplicate-id', `An earlier row describes ${quote(name)} in other words.`, 'Describe it once.');
    }
    if (known?.description === description) return;
    if (this.declarations.length >= MOST_HEARTS) {
      throw new Refusal('too-large', `A list can describe ${MOST_HEARTS} hearts at most.`, 'Use fewer.');
    }
    this.hearts.splice(known ? this.hearts.indexOf(known) : 0, known ? 1 : 0, {
      id,
      name: known?.name ?? name,
      description,
    });
    const edit: Edit = known
      ? { type: 'change-heart', heart: id, description }
      : { type: 'add-heart', name, description };
    this.declarations.push({ row, edit });
  }

  private answerOf({ heart, reason }: Entry): [string, string][] {
    if (heart === undefined && reason === undefined) return [];
    if (heart === undefined || reason === undefined) {
      throw new Refusal(
        'missing-key',
        'An answer needs both a heart and a reason.',
        'Fill in the one that is missing.',
      );
    }
    const id = findNamed(this.hearts, heart)?.id;
    if (id !== undefined) return [[id, reason]];
    const ids = this.hearts.map((each) => each.id);
    throw new Refusal('unknown-heart', `There is no heart ${quote(heart)}.`, suggest(heart, ids));
  }

  /** A sword has a row for each heart. Otherwise rows of one verse must agree. */
  private merged(earlier: Wish, later: Wish): Wish {
    const given = (['category', 'number', 'text', 'redLetter'] as const).filter((key) => later[key] !== undefined);
    const clashes: string[] = given.filter((key) => earlier[key] !== undefined && earlier[key] !== later[key]);
    if (earlier.ref !== later.ref && !this.references.areSame(earlier.ref, later.ref))
      clashes.push('part of the verse');
    for (const [heart, reason] of later.answers)
      if ((earlier.answers.get(heart) ?? reason) !== reason) clashes.push('reason');
    if (earlier.isGold !== later.isGold) clashes.push('sort of card');
    if (clashes.length > 0) {
      const message = `${later.ref} is in row ${earlier.row} too, with another ${shortList(clashes)}.`;
      throw new Refusal('duplicate-verse', message, 'A verse has one card. Delete one of the rows.');
    }
    const answers = new Map([...earlier.answers, ...later.answers]);
    if (answers.size === earlier.answers.size) this.repeats.push(later.row);
    return { ...earlier, ...Object.fromEntries(given.map((key) => [key, later[key]])), answers };
  }
}

function answersIn(answers: ReadonlyMap<string, string>): Answer[] {
  return Array.from(answers, ([heart, reason]) => ({ heart, reason }));
}

function changeOf(
  held: Held,
  osis: string,
  { ref, text, ...fields }: Omit<Wish, 'row' | 'isGold' | 'answers'>,
  answers: ReadonlyMap<string, string>,
): EditOf<'change-card'> | undefined {
  const old = new Map(held.answers?.map(({ heart, reason }) => [heart, reason]));
  const differing = Object.entries(fields).filter(
    ([key, value]) => value !== undefined && value !== held[key as keyof Held],
  );
  const isOther = osis !== held.osis;
  const changes = {
    ...Object.fromEntries(differing),
    ...((isOther || text === null) && { ref }),
    ...(text !== undefined && (isOther || text !== held.text) && { text }),
    ...([...answers].some(([heart, reason]) => old.get(heart) !== reason) && {
      answers: answersIn(new Map([...old, ...answers])),
    }),
  };
  return Object.keys(changes).length > 0 ? { type: 'change-card', card: held.osis, ...changes } : undefined;
}
