// Which cards an edit's trial need not lay out, as a deck may have thousands.
import { memoize } from '../../core/memoize.js';
import type { Diagnostic, Location } from '../../core/problem.js';
import { type LoadedDeck, printedCards } from '../../deck/load.js';
import type { PrintedCard } from '../../deck/template-fields.js';
import { isSame } from '../../deck/yaml/values.js';
import { wordsBehind } from '../../layout/template/names.js';
import type { CardMaker } from '../lay-out.js';
import { looksAlike } from './passed-cards.js';

/** A face that reads one of these differs with the length of its card's passage. */
const OF_A_PART = ['part', 'parts', 'reference'];

/**
 * The ids of those that look as they did, or have changed only in a face that an earlier card has too. `gone` are the
 * problems that the edit has mended.
 */
export function sparedCards(
  before: LoadedDeck,
  { loaded, printed, painter }: CardMaker,
  gone: readonly Diagnostic[],
): Set<string> {
  if (!painter || designSettings(before) !== designSettings(loaded)) return new Set();
  const was = printedCards(before);
  // A whole verse stands in for words that are lacking, so a card that is given the whole verse looks unchanged.
  const mended = new Set(gone.filter(({ severity }) => severity === 'error').map(sourceOf));
  const sound =
    mended.size > 0 ? was.cards.filter(({ fields }) => !mended.has(sourceOf(before.locate(fields.path)))) : was.cards;
  const old = new Map(sound.map((card) => [card.id, card]));
  const alike = printed.cards.filter((card) => looksAlike(card, old.get(card.id)));
  const [earlier, later] = [was.fields.values, printed.fields.values];
  const changed = Object.keys({ ...earlier, ...later }).filter((name) => !isSame(earlier[name], later[name]));
  if (changed.length === 0) return new Set(alike.map(({ id }) => id));

  const wordsOf = memoize((face: string) => wordsBehind(face, painter.sources.template, painter.sources.messages));
  const met = new Set<string>();
  const isSpared = ({ front, back, cover, fields: { values, quiz } }: PrintedCard): boolean => {
    const faces = [front, back, cover ?? back].map(wordsOf).filter((words) => changed.some((name) => words.has(name)));
    const isRead = (name: string): boolean => faces.some((words) => words.has(name));
    if (faces.length === 0) return true;
    if (OF_A_PART.some(isRead)) return false;
    const key = JSON.stringify([front, back, cover, quiz, Object.entries(values).filter(([name]) => isRead(name))]);
    return met.has(key) || !met.add(key);
  };
  return new Set(alike.filter(isSpared).map(({ id }) => id));
}

/** The entry, or else the setting, that an address lies in. */
function sourceOf({ entry, field }: Location): string | undefined {
  return entry ? `${entry.list} ${entry.index}` : field;
}

/** These few reach the cards through fields alone, but any other setting may be part of the design. */
function designSettings({ settings: { categories, title, subtitle, blurb, site, ...others } }: LoadedDeck): string {
  return JSON.stringify(others);
}
