import { baseLanguage } from './translation.js';
import { plain } from './words.js';

/** A word or a quoted phrase, to be found in text in the form that `searchable` gives. */
export interface Term {
  /** As it was typed, in that form. */
  readonly exact: string;
  /** Matches the term with the space or hyphen before it. */
  readonly pattern: RegExp;
}

const characters = new Map<string, string>();

/** Folded words with a space before and after each. Hyphens and line ends stay, and apostrophes go: "lords". */
export function searchable(text: string): string {
  return ` ${text.toLowerCase()} `
    .replace(/[,.;:?!]/g, ' ')
    .replace(/[^a-z \n-]/gu, foldCharacter)
    .replace(/ {2,}/g, ' ');
}

function foldCharacter(character: string): string {
  let known = characters.get(character);
  if (known === undefined) {
    if (/[‐‑]/.test(character)) known = '-';
    else known = /[\p{L}\p{M}\p{N}'’‘`´\p{Cf}]/u.test(character) ? plain(character) : ' ';
    characters.set(character, known);
  }
  return known;
}

/** The distinct terms of a query, in order. */
export function parseQuery(query: string, language: string): Term[] {
  const formsOf = FORMS.get(baseLanguage(language)) ?? spelled;
  const terms = new Map<string, Term>();
  query.split(/["“”„«»]/).forEach((part, index) => {
    const quoted = index % 2 === 1;
    for (const typed of quoted ? [part.replace(/\s+/g, ' ')] : part.split(/[\s,;]+/)) {
      const exact = searchable(typed.replace(/(?<!\p{L})-+|-+(?!\p{L})/gu, ' ')).trim();
      if (!exact) continue;
      let source = spelled(exact);
      if (typed.endsWith('*')) source += '[^ ]*';
      // Short words are left alone: "he" is not "heed".
      else if (!quoted && exact.length > 2) source = formsOf(exact);
      terms.set(source, { exact, pattern: new RegExp(`[ -](?:${source})(?=[ -])`, 'g') });
    }
  });
  return [...terms.values()];
}

/** A pattern for these letters, wherever the text has hyphens: "bethlehem", "self control". */
function spelled(words: string): string {
  return words.replace(/[ -]+|(?<=[^ -])(?=[^ -])/gu, (gap) => (gap === '' ? '-?' : gap === '-' ? '[ -]?' : '[ -]'));
}

const FORMS = new Map<string, (word: string) => string>([
  ['en', englishForms],
  ['es', (word) => `${spelled(word)}(?:e?s)?`],
]);

function englishForms(word: string): string {
  // The KJV writes these as two words.
  const [, head, tail] = /^(for|to|any|every)(ever|day|morrow|thing|one)$/.exec(word) ?? [];
  if (head) return `${head} ?${tail}`;
  const [, beforeOur] = /^(.{2,}[bilmnv])ou?r$/.exec(word) ?? [];
  if (beforeOur) return `${spelled(beforeOur)}ou?r(?:s|ed|eth|est|ing)?`;
  const stem = spelled(word.slice(0, -1));
  // The "e" of "love" gives way to an ending, but "thing" is no form of "the".
  if (word.endsWith('e') && word.length > 3) return `${stem}(?:e|es|ed|en|eth|est|ing)`;
  const doubled = /[^aeiou][aeiou][bdgmnpt]$/.test(word) ? `${word.at(-1)}?` : '';
  const ies = word.endsWith('y') ? `|${stem}ie(?:s|d|th|st)` : '';
  return `${spelled(word)}(?:s|${doubled}(?:es|ed|eth|est|ing))?${ies}`;
}
