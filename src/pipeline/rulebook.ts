import type { LoadedDeck } from '../deck/load.js';
import { Problems } from '../handlebars/problems.js';
import { kindOf } from '../kinds/index.js';
import { Rulebook } from '../rulebook/index.js';
import type { LaidOutDeck } from './lay-out.js';
import { inOwnFiles } from './missing-letters.js';
import { findRulebook } from './rulebook-file.js';

/**
 * Joins a deck, its template and its cards, which must have been laid out without bleed.
 * Undefined when the card template has an error.
 */
export async function openRulebook(loaded: LoadedDeck, laidOut: LaidOutDeck): Promise<Rulebook | undefined> {
  const { look } = laidOut;
  const found = findRulebook(loaded);
  if (!found || !look) return undefined;
  const problems = new Problems(found.file, found.text, 'rulebook', (each) => inOwnFiles(each, loaded));
  for (const failure of found.diagnostics) problems.add(failure.line, failure);

  const { deck, site } = loaded;
  const { say, language } = loaded.speechIn(found.language);
  const bookNames = loaded.bible?.bookNames;
  const cards = new Map(laidOut.cards.map((card) => [card.id, card]));
  const kind = await kindOf(deck).rulebook?.();
  const rulebook = new Rulebook({ deck, cards, look, site, say, language, bookNames }, kind, problems, found.isOwn);
  await rulebook.checkPictures();
  return rulebook;
}
