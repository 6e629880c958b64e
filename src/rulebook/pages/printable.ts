// What would go wrong on paper, found without setting any type.

import { quote } from '../../core/wording.js';
import type { Problems } from '../../handlebars/problems.js';
import { BLACK } from '../../layout/colour.js';
import { bundledFont } from '../../layout/fonts.js';
import { missingLetter } from '../../layout/scripts.js';
import { missingCharacters } from '../../layout/words.js';
import { type Block, inlinesOf, words } from '../document.js';
import type { Subject } from '../examples.js';
import { drawQrCode } from './prose.js';
import { withAddresses } from './text.js';

/** Reports letters that no font has, and an address too long for its QR code. */
export function checkPrintable(blocks: readonly Block[], { deck, look, say }: Subject, problems: Problems): void {
  const style = { font: look.family?.regular ?? bundledFont('CrimsonPro-Regular'), fill: BLACK, writing: look.writing };
  const furniture = [deck.title, say('rulebook.notes'), say('rulebook.contents').toUpperCase()];
  for (const inline of withAddresses([...furniture.map((text) => words(text, 1)), ...blocks.flatMap(inlinesOf)])) {
    if (inline.kind === 'break') continue;
    const [letter] = /^[ -~]*$/.test(inline.text) ? [] : missingCharacters([{ ...style, text: inline.text }]);
    if (letter === undefined) continue;
    const where = `, in the rulebook's ${quote(inline.text.replace(/\p{C}/gu, '').trim())}`;
    problems.add(inline.line, missingLetter(letter, look.writing.language, where));
  }
  for (const block of blocks) {
    if (block.kind !== 'qr' || drawQrCode(block.address, 0)) continue;
    const message = "The deck's site address is too long for a QR code that a phone could scan.";
    problems.add(block.line, { code: 'rulebook-overflow', message, hint: 'Give a shorter `site` in deck.yaml.' });
  }
}
