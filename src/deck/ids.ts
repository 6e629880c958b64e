import type { DataPath } from '../core/problem.js';
import { quote, suggest } from '../core/wording.js';
import type { Reporter } from './checked-file.js';

/** Each suggestion is a search through all the ids, so a file that is wrong throughout gets only so many. */
const MOST_COMPARISONS = 20_000;

/** The ids that a deck declares, such as its categories: each only once, and no other may be used. */
export class Ids {
  /** Whether some declaration could not be read, in which case an unknown id may be no fault. */
  incomplete = false;
  private readonly lines = new Map<string, () => number>();
  private readonly byName = new Map<string, string>();
  private readonly hints = new Map<string, string>();

  constructor(
    private readonly noun: string,
    private readonly home: string,
  ) {}

  /** A wider set that starts with these ids: a group's id must differ from every category's. */
  extend(noun: string, home: string): Ids {
    const wider = new Ids(noun, home);
    wider.incomplete = this.incomplete;
    for (const [id, line] of this.lines) wider.lines.set(id, line);
    for (const [name, id] of this.byName) wider.byName.set(name, id);
    return wider;
  }

  /** Declares the id at `path`, unless it is missing or taken. */
  declare(file: Reporter, path: DataPath, id: string | undefined, name = id): id is string {
    const earlier = id === undefined ? undefined : this.lines.get(id);
    if (id === undefined || earlier) {
      this.incomplete = true;
      const hint = 'Give each its own id, or delete one.';
      if (earlier) file.error(path, 'duplicate-id', `The id ${quote(id)} is already used on line ${earlier()}.`, hint);
      return false;
    }
    this.lines.set(id, () => file.locate(path).line);
    this.byName.set(String(name).toLowerCase(), id);
    return true;
  }

  /** Whether the id that is used at `path` has been declared. If not, says so. */
  accept(file: Reporter, path: DataPath, id: string | undefined): id is string {
    if (id === undefined) return false;
    if (this.lines.has(id)) return true;
    if (!this.incomplete)
      file.error(path, `unknown-${this.noun}`, `There is no ${this.noun} ${quote(id)}.`, this.hint(id));
    return false;
  }

  private hint(id: string): string {
    const named = this.byName.get(id.toLowerCase());
    if (named) return `Did you mean ${quote(named)}?`;
    const known = this.hints.get(id);
    if (known) return known;
    const comparisons = (this.hints.size + 1) * this.lines.size;
    if (comparisons === 0 || comparisons > MOST_COMPARISONS) return `Add it to ${this.home}.`;
    const hint = suggest(id, [...this.lines.keys()]);
    this.hints.set(id, hint);
    return hint;
  }
}
