import { isEnglish } from '../core/messages.js';
import { isOfRules, rulesLanguageOf } from '../core/rules-language.js';
import type { LoadedDeck } from '../deck/load.js';
import type { Deck } from '../rules/decks.js';
import { withoutMarks } from '../scripture/marks.js';

/** A deck as a package has it. It carries whatever its rules say otherwise than in the bundled English. */
export function deckData({ deck, messages }: Pick<LoadedDeck, 'deck' | 'messages'>): Deck {
  const own = [...messages()].filter(([key, { at, language }]) => isOfRules(key) && (at || !isEnglish(language)));
  const { language = 'en' } = own.find(([, message]) => !isEnglish(message.language))?.[1] ?? {};
  return { ...withoutMarks(deck), ...(own.length > 0 && { rulesLanguage: rulesLanguageOf(language, own) }) };
}
