// The columns of a deck's table, which follow from its kind's fields.
import type { Kind } from '../../kinds/kind.js';
import { nameKey } from '../edit/names.js';
import { type FieldTable, hasOwnIds, hasVerses, isSimple, type List } from '../fields.js';
import { flatFields } from '../flat-fields.js';
import { type Mapping, mapValues } from '../yaml/values.js';

/** How a kind goes into a spreadsheet, where it is more than a row for each card of its first list of verses. */
export interface KindTable {
  /** In their order. A row's values go by these names, and hold names where the fields are links. */
  readonly columns?: FieldTable;
  /** The columns that are enough to describe an entry that has no verse. */
  readonly describing?: readonly string[];
  /** If an import may add fewer than the schema allows. */
  readonly mostCategories?: number;
  rowsOf?(entriesOf: (list: List) => Mapping[]): Mapping[];
  /** Throws a `refusal` if the row is wrong. */
  meaningOf?(row: Mapping): RowMeaning;
}

export interface RowMeaning {
  /** An entry without a verse, to be added or changed. */
  readonly described?: { readonly list: List; readonly name: string; readonly fields: Mapping };
  /** The list of its card, if the row says which. */
  readonly list?: List;
  /** The items of a field that is a list add to those of the card's other rows. */
  readonly card: Mapping;
}

/** Undefined for a kind whose cards have neither verses nor declared fields, which has no table. */
export function columnsOf({ table, lists }: Kind): FieldTable | undefined {
  const fields = table?.columns ?? lists.find((list) => hasVerses(list) || hasOwnIds(list))?.fields;
  return fields && mapValues(flatFields(fields), (field) => (isSimple(field) && !field.fixed ? field : undefined));
}

/** What each column may be headed, as `nameKey` gives it. A declared name outranks another column's synonym. */
export function headingsOf(columns: FieldTable): Record<string, string[]> {
  const declared = new Set(Object.keys(columns).flatMap((name) => (columns[name]?.isDeclared ? nameKey(name) : [])));
  return mapValues(columns, ({ label, headings = [] }, name) => [
    ...[label, name].map(nameKey),
    ...headings.map(nameKey).filter((key) => !declared.has(key)),
  ]);
}
