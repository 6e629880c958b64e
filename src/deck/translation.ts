import { sayBundled } from '../core/messages.js';
import { quote, shortList } from '../core/wording.js';
import { type BookNames, ENGLISH } from '../rules/books.js';
import { baseLanguage } from '../rules/wording.js';
import { bookNamesIn } from '../scripture/book-names.js';
import { bundledTranslations, findBundled, nearBundled, openTranslation } from '../scripture/bundled.js';
import type { Translation } from '../scripture/translation.js';
import type { UsfmFile } from '../scripture/usfm/index.js';
import { findWellKnown } from '../scripture/well-known.js';
import type { SETTINGS, VERSE_SETTINGS } from './common-fields.js';
import { wordsFor } from './excerpts.js';
import type { Excerpts, Typed } from './fields.js';
import type { Place } from './place.js';
import { openUsfm } from './usfm.js';

export const DEFAULT_TRANSLATION = 'kjv';

/** deck.yaml, as far as all kinds read it alike. */
export type DeckSettings = Place<Typed<typeof SETTINGS & typeof VERSE_SETTINGS>>;

/** Where a deck's words come from. */
export interface Bible {
  /** The fields that the deck carries. */
  readonly credit: { readonly translation: string; readonly language: string; readonly notice: string };
  readonly bookNames: BookNames;
  /** Undefined when the words are typed on each card, and cannot be checked. */
  readonly translation?: Translation;
  /** Whose verse numbers the references follow. Undefined when the deck does not say. */
  readonly numbering?: Translation;
  /** The notice, if it must go wherever the cards go: that of typed text, or one that was given for a deck's own files. */
  readonly cardNotice?: string;
  /** Whether the translation could not be opened. The default then stands in, and no words are checked. */
  readonly isStandIn?: boolean;
}

/** Opens the translation that deck.yaml names. `texts` are the words that are typed on each of its verses. */
export function openBible(
  settings: DeckSettings,
  folder: string,
  texts: readonly (Excerpts | undefined)[],
  files?: readonly UsfmFile[],
): Bible {
  const bible = openWords(settings, folder, texts, files);
  if (bible.isStandIn) return { ...bible, numbering: undefined };
  const isLicensed = !bible.translation || (settings.value?.usfm && settings.value.notice);
  const cardNotice = isLicensed && texts.length > 0 ? bible.credit.notice.trim() : undefined;
  return { ...bible, cardNotice, numbering: statedNumbering(settings, bible) };
}

/** The Bible that a deck would have with this `translation` and no files of its own. */
export function bibleCalled(name: string, numbering: Translation): Bible {
  const translation = findBundled(name);
  const { id = name, language = 'en', notice = '', bookNames = ENGLISH } = translation ?? {};
  return { credit: { translation: id, language, notice }, bookNames, translation, numbering };
}

function openWords(
  settings: DeckSettings,
  folder: string,
  texts: readonly (Excerpts | undefined)[],
  files?: readonly UsfmFile[],
): Bible {
  const { translation: name = DEFAULT_TRANSLATION, language = 'en', notice, usfm } = settings.value ?? {};
  if (settings.at('translation').isFaulty || settings.at('usfm').isFaulty) return standIn(settings);
  const isOwnBsb = hasOwnBsb(settings, texts);
  const bundled = isOwnBsb ? undefined : findBundled(name);
  // Nothing downstream may take a deck's own words for the bundled ones.
  const id = isOwnBsb && name === 'bsb' ? 'BSB' : name;
  const credited = (): string => notice ?? sayBundled(language)('notice.unstated', { translation: name });
  if (usfm !== undefined) {
    const about = { id, language, notice: credited() };
    const own = bundled ? refuseBundledName(settings, bundled) : openUsfm(settings.at('usfm'), folder, about, files);
    return own ? fromTranslation(settings, own) : standIn(settings);
  }
  if (bundled) return fromTranslation(settings, bundled);

  if (!isOwnBsb && nearBundled(name)) {
    refuseUnbundled(settings, name, 'If it is another, write the name or the initials that tell it apart.');
    return standIn(settings);
  }
  // With a notice the name is no slip, and each card says that its words are yet to be typed.
  if (!notice && texts.length > 0 && texts.every((text) => wordsFor(name, text) === undefined)) {
    refuseWordless(settings, name);
    return standIn(settings);
  }
  const cause = isOwnBsb
    ? `Every card has its own words for ${quote(name)}`
    : `${quote(name)} is not a bundled translation`;
  const message = `${cause}, so the words on the cards are unverified.`;
  const check = isOwnBsb
    ? ' Or check them against the bundled text, with `translation: bsb` and `numbering: bsb`.'
    : '';
  const reminder = notice ? '' : ' Add the `notice` that its publisher asks for.';
  settings
    .at('translation')
    .warn('unverified-text', message, `Proof-read every card against your Bible.${check}${reminder}`);
  return { credit: { translation: id, language, notice: credited() }, bookNames: bookNamesIn(language) };
}

/**
 * Format 1 lets a deck give the name BSB to words of its own, in files or typed on every card, and they may be of another
 * edition. A deck of excerpts from the bundled one is told apart by its `numbering`, or by the bare id with no notice.
 */
function hasOwnBsb({ value }: DeckSettings, texts: readonly (Excerpts | undefined)[]): boolean {
  const { translation: name = '', usfm, numbering, notice } = value ?? {};
  if ((findBundled(name) ?? nearBundled(name))?.id !== 'bsb') return false;
  if (usfm !== undefined) return true;
  const isTyped = texts.length > 0 && texts.every((text) => typeof text === 'string');
  return isTyped && numbering === undefined && (name !== 'bsb' || notice !== undefined);
}

/** What a deck says of its Bible. One that is not in English carries its book names, for the games to judge answers by. */
export function carriedBy({ credit, bookNames }: Bible): Bible['credit'] & { readonly bookNames?: BookNames } {
  return baseLanguage(credit.language) === 'en' || bookNames === ENGLISH ? credit : { ...credit, bookNames };
}

function statedNumbering(settings: DeckSettings, { translation, credit }: Bible): Translation | undefined {
  const name = settings.value?.numbering;
  if (name === undefined) return undefined;
  if (name.toLowerCase() === 'own') return translation;
  const bundled = findBundled(name);
  if (bundled) return bundled;
  const hint = `${didYouMean(name)}Write ${shortList(bundledIds(), 'or')}; or \`own\` for those of ${credit.translation}.`;
  settings.at('numbering').error('unknown-numbering', `The verse numbers of ${quote(name)} are not known.`, hint);
  return translation;
}

/** For a deck that names books but quotes no verse: its language, by its `translation` or else its `language`. */
export function languageOfBooks(settings: DeckSettings): string {
  const { translation: name, language = 'en' } = settings.value ?? {};
  if (name === undefined) return language;
  const bundled = findBundled(name);
  if (bundled) return fromTranslation(settings, bundled).credit.language;
  refuseUnbundled(
    settings,
    name,
    "For another, delete this line: the deck quotes no verse. If it has books, type each one's `name`.",
  );
  return language;
}

function bundledIds(): string[] {
  return bundledTranslations().map(({ id }) => quote(id));
}

function didYouMean(name: string): string {
  const likely = nearBundled(name);
  return likely ? `Did you mean ${quote(likely.id)}? ` : '';
}

function refuseUnbundled(settings: DeckSettings, name: string, otherwise: string): undefined {
  const hint = `${didYouMean(name)}The bundled ones are ${shortList(bundledIds())}. ${otherwise}`;
  settings.at('translation').error('unknown-translation', `${quote(name)} is not a bundled translation.`, hint);
}

/** A name that nobody knows is more likely a slip than a translation whose words are yet to be typed. */
function refuseWordless(settings: DeckSettings, name: string): undefined {
  const otherwise = 'type its `text` on every card, or name its files with `usfm`.';
  if (!findWellKnown(name)) return refuseUnbundled(settings, name, `For another, ${otherwise}`);
  const message = `${quote(name)} is not a bundled translation, and no card has its words.`;
  const hint = `Choose ${shortList(bundledIds(), 'or')}; or ${otherwise}`;
  settings.at('translation').error('unknown-translation', message, hint);
}

function refuseBundledName(settings: DeckSettings, { name }: Translation): undefined {
  const message = `The translation in these files needs a name of its own, or its words would pass for the ${name}.`;
  settings.at('usfm').error('unnamed-translation', message, 'Write its short name after `translation:`, such as ASV.');
}

function fromTranslation(settings: DeckSettings, translation: Translation): Bible {
  const { language: stated = translation.language, notice = translation.notice } = settings.value ?? {};
  const agrees = sameLanguage(stated, translation.language);
  if (!agrees) {
    const message = `The ${translation.name} is in ${quote(translation.language)}, so ${quote(stated)} is not used.`;
    const hint = 'Delete this line: the translation brings its language.';
    settings.at('language').warn('language-mismatch', message, hint);
  }
  const credit = { translation: translation.id, language: agrees ? stated : translation.language, notice };
  return { credit, bookNames: translation.bookNames, translation };
}

function standIn(settings: DeckSettings): Bible {
  const { language = 'en' } = settings.value ?? {};
  const credit = { translation: DEFAULT_TRANSLATION, language, notice: '' };
  return {
    credit,
    bookNames: bookNamesIn(language),
    translation: openTranslation(DEFAULT_TRANSLATION),
    isStandIn: true,
  };
}

export function sameLanguage(a: string, b: string): boolean {
  return baseLanguage(a) === baseLanguage(b);
}
