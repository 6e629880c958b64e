// Finds the cards of a draft that go by ids of their own, and keeps each id through the edits.
import { refusal } from '../../core/error.js';
import { quote, suggest } from '../../core/wording.js';
import { cardName, FreeIds, ownIdsOf, whichCard } from '../card-ids.js';
import type { List } from '../fields.js';
import type { Mapping } from '../yaml/values.js';
import { nameKey } from './names.js';

export class IdIndex {
  private readonly ids = new Map<Mapping, string>();
  /** Of two alike it has the later, which is the one that the check complains of. */
  private readonly byId = new Map<string, Mapping>();
  private readonly free = new FreeIds();

  constructor(
    public list: List,
    entries: readonly Mapping[],
  ) {
    for (const [index, id] of ownIdsOf(list.fields, entries).entries()) this.note(entries[index] as Mapping, id);
  }

  /** For when the list has other fields. Each card keeps its id, though its first text may be another. */
  follow(list: List): void {
    this.list = list;
  }

  idOf(entry: Mapping): string | undefined {
    return this.ids.get(entry);
  }

  freeIdFor(card: Mapping): string {
    return this.free.takeFor(cardName(this.list.fields, card));
  }

  /** Throws a `refusal` if another card has it. */
  requireFree(id: string, own?: Mapping): void {
    if ((this.byId.get(id.toLowerCase()) ?? own) === own) return;
    const message = `The deck has a card with the id ${quote(id)} already.`;
    throw refusal({ code: 'duplicate-id', message, hint: 'Choose another id, or change that card.' });
  }

  note(entry: Mapping, id: string): void {
    this.forget(entry);
    this.ids.set(entry, id);
    this.byId.set(id.toLowerCase(), entry);
    this.free.take(id);
  }

  forget(entry: Mapping): void {
    const key = this.ids.get(entry)?.toLowerCase() ?? '';
    if (this.byId.get(key) === entry) this.byId.delete(key);
    this.ids.delete(entry);
  }

  /** By its id, or else by its name however it is spelt. Throws a `refusal` if the name fits several. */
  find(typed: string): Mapping | undefined {
    const [exact, key] = [this.byId.get(typed.toLowerCase()), nameKey(typed)];
    if (exact || !key) return exact;
    const all = Array.from(this.ids, ([entry, id]) => ({ entry, id, words: cardName(this.list.fields, entry) ?? '' }));
    const named = all.filter(({ words }) => nameKey(words) === key);
    if (named.length > 1) throw refusal(whichCard(quote(typed), named, 'Name one by its id:'));
    return named[0]?.entry;
  }

  require(typed: string): Mapping {
    const entry = this.find(typed);
    if (entry) return entry;
    const hint = this.ids.size > 0 ? suggest(typed, [...this.ids.values()]) : 'The deck has none yet.';
    throw refusal({ code: 'unknown-card', message: `The deck has no card ${quote(typed)}.`, hint });
  }

  /** Writes `id` on the cards whose ids would otherwise change, with their names or their places in the file. */
  keepIds(entries: readonly Mapping[]): void {
    for (;;) {
      const asWritten = ownIdsOf(this.list.fields, entries);
      const shifted = entries.filter((entry, index) => entry.id === undefined && this.idOf(entry) !== asWritten[index]);
      if (shifted.length === 0) return;
      for (const entry of shifted) entry.id = this.idOf(entry) ?? this.freeIdFor(entry);
    }
  }
}
