// The words that a player sees: ICU messages in nested YAML, found by keys such as `box.cards`.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { parse } from 'yaml';
import { unique } from '../rules/lists.js';
import { baseLanguage } from '../rules/wording.js';
import { refusal } from './error.js';
import { memoize } from './memoize.js';
import { bundledPath } from './paths.js';
import { precompiled } from './precompiled.js';
import type { Location, Problem } from './problem.js';
import { quote, shortList, suggest } from './wording.js';

export type MessageValues = Readonly<Record<string, string | number | boolean>>;

/** Gives plain text. A value is never read as a message or as markup. */
export type Say = (key: string, values?: MessageValues) => string;

export class Message {
  private parsed: IntlMessageFormat | undefined;

  constructor(
    readonly text: string,
    /** The tag that chooses its plurals and writes its numbers. */
    readonly language: string,
    /** Where a deck's own is written. */
    readonly at?: Location,
  ) {}

  /** Throws if the text is not ICU MessageFormat. */
  get icu(): IntlMessageFormat {
    this.parsed ??= new IntlMessageFormat(this.text, this.language, undefined, { ignoreTag: true });
    return this.parsed;
  }
}

/** The names of the values that a message asks for. Undefined if it cannot be said. */
export function argumentsOf(message: Message): string[] | undefined {
  const within = (elements: readonly MessageFormatElement[]): string[] =>
    elements.flatMap((element) => {
      if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
      if (element.type === TYPE.date || element.type === TYPE.time) throw new TypeError('No value is a date.');
      // Intl refuses some styles that the parser lets by, and only when they are used.
      if ('style' in element) new IntlMessageFormat([element], message.language).format({ [element.value]: 1 });
      const branches = 'options' in element ? Object.values(element.options) : [];
      return [element.value, ...branches.flatMap(({ value }) => within(value))];
    });
  try {
    return unique(within(message.icu.getAst()));
  } catch {
    return undefined;
  }
}

/** A message such as `{from}–{to}` has none, and so is in no language. */
export function hasWords({ icu }: Message): boolean {
  const hasLetters = (parts: readonly MessageFormatElement[]): boolean =>
    parts.some((part) =>
      'options' in part
        ? Object.values(part.options).some(({ value }) => hasLetters(value))
        : part.type === TYPE.literal && /\p{L}/u.test(part.value),
    );
  return hasLetters(icu.getAst());
}

export type Messages = ReadonlyMap<string, Message>;

/** The texts of a message file, each with the keys that lead to it. */
export function messagesIn(section: unknown, path: readonly string[] = []): [path: readonly string[], text: string][] {
  if (typeof section === 'string') return [[path, section]];
  return Object.entries(section ?? {}).flatMap(([key, inner]) => messagesIn(inner, [...path, key]));
}

/** `pt-BR` as `pt` and `pt-BR`: the names under which a language's files may lie, each over the last. */
export function tagsOf(language: string): string[] {
  return language.split('-').map((_, last, parts) => parts.slice(0, last + 1).join('-'));
}

export function isEnglish(language: string): boolean {
  return /^en\b/i.test(language);
}

/** English first. */
export function bundledLanguages(): string[] {
  return unique(['en', ...readdirSync(bundledPath('templates', 'locales')).map((name) => name.replace('.yaml', ''))]);
}

/** The messages of a file, by its path in `templates`. */
const bundledTexts = memoize((path: string) => {
  const file = bundledPath('templates', path);
  if (!existsSync(file)) return [];
  const text = readFileSync(file, 'utf8');
  return messagesIn(precompiled(text) ?? parse(text));
});

/** The messages of every deck and of one kind, unless that is '': in a language, and in English where it has none. */
export function bundledMessages(kind: string, language: string = 'en'): Map<string, Message> {
  const base = baseLanguage(language);
  // The region says how numbers are written. What follows it may be something that Intl refuses.
  const regional = /^\w+-(?:[a-z]{2}|\d{3})\b/i.exec(language)?.[0] ?? base;
  const messages = new Map<string, Message>();
  for (const name of unique(['en', base])) {
    for (const [path, text] of ['.', kind || '.'].flatMap((folder) => bundledTexts(`${folder}/locales/${name}.yaml`))) {
      messages.set(path.join('.'), new Message(text, name === 'en' ? name : regional));
    }
  }
  return messages;
}

/** Follows a wrong key for as far as it is right, and names what may come next. */
export function unknownMessage(key: string, known: Messages): Problem {
  const problem = (hint: string): Problem => ({
    code: 'unknown-message',
    message: `There is no message ${quote(key)}.`,
    hint,
  });
  const steps = key.split('.');
  let paths = [...known.keys()].map((each) => each.split('.'));
  const choices = (depth: number): string[] => unique(paths.flatMap((path) => path[depth] ?? []));
  for (const [depth, step] of steps.entries()) {
    const next = choices(depth);
    if (next.length === 0) return problem(`${quote(steps.slice(0, depth).join('.'))} is a message, not a section.`);
    if (!next.includes(step)) return problem(suggest(step, next));
    paths = paths.filter((path) => path[depth] === step);
  }
  return problem(`It is a section, which has ${shortList(choices(steps.length).map(quote))}.`);
}

/**
 * Says these messages, which are not read until something is said. Each may use `names` beside its own values.
 * A user's template may ask for a wrong key or leave a value out, so each is a `refusal`.
 */
export function sayFrom(messages: () => Messages, names: MessageValues = {}): Say {
  return (key, values) => {
    const message = messages().get(key);
    if (!message) throw refusal(unknownMessage(key, messages()));
    try {
      return String(message.icu.format({ ...names, ...values }));
    } catch {
      const hint = `Give each value that it names: ${message.text.trim()}`;
      throw refusal({ code: 'missing-argument', message: `${quote(key)} cannot be said with these values.`, hint });
    }
  };
}

const sharedMessages = memoize((language: string) => bundledMessages('', language));

/** For what belongs to no deck. */
export function sayBundled(language: string = 'en'): Say {
  return sayFrom(() => sharedMessages(language));
}

/** English if most of these sections' messages are, and otherwise the deck's language. */
export function languageOfSections(messages: Messages, sections: readonly string[], deckLanguage: string): string {
  const said = [...messages].filter(([key]) => isInSections(key, sections));
  const english = said.filter(([, { language }]) => isEnglish(language));
  return isEnglish(deckLanguage) || english.length * 2 <= said.length ? deckLanguage : 'en';
}

export function isInSections(key: string, sections: readonly string[]): boolean {
  return sections.some((section) => key.startsWith(`${section}.`));
}
