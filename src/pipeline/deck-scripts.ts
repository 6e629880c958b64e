import { type DataPath, type Diagnostic, error } from '../content/diagnostic.js';
import type { LoadedDeck } from '../content/index.js';
import { scriptProblem } from '../layout/scripts.js';

/** These hold ids, which are never printed, or repeat a verse's `text`. */
const UNPRINTED = new Set(['id', 'category', 'heart', 'of', 'symbol', 'spans']);

/** The deck's words that could not be set on a card, the box or a page of the rulebook, each at its own line. */
export function checkScripts({ deck, blurb, locate }: LoadedDeck): Diagnostic[] {
  const found: Diagnostic[] = [];
  const path: DataPath[number][] = [];

  function visit(value: unknown): void {
    if (typeof value === 'string') {
      const problem = scriptProblem(value);
      if (problem) found.push(error(locate([...path]), problem.code, problem.message, problem.hint));
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
        path.push(key);
        if (!UNPRINTED.has(String(key))) visit(inner);
        path.pop();
      }
    }
  }

  visit({ ...deck, blurb });
  return found;
}
