// Which card a row is about, where cards go by ids of their own.
import { quote } from '../../core/wording.js';
import { cardName, FreeIds } from '../card-ids.js';
import { nameKey } from '../edit/names.js';
import type { References } from '../edit/references.js';
import { cellsOf } from '../entry-cells.js';
import type { List } from '../fields.js';
import type { LoadedDeck } from '../load.js';
import type { Mapping } from '../yaml/values.js';
import { refuse } from './table.js';

/** Its values go by the names of `flatFields`, and an empty cell is null. */
export interface CardRow {
  readonly row: number;
  readonly values: Mapping;
}

interface HeldCard {
  readonly id: string;
  readonly cells: Mapping;
}

/** A row without `held` is a new card, and has been given its id. */
type Paired = CardRow & { held?: HeldCard };

/** A row is about the card of its id. Without one: the card that has all of its values, or else the one of its name. */
export function pairRows(rows: readonly CardRow[], list: List, loaded: LoadedDeck, references: References): Paired[] {
  const cards = (loaded.entries[list.name] ?? []).flatMap((entry) =>
    entry.cardId === undefined ? [] : { id: entry.cardId, cells: cellsOf(entry, loaded.bible) },
  );
  const spare = new Map(cards.map((card) => [card.id.toLowerCase(), card]));
  const paired = rows.map((row): Paired => ({ ...row }));
  const pair = (row: Paired, card: HeldCard | undefined): void => {
    row.held = card;
    spare.delete(card?.id.toLowerCase() ?? '');
  };
  const open = (): Paired[] => paired.filter(({ held, values }) => !held && !values.id);
  const byId = paired.filter(({ values }) => values.id);
  for (const [id, [row, again]] of grouped(byId, ({ values }) => String(values.id).toLowerCase())) {
    if (again)
      refuse(
        'duplicate-id',
        `Row ${row.row} has the id ${quote(again.values.id)} too.`,
        'Give each its own.',
        again.row,
      );
    pair(row, spare.get(id));
  }

  // `Matt 13:3` and `Matthew 13:3` are the same cell.
  const comparable = (cells: Mapping, key: string): unknown =>
    (list.fields[key]?.type === 'verse' ? references.stemOf(cells[key]) : undefined) ?? cells[key] ?? null;
  const columns = Object.keys(rows[0]?.values ?? {}).filter((key) => key !== 'id');
  const likeness = (cells: Mapping): string => JSON.stringify(columns.map((key) => comparable(cells, key)));
  const alike = grouped([...spare.values()].reverse(), ({ cells }) => likeness(cells));
  for (const row of open()) pair(row, alike.get(likeness(row.values))?.pop());

  const nameOf = (cells: Mapping): string =>
    nameKey(cardName(list.fields, Object.fromEntries(columns.map((key) => [key, comparable(cells, key)]))) ?? '');
  const namesakes = grouped([...spare.values()], ({ cells }) => nameOf(cells));
  for (const [name, [row, ...others]] of grouped(open(), ({ values }) => nameOf(values))) {
    const [card, ...rivals] = (name && namesakes.get(name)) || [];
    if (card && others.length + rivals.length > 0) {
      const message = `It is not clear which card called ${quote(cardName(list.fields, row.values))} this row is about.`;
      const hint = `Add a column headed Id: ${quote(card.id)} changes that card, and a new id adds one.`;
      refuse('ambiguous-card', message, hint, row.row);
    }
    pair(row, card);
  }

  const free = new FreeIds();
  for (const id of [...cards.map(({ id }) => id), ...byId.map(({ values }) => String(values.id))]) free.take(id);
  return paired.map((row) =>
    row.held || row.values.id
      ? row
      : { ...row, values: { ...row.values, id: free.takeFor(cardName(list.fields, row.values)) } },
  );
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
