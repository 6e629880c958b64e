// A translation's licence may require its notice, so a deck's own template cannot leave that out.
import type { Deck } from '../rules/decks.js';
import { isBundled } from '../scripture/bundled.js';
import { type Block, plainText, singleSpaced, words } from './document.js';

/** Undefined for the bundled translations, which need none. */
export function requiredNotice(deck: Deck): string | undefined {
  if (!('notice' in deck) || isBundled(deck.translation)) return undefined;
  // With its spaces as a template prints them.
  return singleSpaced(deck.notice).trim();
}

/** Closes a rulebook with the notice in small print, unless it stands somewhere already. */
export function withNotice(blocks: Block[], deck: Deck): Block[] {
  const notice = requiredNotice(deck);
  if (!notice || lettersOf(blocks.map(textOf).join('')).includes(lettersOf(notice))) return blocks;
  const line = blocks.at(-1)?.line ?? 1;
  const paragraph: Block = { kind: 'paragraph', line, text: [words(notice, line)] };
  return [...blocks, { kind: 'box', style: 'small', label: '', line, blocks: [paragraph] }];
}

function textOf(block: Block): string {
  if ('blocks' in block) return block.blocks.map(textOf).join('');
  if (block.kind === 'list') return block.items.flat().map(textOf).join('');
  return 'text' in block ? plainText(block.text) : '';
}

/** A notice that was typed out has had its quotation marks curled and its lines joined. */
function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
