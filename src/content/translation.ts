import { type BookNames, ENGLISH } from '../rules/books.js';
import { closest } from '../rules/suggest.js';
import { bundledTranslations, type Translation } from '../scripture/index.js';
import type { CheckedFile } from './checked-file.js';
import type { DeckSource } from './kinds/kind.js';
import type { DeckFile } from './shapes.js';
import { listOf, quote } from './wording.js';

export const DEFAULT_TRANSLATION = 'kjv';

/** Where a deck's words come from. */
export interface Bible {
  /** The fields that the deck carries. */
  readonly credit: { readonly translation: string; readonly language: string; readonly notice: string };
  readonly bookNames: BookNames;
  /** Undefined when the words are typed on each card, and cannot be checked. */
  readonly translation: Translation | undefined;
  /** Whether the translation could not be opened. The default then stands in, and no words are checked. */
  readonly isStandIn: boolean;
}

/** The book names of a language that some bundled translation is in; otherwise the English ones. */
export function bookNamesIn(language: string): BookNames {
  return bundledTranslations().find((each) => sameLanguage(each.language, language))?.bookNames ?? ENGLISH;
}

/** Opens the translation that deck.yaml names. `entries` are the deck's verses as typed. */
export function openBible({ deckFile: file }: DeckSource, entries: readonly ({ text?: string } | undefined)[]): Bible {
  const { translation: name = DEFAULT_TRANSLATION, language = 'en', notice } = file.draft ?? {};
  if (file.isFaulty(['translation']) || file.isFaulty(['usfm'])) return standIn(file);
  const bundled = bundledTranslations().find(({ id }) => id === name.toLowerCase());
  if (bundled) return fromTranslation(file, bundled);

  const ids = bundledTranslations().map(({ id }) => id);
  if (entries.length > 0 && entries.every((entry) => entry?.text === undefined)) {
    const named = bundledTranslations().find((each) => [each.name, ...each.tags].some((tag) => sameName(tag, name)));
    const likely = named?.id ?? closest(name, ids);
    const hint =
      `${likely ? `Did you mean ${quote(likely)}? ` : ''}The bundled ones are ${listOf(ids.map(quote))}. ` +
      'For another, type its `text` on every card, or name a folder of its files with `usfm`.';
    file.error(['translation'], 'unknown-translation', `${quote(name)} is not a bundled translation.`, hint);
    return standIn(file);
  }
  const message = `${quote(name)} is not a bundled translation, so the words on the cards are unverified.`;
  const credit = notice ? '' : ' Add the `notice` that its publisher asks for.';
  file.warn(['translation'], 'unverified-text', message, `Proof-read every card against it.${credit}`);
  return {
    credit: { translation: name, language, notice: notice ?? `Scripture is from ${name}.` },
    bookNames: bookNamesIn(language),
    translation: undefined,
    isStandIn: false,
  };
}

function fromTranslation(file: CheckedFile<DeckFile>, translation: Translation): Bible {
  const { language: stated = translation.language, notice = translation.notice } = file.draft ?? {};
  const agrees = sameLanguage(stated, translation.language);
  if (!agrees) {
    const message = `The ${translation.name} is in ${quote(translation.language)}, so ${quote(stated)} is not used.`;
    file.warn(['language'], 'language-mismatch', message, 'Delete this line: the translation brings its language.');
  }
  return {
    credit: { translation: translation.id, language: agrees ? stated : translation.language, notice },
    bookNames: translation.bookNames,
    translation,
    isStandIn: false,
  };
}

function standIn(file: CheckedFile<DeckFile>): Bible {
  const translation = bundledTranslations().find(({ id }) => id === DEFAULT_TRANSLATION);
  const { language = 'en' } = file.draft ?? {};
  const credit = { translation: DEFAULT_TRANSLATION, language, notice: '' };
  return { credit, bookNames: bookNamesIn(language), translation, isStandIn: true };
}

function sameLanguage(a: string, b: string): boolean {
  return sameName(a.replace(/-.*/, ''), b.replace(/-.*/, ''));
}

function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
