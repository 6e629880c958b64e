// The terms of an exported package. versedeck can license its own code and decks, and nothing else that it holds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../core/files.js';
import { bundledPath } from '../core/paths.js';
import { type LoadedDeck, loadDecks } from '../deck/load.js';
import type { Deck } from '../rules/decks.js';
import { unique } from '../rules/lists.js';
import { listed } from '../rules/wording.js';
import { isBundled } from '../scripture/bundled.js';

export interface Terms {
  /** The titles of the decks that are not versedeck's own as it ships them. */
  readonly ownDecks: readonly string[];
  /** What their authors have written in a LICENSE beside deck.yaml. */
  readonly ownTerms: readonly string[];
  /** The translations that are not bundled, and so not known to be free. */
  readonly restricted: readonly string[];
  readonly notices: readonly string[];
}

export function termsOf(decks: readonly LoadedDeck[]): Terms {
  const bibles = decks.flatMap(({ bible }) => bible ?? []);
  const others = bibles.filter(({ translation }) => !isBundled(translation?.id));
  const own = withoutShipped(decks);
  return {
    ownDecks: unique(own.map(({ deck }) => deck.title)),
    ownTerms: own.flatMap(authorsTerms),
    restricted: unique(others.map(({ credit }) => credit.translation)),
    notices: unique(bibles.map(({ credit }) => credit.notice).filter(Boolean)),
  };
}

/** For package.json. npm refuses to publish a package that is `private`. */
export function licenceFields(terms: Terms): { license: string; private?: true } {
  const license = isAllMit(terms) ? 'MIT' : 'SEE LICENSE IN LICENSE';
  return terms.restricted.length > 0 ? { private: true, license } : { license };
}

/** Paragraphs of plain text that say what is under which terms. */
export function summaryOf(terms: Terms): string[] {
  const { ownDecks, restricted, notices } = terms;
  const paragraphs = [
    isAllMit(terms)
      ? 'The code and the decks are under the MIT licence.'
      : 'The code, and whatever comes from the decks that ship with versedeck, is under the MIT licence.',
    ownDecks.length > 0 && `All else in these decks belongs to their authors, who set its terms: ${listed(ownDecks)}.`,
    restricted.length > 0 &&
      `The verses from ${listed(restricted)} are not under that licence. Their publisher's terms apply, so this ` +
        'package is private: make sure that you have the right before you share it.',
    ...notices,
  ];
  return paragraphs.filter((paragraph) => typeof paragraph === 'string');
}

export function licenceText(terms: Terms): string {
  const mit = readFileSync(bundledPath('LICENSE'), 'utf8');
  return isAllMit(terms) ? mit : [...summaryOf(terms), ...terms.ownTerms, '---', mit].join('\n\n');
}

function authorsTerms({ deck, folder }: LoadedDeck): string[] {
  const text = readText(join(folder, 'LICENSE'), folder).value?.trim();
  return text ? [`The terms of ${deck.title}:\n\n${text}`] : [];
}

function isAllMit({ ownDecks, restricted }: Terms): boolean {
  return ownDecks.length + restricted.length === 0;
}

/** An unchanged copy of a shipped deck counts as that deck, under any name. */
function withoutShipped(decks: readonly LoadedDeck[]): LoadedDeck[] {
  const elsewhere = decks.filter(({ deck, folder }) => folder !== bundledPath('content', deck.id));
  if (elsewhere.length === 0) return [];
  const dataOf = (deck: Deck): string => JSON.stringify({ ...deck, id: undefined });
  const shipped = new Set(loadDecks(bundledPath('content')).decks.map(({ deck }) => dataOf(deck)));
  return elsewhere.filter(({ deck }) => !shipped.has(dataOf(deck)));
}
