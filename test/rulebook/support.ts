import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { CARD_SIZES } from '../../src/layout/sizes.js';
import { layOutDeck } from '../../src/pipeline/lay-out.js';
import { openRulebook } from '../../src/pipeline/rulebook.js';
import { writePdf } from '../../src/print/pdf.js';
import { readPdf } from '../support/pdf.js';
import { scratch } from '../support/scratch.js';

export const SIZES = {
  letter: { width: 612, height: 792 },
  a4: { width: 595.28, height: 841.89 },
  'half letter': { width: 396, height: 612 },
  'half a4': { width: 420.945, height: 595.28 },
};

export function openDeck(folder: string) {
  const { loaded, diagnostics } = loadDeck(folder);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return { loaded: loaded!, laidOut: layOutDeck(loaded!, { size: CARD_SIZES.poker, bleed: 0, ink: 'full' }) };
}

export type Opened = ReturnType<typeof openDeck>;

const opened = new Map<string, Opened>();
export function shipped(id: string) {
  if (!opened.has(id)) opened.set(id, openDeck(bundledPath('content', id)));
  return opened.get(id)!;
}

/** The same printed cards, with other data behind them. */
export function changed({ loaded, laidOut }: Opened, deck: object, rest: object = {}): Opened {
  return { laidOut, loaded: { ...loaded, ...rest, deck: { ...loaded.deck, ...deck } } };
}

/** The deck with a rulebook of its own. */
export function withTemplate(base: Opened, template: string | Buffer) {
  return changed(base, {}, { folder: scratch({ 'templates/rulebook.md': template }) });
}

export async function rulebookOf({ loaded, laidOut }: Opened) {
  return (await openRulebook(loaded, laidOut))!;
}

export async function problemsOf(deck: Opened) {
  return (await rulebookOf(deck)).check();
}

export async function webPage(deck: Opened) {
  const book = await rulebookOf(deck);
  return { ...book.html({ picture: (id, side) => ({ src: `${side}/${id}` }) }), diagnostics: book.diagnostics };
}

export async function framesOf(deck: Opened, size = SIZES.a4) {
  const book = await rulebookOf(deck);
  const pages = book.layOut(size);
  expect(book.diagnostics).toEqual([]);
  return pages;
}

export async function pdfOf(deck: Opened, size = SIZES.a4) {
  const file = join(scratch(), 'rulebook.pdf');
  await writePdf(await framesOf(deck, size), createWriteStream(file), { title: 'Rules' });
  return readPdf(file);
}

export function textOf(html: string) {
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)))
    .replace(/\s+/g, ' ')
    .trim();
}

/** The text inside each element of this name. */
export function textsOf(html: string, name: string) {
  return [...html.matchAll(new RegExp(`<${name}(?: [^>]*)?>(.*?)</${name}>`, 'gs'))].map(([, inner]) => textOf(inner!));
}

export function rowsOf(html: string) {
  return html.split('<tr>').map((row) => textsOf(row.split('</tr>')[0]!, 'td'));
}

/** The ids of the cards in each figure, with its caption. */
export function figuresOf(html: string) {
  return [...html.matchAll(/<figure>.*?<\/figure>/gs)].map(([figure]) => ({
    cards: [...figure.matchAll(/src="\w+\/([^"]*)"/g)].map(([, id]) => id!),
    caption: textsOf(figure, 'figcaption')[0] ?? '',
  }));
}
