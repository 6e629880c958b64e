// What would go wrong on paper, found without setting any type.

import { quote } from '../../core/wording.js';
import type { Problems } from '../../handlebars/problems.js';
import { scriptProblem } from '../../layout/scripts.js';
import { type Block, inlinesOf, words } from '../document.js';
import type { Subject } from '../examples.js';
import { drawQrCode } from './prose.js';
import { fallbackFonts } from './setting.js';
import { draws, withAddresses } from './text.js';

/** Reports scripts that cannot be set, letters that no font has, and an address too long for its QR code. */
export function checkPrintable(blocks: readonly Block[], { deck, look, say }: Subject, problems: Problems): void {
  const fonts = fallbackFonts(look);
  const drawable = new Set<string>();
  const furniture = [deck.title, say('rulebook.notes'), say('rulebook.contents').toUpperCase()];
  for (const inline of withAddresses([...furniture.map((text) => words(text, 1)), ...blocks.flatMap(inlinesOf)])) {
    if (inline.kind === 'break') continue;
    const unsettable = scriptProblem(inline.text);
    if (unsettable) {
      problems.add(inline.line, unsettable);
      continue;
    }
    const missing = new Set<string>();
    for (const letter of inline.text) {
      if (!drawable.has(letter)) (fonts.some((font) => draws(font, letter)) ? drawable : missing).add(letter);
    }
    if (missing.size === 0) continue;
    const [named, text] = [[...missing].slice(0, 3).map(nameOf), inline.text.replace(/\p{C}/gu, '').trim()];
    problems.add(inline.line, {
      code: 'missing-glyph',
      message: `The rulebook's fonts cannot draw ${named.join(', ')}, in ${quote(text)}.`,
      hint: 'Use another character, here or in the content that this line prints.',
    });
  }
  for (const block of blocks) {
    if (block.kind !== 'qr' || drawQrCode(block.address, 0)) continue;
    const message = "The deck's site address is too long for a QR code that a phone could scan.";
    problems.add(block.line, { code: 'rulebook-overflow', message, hint: 'Give a shorter `site` in deck.yaml.' });
  }
}

function nameOf(letter: string): string {
  const code = `U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /\p{C}/u.test(letter) ? code : `"${letter}" (${code})`;
}
