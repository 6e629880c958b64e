// The words that a player sees: ICU messages in nested YAML, found by keys such as `box.cards`.
import { existsSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { parse } from 'yaml';
import { bundledPath } from './paths.js';

export type MessageValues = Readonly<Record<string, string | number | boolean>>;

/** Gives plain text. A value is never read as a message or as markup. */
export type Say = (key: string, values?: MessageValues) => string;

export class Message {
  private parsed: IntlMessageFormat | undefined;

  constructor(
    readonly text: string,
    /** That of its file, which chooses its plurals and writes its numbers. */
    readonly language: string,
  ) {}

  /** Throws if the text is not ICU MessageFormat. */
  get icu(): IntlMessageFormat {
    this.parsed ??= new IntlMessageFormat(this.text, this.language, undefined, { ignoreTag: true });
    return this.parsed;
  }
}

export type Messages = ReadonlyMap<string, Message>;

/** The texts of a message file, each with the keys that lead to it. */
export function textsIn(section: unknown, path: readonly string[] = []): [path: readonly string[], text: string][] {
  if (typeof section === 'string') return [[path, section]];
  return Object.entries(section ?? {}).flatMap(([key, inner]) => textsIn(inner, [...path, key]));
}

const bundled = new Map<string, Messages>();

/** The messages of every deck, with those of one kind laid over them. */
export function bundledMessages(kind = ''): Messages {
  const known = bundled.get(kind);
  if (known) return known;
  const file = bundledPath('templates', kind, 'locales', 'en.yaml');
  const messages = new Map(kind ? bundledMessages() : []);
  const texts = existsSync(file) ? textsIn(parse(readFileSync(file, 'utf8'))) : [];
  for (const [path, text] of texts) messages.set(path.join('.'), new Message(text, 'en'));
  bundled.set(kind, messages);
  return messages;
}

/** Says a deck's `own` message, or else the bundled one. Nothing is read until something is said. */
export function sayFor(kind?: string, own?: Messages): Say {
  return (key, values) => {
    const message = own?.get(key) ?? bundledMessages(kind).get(key);
    if (!message) throw new Error(`There is no message "${key}".`);
    return String(message.icu.format(values));
  };
}
