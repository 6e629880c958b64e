// What a deck in another language would still say in English.
import { bundledLanguages, hasWords, isEnglish, isInSections, type Message, sayFrom } from '../core/messages.js';
import { type Diagnostic, warning } from '../core/problem.js';
import { quote, shortList } from '../core/wording.js';
import type { LoadedDeck } from '../deck/load.js';
import { type Speech, whyAsBundled } from '../deck/messages.js';
import { findPhrasebook, phrasesIn } from '../deck/phrasebook.js';
import { namesIn } from '../rules/language.js';
import { unique } from '../rules/lists.js';
import { baseLanguage } from '../rules/wording.js';
import { isBundled } from '../scripture/bundled.js';
import { findRulebook } from './rulebook-file.js';

export interface Untranslated {
  /** By key, with their English. */
  readonly messages: Readonly<Record<string, string>>;
  /** The words of the shipped deck that this one still has: names, descriptions and the like. */
  readonly phrases: readonly string[];
  readonly rulebook: boolean;
}

/** One or two single words may well be the language's own too, as Prison is French. */
const FEWEST_TELLING_WORDS = 3;

export function findUntranslated(loaded: LoadedDeck): Untranslated {
  const english = [...loaded.messages()].filter(
    ([key, message]) => !whyAsBundled(key) && isEnglish(message.language) && hasWords(message),
  );
  return {
    messages: Object.fromEntries(english.map(([key, { text }]) => [key, text])),
    phrases: englishPhrases(loaded),
    rulebook: isEnglish(findRulebook(loaded)?.language ?? ''),
  };
}

/** Any phrasebook of the kind knows its English, but only the language's own knows what should differ from that. */
function englishPhrases({ deck, blurb, language }: LoadedDeck): string[] {
  const own = findPhrasebook(deck.kind, language);
  const books = bundledLanguages().map((other) => findPhrasebook(deck.kind, other));
  const book = own ?? books.find(Boolean) ?? {};
  const found = phrasesIn({ ...deck, blurb }, book).filter(({ english, translation }) => english !== translation);
  const phrases = unique(found.flatMap(({ field, english }) => (field === 'abbreviation' ? [] : english)));
  const isTelling = own || phrases.length >= FEWEST_TELLING_WORDS || phrases.some((phrase) => phrase.includes(' '));
  return isTelling ? phrases : [];
}

/** Notes which messages a deck's cards and rulebook say, since their templates need not use any. */
export class Listener {
  private readonly heard = { cards: new Set<string>(), rulebook: new Set<string>() };

  constructor(private readonly loaded: LoadedDeck) {}

  /** The deck, to make that part from. */
  for(part: 'cards' | 'rulebook'): LoadedDeck {
    const { loaded } = this;
    const speechIn = (language: string): Speech => {
      const all = new NotingMap(loaded.speechIn(language).messages());
      all.asked = this.heard[part];
      return { language, messages: () => all, say: sayFrom(() => all, namesIn(loaded.deck)) };
    };
    return { ...loaded, ...speechIn(loaded.language), speechIn };
  }

  /** One warning at most, which names the parts that have English in them. */
  warnings(): Diagnostic[] {
    const { language, settings, bible, messages, locate } = this.loaded;
    const left = findUntranslated(this.loaded);
    const keys = Object.keys(left.messages);
    const inSections = (...sections: string[]): boolean => keys.some((key) => isInSections(key, sections));
    // No face shows a card's label, and the notice is named apart.
    const said = (heard: Set<string>): boolean =>
      keys.some((key) => heard.has(key) && !isInSections(key, ['labels', 'notice']));
    const isUncredited = bible && !isBundled(bible.credit.translation) && settings.notice === undefined;
    const noticeKeys = [isUncredited && 'notice.unstated', bible?.cardNotice && 'notice.heading'];
    const parts = {
      [`its own words (${left.phrases.length}, such as ${quote(left.phrases.at(-1))})`]: left.phrases.length > 0,
      'the cards': said(this.heard.cards),
      'the notice': noticeKeys.some((key) => key && isEnglish(messages().get(key)?.language ?? '')),
      'the box': inSections('box') || (bible?.cardNotice && keys.includes('notice.elsewhere')),
      "the sheets' margins": inSections('sheets', 'files'),
      'the rulebook': left.rulebook || said(this.heard.rulebook),
      'the site': inSections('site', 'labels', 'rules.hands', 'rules.reasons', 'rules.needs'),
    };
    const named = Object.keys(parts).filter((part) => parts[part]);
    if (named.length === 0 && inSections('rules')) named.push("an exported package's errors");
    if (named.length === 0) return [];
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(baseLanguage(language));
    const message = `This deck is in ${name}, but English is left in ${shortList(named)}.`;
    const hint = '`versedeck translate DIR` lists it all, puts in what versedeck has, and writes the files to fill in.';
    const at = locate([settings.language === undefined ? 'translation' : 'language']);
    return [warning(at, 'untranslated', message, hint)];
  }
}

class NotingMap extends Map<string, Message> {
  asked = new Set<string>();

  override get(key: string): Message | undefined {
    this.asked.add(key);
    return super.get(key);
  }
}
