// What the rules say to a player. The messages are plain data, so that a deck can carry its own language with it.
import type { Deck } from './decks.js';
import { insist, insistOnOptions, quote } from './errors.js';
import { en, type RuleMessage } from './languages/en.js';
import type { Phrase, PhraseValue, RulesLanguage } from './phrases.js';
import { baseLanguage, capitalised } from './wording.js';

type Values = Readonly<Record<string, string | number>>;
export type SayRule = (key: RuleMessage, values?: Values) => string;

export interface LanguageOptions {
  /**
   * Such as `es` from `versedeck/rules/es`. By default the deck's own, which an exported deck carries. For that one, and
   * for English, a tag will do.
   */
  readonly language?: RulesLanguage | string;
}

/** What a deck calls the things that messages speak of. Every message may use these as values. */
export function namesIn(deck: Deck): Record<string, string> {
  const nameOf = (cards: readonly { id: string; name: string }[] | undefined, id: string): string =>
    cards?.find((card) => card.id === id)?.name ?? id;
  switch (deck.kind) {
    case 'bible-cards':
      // It is part of the names of hands.
      return { promise: capitalised(deck.categories[0]?.name ?? 'Promise') };
    case 'logos-66':
      return {
        wild: nameOf(deck.specials, 'wild'),
        solaScriptura: nameOf(deck.specials, 'sola-scriptura'),
        persecution: nameOf(deck.specials, 'persecution'),
      };
    case 'cut-your-heart':
      return { sun: nameOf(deck.tieBreakers, 'sun'), moon: nameOf(deck.tieBreakers, 'moon') };
    default:
      return {};
  }
}

/** A tag chooses among the languages that are there already, since the rules load none by themselves. */
export function findLanguage(given: RulesLanguage | string, ...loaded: (RulesLanguage | undefined)[]): RulesLanguage {
  if (typeof given === 'string') {
    const found = [...loaded, en].find((each) => each && baseLanguage(each.tag) === baseLanguage(given));
    const remedy = "For Spanish, `import { es } from 'versedeck/rules/es'`, and give `{ language: es }`.";
    insist(found, 'language', `The language ${quote(given)} is not loaded. ${remedy}`);
    return found;
  }
  const isLanguage = typeof given?.tag === 'string' && typeof given.messages === 'object' && given.messages;
  const rule = `"language" must be a language, such as \`es\` from versedeck/rules/es, not ${quote(given)}.`;
  insist(isLanguage, 'language', rule);
  return given;
}

/** The language of a game of this deck, given the options of its factory. */
export function languageOf(deck: Deck, options: LanguageOptions | undefined): RulesLanguage {
  insistOnOptions(options, ['language']);
  const { language = deck.rulesLanguage ?? en } = { ...options };
  return findLanguage(language, deck.rulesLanguage);
}

/** Speaks of a deck in a language, and in English where that has no message. */
export function speakerOf(deck: Deck, language: RulesLanguage = deck.rulesLanguage ?? en): SayRule {
  const names = namesIn(deck);
  return (key, values = {}) => {
    const own = language.messages[key];
    const find = (name: string): string | number => values[name] ?? names[name] ?? '';
    return own === undefined ? fill(en.messages[key] ?? '', en.tag, find) : fill(own, language.tag, find);
  };
}

function fill(phrase: Phrase, tag: string, find: (name: string) => string | number): string {
  if (typeof phrase === 'string') return phrase;
  let text = '';
  for (const part of phrase) {
    if (typeof part === 'string') text += part;
    else if (part.cases) text += fill(caseOf(part, find(part.value), tag), tag, find);
    else text += part.as === 'number' ? find(part.value).toLocaleString(tag) : find(part.value);
  }
  return text;
}

function caseOf({ as, cases = {} }: PhraseValue, value: string | number, tag: string): Phrase {
  const isCounted = as === 'cardinal' || as === 'ordinal';
  const keys = isCounted ? [`=${value}`, new Intl.PluralRules(tag, { type: as }).select(Number(value))] : [`${value}`];
  return cases[keys.find((key) => Object.hasOwn(cases, key)) ?? 'other'] ?? '';
}
