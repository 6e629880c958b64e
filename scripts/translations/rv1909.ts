import { mapVerses, markupToMarked, readModule, repair, type Verses } from './sword.js';

const SUBSCRIPTIONS = `Rom.16.27 1Cor.16.24 2Cor.13.13 Gal.6.18 Eph.6.24 Phil.4.23 Col.4.18 1Thess.5.28 2Thess.3.18
  1Tim.6.21 2Tim.4.22 Titus.3.15 Phlm.1.25 Heb.13.25`;

const PRONOUN = /^(?:l[aeo]s?|me|te|nos|os)\}|^lo (?:hasta|aún)\}/;
// Every other word that stands hard against a supplied pronoun is a verb, and takes it as an ending: "sáca{lo}".
const NOT_VERBS = ['Josué', 'Jehová', 'Dios', 'gentes', 'ellos', 'no', 'Como', 'como', 'que', 'cuánto', 'os', 'y'];

const CAPITALS = /[¡¿{(]*(?<!\p{L})(?:\p{Lu}\}?,? [¡¿{]*)*\p{Lu}{2,}(?: \p{Lu}{2,})*(?!\p{L})/u;

/** Titles and subscriptions are left out, as they are in the other translations. */
export function makeRv1909(): Verses {
  const verses = mapVerses(readModule('spaRV1909eb'), (markup) => restoreSpaces(markupToMarked(markup)));
  repair(verses, 'Job.32.2', ',,', ',');
  repair(verses, 'Judg.2.1', 'Y El ', 'Y el ');
  repair(verses, '2Chr.7.14', 'ni nombre', 'mi nombre');
  repair(verses, 'Acts.1.8', 'sereís', 'seréis');
  repair(verses, 'Josh.21.45 Josh.23.14', 'todas la buenas', 'todas las buenas');
  repair(verses, 'Rom.13.13', 'pedencias', 'pendencias');
  repair(verses, '1Pet.1.22', 'vuestra almas', 'vuestras almas');
  repair(verses, SUBSCRIPTIONS, /(Amén\.) .+/, '$1');
  for (let verse = 1; verse < 176; verse += 8) repair(verses, `Ps.119.${verse}`, /^[A-Z]{2,}\.? /, '');

  const names = properNames(verses);
  const lowered = mapVerses(verses, (text, osis) => {
    if (!osis.endsWith('.1') && osis !== 'Luke.1.5') return text;
    const titled = osis.startsWith('Ps.') && !text.startsWith('Aleluya.');
    return lowerOpening(titled ? text.slice(text.search(CAPITALS)) : text, names);
  });
  repair(lowered, '1Kgs.19.1', 'Y achab', 'Y Achab');
  return lowered;
}

/** The module loses the spaces around some supplied words. */
function restoreSpaces(text: string): string {
  return text
    .replace(/\}(?=[\p{L}¿¡(])/gu, '} ')
    .replace(/(\p{L}+|[,.;:?!)])\{(?=(.*))/gu, (whole, before: string, after: string) =>
      /\p{L}/u.test(before) && PRONOUN.test(after) && !NOT_VERBS.includes(before) ? whole : `${before} {`,
    );
}

/** The words, in lower case, that mostly have a capital in the middle of a sentence. */
function properNames(verses: Verses): Set<string> {
  const votes = new Map<string, number>();
  for (const text of verses.values()) {
    for (const [word] of text.matchAll(/(?<=\p{Ll} )\p{L}\p{Ll}+/gu)) {
      const lower = word.toLowerCase();
      votes.set(lower, (votes.get(lower) ?? 0) + (word === lower ? -1 : 1));
    }
  }
  return new Set([...votes].filter(([, vote]) => vote > 0).map(([word]) => word));
}

/** A chapter opens in capitals, "EN el principio", which is the printer's ornament and means nothing on a card. */
function lowerOpening(text: string, names: ReadonlySet<string>): string {
  return text.replace(CAPITALS, (opening) => {
    let count = 0;
    return opening.replace(/\p{L}+/gu, (word) => {
      const lower = word.toLowerCase();
      return count++ === 0 || names.has(lower) ? word[0] + lower.slice(1) : lower;
    });
  });
}
