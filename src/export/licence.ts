// The terms of an exported package. versedeck can license its own code and decks, and nothing else that it holds.
import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { readText } from '../core/files.js';
import { bundledPath, fileTypeAt } from '../core/paths.js';
import { type LoadedDeck, loadDecks } from '../deck/load.js';
import type { Font } from '../layout/fonts.js';
import type { Deck } from '../rules/decks.js';
import { unique } from '../rules/lists.js';
import { listed } from '../rules/wording.js';
import { isBundled } from '../scripture/bundled.js';

export interface Terms {
  /** For package.json. npm refuses to publish a package that is `private`. */
  readonly fields: { readonly private?: true; readonly license: string };
  /** Paragraphs of plain text that say what is under which terms. */
  readonly summary: readonly string[];
  /** Of the file LICENSE. */
  readonly text: string;
}

/** `faces` has the fonts of each deck whose faces are in the package. */
export function termsOf(decks: readonly LoadedDeck[], faces: ReadonlyMap<Deck, readonly Font[]>): Terms {
  const bibles = decks.flatMap(({ deck, bible }) => ('notice' in deck && bible) || []);
  const notices = unique(bibles.map(({ credit }) => credit.notice).filter(Boolean));
  // A translation that is not bundled is not known to be free.
  const restricted = unique(
    bibles.flatMap(({ translation, credit }) => (isBundled(translation?.id) ? [] : credit.translation)),
  );
  const own = withoutShipped(decks, (each) => faces.has(each.deck) && hasOwnDesign(each));
  const lettering = fontTerms([...faces.values()].flat());
  const mit = readFileSync(bundledPath('LICENSE'), 'utf8');
  if (own.length + restricted.length === 0) {
    const summary = ['The code and the decks are under the MIT licence.', ...lettering, ...notices];
    return { fields: { license: 'MIT' }, summary, text: mit };
  }
  const titles = unique(own.map(({ deck }) => deck.title));
  const summary = [
    'The code, and whatever comes from the decks that ship with versedeck, is under the MIT licence.',
    own.length > 0 && `All else in these decks belongs to their authors, who set its terms: ${listed(titles)}.`,
    restricted.length > 0 &&
      `The verses from ${listed(restricted)} are not under that licence. Their publisher's terms apply, so this ` +
        'package is private: make sure that you have the right before you share it.',
    ...lettering,
    ...notices,
  ].filter((paragraph) => typeof paragraph === 'string');
  return {
    fields: { ...(restricted.length > 0 && { private: true }), license: 'SEE LICENSE IN LICENSE' },
    summary,
    text: [...summary, ...own.flatMap(authorsTerms), '---', mit].join('\n\n'),
  };
}

function fontTerms(fonts: readonly Font[]): string[] {
  const isOurs = ({ resource }: Font): boolean => resource.file.startsWith(bundledPath('templates') + sep);
  const sentence = (some: readonly Font[], terms: string): string[] => {
    const families = unique(some.map(({ family }) => family)).sort();
    return families.length > 0 ? [`The faces hold outlines of letters from ${listed(families)}, ${terms}.`] : [];
  };
  return [
    ...sentence(fonts.filter(isOurs), 'under the SIL Open Font License, which sets no terms for documents'),
    ...sentence(
      fonts.filter((font) => !isOurs(font)),
      "to which their makers' terms apply",
    ),
  ];
}

/** A logo, fonts or templates are not in a deck's data, but they are in its faces. */
function hasOwnDesign({ settings, folder }: LoadedDeck): boolean {
  return Boolean(settings.logo || settings.font || fileTypeAt(join(folder, 'templates')));
}

/** What is written in a LICENSE beside deck.yaml. */
function authorsTerms({ deck, folder }: LoadedDeck): string[] {
  const text = readText(join(folder, 'LICENSE'), folder).value?.trim();
  return text ? [`The terms of ${deck.title}:\n\n${text}`] : [];
}

/** An unchanged copy of a shipped deck counts as that deck, under any name. */
function withoutShipped(decks: readonly LoadedDeck[], looksOtherwise: (deck: LoadedDeck) => boolean): LoadedDeck[] {
  const elsewhere = decks.filter(({ deck, folder }) => folder !== bundledPath('content', deck.id));
  if (elsewhere.length === 0) return [];
  const dataOf = (deck: Deck): string => JSON.stringify({ ...deck, id: undefined });
  const shipped = new Set(loadDecks(bundledPath('content')).decks.map(({ deck }) => dataOf(deck)));
  return elsewhere.filter((each) => !shipped.has(dataOf(each.deck)) || looksOtherwise(each));
}
