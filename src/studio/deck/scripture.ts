// Finding verses in a deck's own translation.
import type { LoadedDeck } from '../../content/index.js';
import { fitOnCards } from '../../pipeline/editing/fit.js';
import { search } from '../../pipeline/editing/search.js';
import { badInput } from '../../pipeline/failure.js';
import { lookUp } from '../../scripture/index.js';
import type { Found, Passage } from '../protocol.js';

const MOST_HITS = 500;

export function passageOf({ bible }: LoadedDeck, reference: string): Passage {
  if (!bible?.translation) {
    throw badInput("This deck's translation is not bundled, so it cannot be searched.", 'Type the words on the card.');
  }
  const found = lookUp(bible.translation, reference);
  return found.ok ? { ok: true, problems: found.warnings, verse: found.value } : { ok: false, problems: [found] };
}

/** What is typed is taken as a reference if it has a number, which no verse does, and otherwise as words. */
export function find(loaded: LoadedDeck, query: URLSearchParams): Found {
  const typed = query.get('q') ?? '';
  const { verse, ...reply } = passageOf(loaded, typed);
  if (verse) return { ...reply, total: 1, hits: [{ ...verse, fits: fitOnCards([verse], loaded)[0] === true }] };
  if (/\d/.test(typed)) return reply;
  const part = query.get('in') || undefined;
  const found = search(typed, {
    dir: loaded.folder,
    ...(part === 'old' || part === 'new' ? { testament: part } : { book: part }),
    redLetter: query.has('red') || undefined,
    fits: query.has('fits'),
    limit: Math.min(Number(query.get('limit') ?? 20), MOST_HITS),
  });
  return { ok: true, problems: [], ...found };
}
