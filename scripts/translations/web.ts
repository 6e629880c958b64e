import { mapVerses, markupToMarked, readModule, type Verses } from './sword.js';

/** The module loses and gains spaces at notes and red spans. No word is altered: the licence asks that of the name. */
export function makeWeb(): Verses {
  const verses = mapVerses(readModule('engWEB2015eb'), (markup) =>
    markupToMarked(markup)
      .replace(/>(?=\p{L})/gu, '> ')
      .replace(/ (?=[,.;:?!”)—])/g, ''),
  );
  return new Map([...verses].flatMap((entry) => (entry[0] === 'Rom.14.23' ? withDoxology(entry[1]) : [entry])));
}

/** The module has no room for Romans 14:24-26, as its own note numbers them, and runs them into verse 23. */
function withDoxology(text: string): [string, string][] {
  const parts = text.split(/ (?=Now to him|but now is revealed|to the only wise God)/);
  if (parts.length !== 4) throw new Error(`stale repair: Rom.14.23 is not four verses: ${text}`);
  return parts.map((part, i) => [`Rom.14.${23 + i}`, part]);
}
