// The form into which ICU messages are compiled for the rules, which can use no library to read them.

/** Text, or text with values in it. */
export type Phrase = string | readonly (string | PhraseValue)[];

export interface PhraseValue {
  /** Its name. */
  readonly value: string;
  /** A number is written as the language writes it. A cardinal or an ordinal chooses a case by its plural rules. */
  readonly as?: 'number' | 'cardinal' | 'ordinal';
  readonly cases?: Readonly<Record<string, Phrase>>;
}

/** The words of the rules in one language. It is plain JSON, and the form of its messages is private. */
export interface RulesLanguage {
  /** A BCP 47 tag, such as `es`. */
  readonly tag: string;
  readonly messages: Readonly<Record<string, Phrase | undefined>>;
}
