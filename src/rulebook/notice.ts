// A translation's licence may require its notice, so a deck's own template cannot leave that out.
import type { Deck } from '../rules/decks.js';
import { isBundled } from '../scripture/bundled.js';
import { type Block, inlinesOf, plainText, singleSpaced, words } from './document.js';

/** Undefined for the bundled translations, which need none. */
export function requiredNotice(deck: Deck): string | undefined {
  if (!('notice' in deck) || deck.notice === undefined || isBundled(deck.translation)) return undefined;
  // With its spaces as a template prints them.
  return singleSpaced(deck.notice).trim();
}

/** Closes a rulebook with the notice in small print, unless it stands somewhere already. */
export function withNotice(blocks: Block[], deck: Deck): Block[] {
  const notice = requiredNotice(deck);
  if (!notice) return blocks;
  // A QR code's caption is for paper only.
  const text = plainText(blocks.filter(({ kind }) => kind !== 'qr').flatMap(inlinesOf));
  if (lettersOf(text).includes(lettersOf(notice))) return blocks;
  const line = blocks.at(-1)?.line ?? 1;
  const paragraph: Block = { kind: 'paragraph', line, text: [words(notice, line)] };
  return [...blocks, { kind: 'box', style: 'small', label: '', line, blocks: [paragraph] }];
}

/** A notice that was typed out has had its quotation marks curled and its lines joined. */
function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
