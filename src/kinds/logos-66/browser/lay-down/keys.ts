import type { Logos66Card, Logos66Deck } from '../../../../rules/decks.js';
import { toneClass } from '../../../../site/shared.js';

interface KeyFace {
  readonly name: string;
  readonly short: string;
  readonly tone: string;
}

export type KeyFaces = ReadonlyMap<Logos66Card, KeyFace>;

const LETTERS_ON_A_KEY = 5;

/** A special card has no abbreviation of its own: `Wild Card` gives `Wild`, and `Comodín` gives `Com.` */
function shortOf(name: string): string {
  const [first = name] = name.split(' ');
  const letters = Array.from(first);
  return letters.length > LETTERS_ON_A_KEY ? `${letters.slice(0, 3).join('')}.` : first;
}

/** The cards that can be laid down, in the order of the keys. */
export function keyFacesOf({ books, categories, specials }: Logos66Deck): KeyFaces {
  const tones = new Map(categories.map(({ id, colour }) => [id, toneClass(colour)]));
  const faces = new Map<Logos66Card, KeyFace>();
  for (const { id, name, abbreviation, category } of books) {
    faces.set(id, { name, short: abbreviation, tone: tones.get(category) ?? '' });
  }
  for (const { id, name, colour } of specials)
    if (id === 'wild') faces.set(id, { name, short: shortOf(name), tone: toneClass(colour) });
  return faces;
}
