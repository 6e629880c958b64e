import { bibleCardsSupport } from '../kinds/bible-cards/rulebook.js';
import { cutYourHeartSupport } from '../kinds/cut-your-heart/rulebook.js';
import { logos66Support } from '../kinds/logos-66/rulebook.js';
import { verseCardsSupport } from '../kinds/verse-cards/rulebook.js';
import type { Deck } from '../rules/decks.js';
import { type Block, plainText } from './document.js';
import { type CardsById, cardHelpers } from './helpers/cards.js';
import { qrHelper, TEXT_HELPERS } from './helpers/text.js';
import type { KindSupport } from './kind.js';
import { readBlocks } from './markup/blocks.js';
import { withNotice } from './notice.js';
import { LimitPassed, type Problems } from './problems.js';
import { fillTemplate } from './template/fill.js';
import { parseTemplate } from './template/syntax.js';

/** What a rulebook is about. */
export interface Subject {
  readonly deck: Deck;
  readonly cards: CardsById;
  /** Physical cards, copies included. */
  readonly cardCount: number;
  /** The names of the typefaces, for the credits. */
  readonly fonts: readonly string[];
  readonly site?: string;
}

function isSeen(block: Block): boolean {
  if (block.kind === 'quote' || block.kind === 'box') return block.blocks.some(isSeen);
  if ('text' in block) return plainText(block.text).trim() !== '';
  return block.kind !== 'new-page' && block.kind !== 'contents';
}

function supportFor({ deck, cards }: Subject): KindSupport {
  switch (deck.kind) {
    case 'bible-cards':
      return bibleCardsSupport(deck, cards);
    case 'logos-66':
      return logos66Support(deck, cards);
    case 'cut-your-heart':
      return cutYourHeartSupport(deck, cards);
    case 'verse-cards':
      return verseCardsSupport(deck);
  }
}

/** Fills a template in and reads its Markdown. What is wrong with it goes to `problems`. */
export function readRulebook(template: string, subject: Subject, problems: Problems): Block[] {
  const { deck, cards, cardCount, fonts, site } = subject;
  try {
    const program = parseTemplate(template, problems);
    if (!program) return [];
    const support = supportFor(subject);
    const data = {
      title: deck.title,
      subtitle: deck.subtitle ?? null,
      notice: 'notice' in deck ? deck.notice : null,
      site: site ?? null,
      cardCount,
      fonts,
      ...support.data,
    };
    const helpers = { ...TEXT_HELPERS, ...qrHelper(site), ...cardHelpers(cards), ...support.helpers };
    const blocks = readBlocks(fillTemplate(program, data, helpers, problems), problems);
    if (!blocks.some(isSeen) && problems.diagnostics.length === 0) {
      const hint = 'Write the rules in it, or delete it to use the bundled rulebook.';
      problems.add(1, { code: 'rulebook-empty', message: 'This rulebook prints nothing.', hint });
    }
    return withNotice(blocks, deck);
  } catch (cause) {
    if (!(cause instanceof LimitPassed)) throw cause;
    problems.add(cause.line, cause);
    return [];
  }
}
