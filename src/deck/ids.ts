import { quote, suggest } from '../core/wording.js';
import { fileOf, type List } from './fields.js';
import type { Place } from './place.js';
import type { Mapping } from './yaml/values.js';

/** Each suggestion is a search through all the ids, so a file that is wrong throughout gets only so many. */
const MOST_COMPARISONS = 20_000;

/** The ids that a list declares: each only once, and no other may be used. */
export class Ids {
  private readonly places: Map<string, Place>;
  private readonly byName: Map<string, string>;
  private readonly hints = new Map<string, string>();

  constructor(
    private readonly list: List,
    /** Whether some declaration could not be read, in which case an unknown id may be no fault. */
    private isIncomplete: boolean,
    extended: Ids | undefined,
  ) {
    this.places = new Map(extended?.places);
    this.byName = new Map(extended?.byName);
    this.isIncomplete ||= extended?.isIncomplete === true;
  }

  all(): string[] {
    return [...this.places.keys()];
  }

  /** False if the entry's id is missing or taken. */
  declare(entry: Place<Mapping>): boolean {
    const place = entry.at('id');
    const id = place.value as string | undefined;
    const earlier = id === undefined ? undefined : this.places.get(id);
    if (earlier) refuseTwice(place, earlier);
    if (id === undefined || earlier) {
      this.isIncomplete = true;
      return false;
    }
    this.places.set(id, place);
    this.byName.set(String(entry.value?.name ?? id).toLowerCase(), id);
    return true;
  }

  /** The id that a link holds, if it has been declared. */
  accept(link: Place<string>): string | undefined {
    const id = link.value ?? '';
    if (this.places.has(id)) return id;
    if (this.isIncomplete) return undefined;
    const { noun } = this.list;
    return link.error(`unknown-${noun}`, `There is no ${noun} ${quote(id)}.`, this.hint(id), { id });
  }

  private hint(id: string): string {
    const named = this.byName.get(id.toLowerCase());
    if (named) return `Did you mean ${quote(named)}?`;
    const known = this.hints.get(id);
    if (known) return known;
    const comparisons = (this.hints.size + 1) * this.places.size;
    if (comparisons === 0 || comparisons > MOST_COMPARISONS) {
      return `Add it to ${this.list.in ? `\`${this.list.name}\` in ` : ''}${fileOf(this.list)}.yaml.`;
    }
    const hint = suggest(id, this.all());
    this.hints.set(id, hint);
    return hint;
  }
}

export function refuseTwice(id: Place, earlier: Place): void {
  const message = `The id ${quote(id.value)} is already used on line ${earlier.locate().line}.`;
  id.error('duplicate-id', message, 'Give each its own id, or delete one.', { id: String(id.value) });
}
