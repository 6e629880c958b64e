// A deck as a table that `import` reads back.
import { findNamed } from '../deck/edit/names.js';
import { asTyped } from '../deck/numbering.js';
import type { Bible } from '../deck/translation.js';
import type { Deck, Logos66Deck, Verse } from '../rules/decks.js';
import { fromOsis } from '../scripture/passages.js';

type Cells = Readonly<Record<string, string | number | undefined>>;

const HEADINGS = ['Card', 'Reference', 'Category', 'Number', 'Heart', 'Reason', 'Description', 'Text', 'Red letter'];

/** `isOverridden` says whether a verse's red-letter flag was set by hand. A column that no card needs is left out. */
export function deckCsv(
  deck: Exclude<Deck, Logos66Deck>,
  bible: Bible | undefined,
  isOverridden: (verse: Verse) => boolean,
): string {
  const referenceOf = ({ osis, reference }: Verse): string =>
    bible ? asTyped(bible, fromOsis(osis), reference) : reference;
  const cellsOf = (verse: Verse): Cells => ({
    Reference: referenceOf(verse).replace('–', '-'),
    Text: verse.text,
    'Red letter': isOverridden(verse) ? (verse.redLetter ? 'yes' : 'no') : undefined,
  });
  const names = namesOf(deck.kind === 'cut-your-heart' ? deck.hearts : deck.categories);
  const rows: Cells[] =
    deck.kind === 'cut-your-heart'
      ? [
          ...deck.hearts.map(({ id, description }) => ({
            Card: 'Heart',
            Heart: names.get(id),
            Description: description,
          })),
          ...deck.swords.flatMap((sword) =>
            sword.answers.map(({ heart, reason }) => ({
              Card: 'Sword',
              ...cellsOf(sword),
              Heart: names.get(heart),
              Reason: reason,
            })),
          ),
          ...deck.gold.map((card) => ({ Card: 'Gold', ...cellsOf(card) })),
        ]
      : deck.cards.map((card) => ({ ...cellsOf(card), Category: names.get(card.category ?? ''), Number: card.number }));
  const headings = HEADINGS.filter((name) => name === 'Reference' || rows.some((row) => row[name] !== undefined));
  const lines = [headings, ...rows.map((row) => headings.map((name) => String(row[name] ?? '')))];
  return lines.map((cells) => `${cells.map(writeCell).join(',')}\r\n`).join('');
}

/** From id to name, or to the id itself where the name would be read as another's. */
function namesOf(entries: readonly { readonly id: string; readonly name: string }[]): Map<string, string> {
  return new Map(entries.map(({ id, name }) => [id, findNamed(entries, name)?.id === id ? name : id]));
}

/** An apostrophe keeps a spreadsheet from running a cell as a formula. Quotes guard whichever delimiter it assumes. */
function writeCell(cell: string): string {
  const text = /^[\s']*[=+@-]/.test(cell) ? `'${cell.trim()}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
