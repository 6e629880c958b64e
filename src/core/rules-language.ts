// Compiles the `rules` section of some messages to the plain data that src/rules/language.ts says.
import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Phrase, PhraseValue, RulesLanguage } from '../rules/phrases.js';
import { isInSections, type Message } from './messages.js';

export function isOfRules(key: string): boolean {
  return isInSections(key, ['rules']);
}

export function rulesLanguageOf(tag: string, messages: Iterable<readonly [string, Message]>): RulesLanguage {
  const entries = [...messages].filter(([key]) => isOfRules(key)).sort(([a], [b]) => (a < b ? -1 : 1));
  return { tag, messages: Object.fromEntries(entries.map(([key, message]) => [key, phraseOf(message)])) };
}

/** Undefined for a message with an offset or a style of number, which the rules cannot say. */
export function phraseOf(message: Message): Phrase | undefined {
  let isPlain = true;
  /** `count` is the value that `#` stands for. */
  const compile = (elements: readonly MessageFormatElement[], count: string): Phrase => {
    const parts = elements.map((element): string | PhraseValue => {
      if (element.type === TYPE.literal) return element.value;
      if (element.type === TYPE.pound) return { value: count, as: 'number' };
      if (('style' in element && element.style) || ('offset' in element && element.offset)) isPlain = false;
      const { value } = element;
      if (!('options' in element)) return element.type === TYPE.number ? { value, as: 'number' } : { value };
      const as = element.type === TYPE.plural ? element.pluralType : undefined;
      const cases = Object.entries(element.options).map(([key, inner]) => [
        key,
        compile(inner.value, as ? value : count),
      ]);
      return { value, ...(as && { as }), cases: Object.fromEntries(cases) };
    });
    return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
  };
  const phrase = compile(message.icu.getAst(), '');
  return isPlain ? phrase : undefined;
}
