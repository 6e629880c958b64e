import { type DataPath, type Diagnostic, error } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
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
      for (const key in value) {
        if (UNPRINTED.has(key)) continue;
        path.push(Array.isArray(value) ? Number(key) : key);
        visit((value as Record<string, unknown>)[key]);
        path.pop();
      }
    }
  }

  visit({ ...deck, blurb });
  return found;
}
