// The entries that rows link to, such as categories: those of the deck, and those that the rows add or describe.
import { refusal } from '../../core/error.js';
import { quote, suggest } from '../../core/wording.js';
import type { Kind } from '../../kinds/kind.js';
import { CATEGORIES } from '../common-fields.js';
import { findNamed, idFrom, requireNamed } from '../edit/names.js';
import type { Edit } from '../edit/types.js';
import { hasVerses, type List } from '../fields.js';
import type { LoadedDeck } from '../load.js';
import { isSame, type Mapping } from '../yaml/values.js';
import type { RowMeaning } from './columns.js';
import { refuse } from './table.js';
import type { PlannedEdit } from './wishes.js';

const MOST_DESCRIBED = 1000;

export class NamedEntries {
  readonly declarations: PlannedEdit[] = [];
  readonly mayAddCategories: boolean;
  /** The entries of each list without verses, with those that the rows have added. */
  private readonly named = new Map<string | undefined, Mapping[]>();
  /** By a list's name and what was typed. */
  private readonly ids = new Map<string, unknown>();
  private readonly descriptions = new Map<string, Mapping>();

  constructor(
    private readonly kind: Kind,
    { entries }: LoadedDeck,
    { newCategories, hasCards }: { readonly newCategories?: boolean; readonly hasCards: boolean },
  ) {
    for (const { name } of kind.lists.filter((list) => !hasVerses(list))) {
      const all = (entries[name] ?? []).map(({ sound }): Mapping => ({ ...sound }));
      this.named.set(
        name,
        all.filter(({ id }) => id !== undefined),
      );
    }
    this.mayAddCategories = newCategories || (!hasCards && this.categories.length === 0);
  }

  get categories(): Mapping[] {
    return this.named.get(CATEGORIES.name) ?? [];
  }

  idOf(row: number, list: string, name: string): unknown {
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
      const [message, hint] = [`There is no category ${quote(name)}.`, hints.filter(Boolean).join(' ')];
      throw refusal({ code: 'unknown-category', message, hint, values: isFull ? undefined : { category: name } });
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

  describe(row: number, { list, name, fields }: NonNullable<RowMeaning['described']>): void {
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
}
