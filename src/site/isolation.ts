// A half-translated deck has messages that run against the direction of its pages.
import { hasWords, languageOfSections, Message, type Messages } from '../core/messages.js';
import { ISOLATE } from '../layout/bidi.js';
import { directionOf } from '../layout/writing.js';

/** Each of those keeps its own order, where a browser would show `3 cards left.` as `.cards left 3`. */
export function withIsolates(messages: Messages, deckLanguage: string): Messages {
  if (directionOf(deckLanguage) === 'ltr') return messages;
  const ofPages = directionOf(languageOfSections(messages, ['site'], deckLanguage));
  const isolated = (message: Message): Message => {
    const { text, language, at } = message;
    const direction = directionOf(language);
    if (direction === ofPages || !hasWords(message)) return message;
    return new Message(ISOLATE[direction] + text + ISOLATE.close, language, at);
  };
  return new Map(Array.from(messages, ([key, message]) => [key, isolated(message)]));
}
