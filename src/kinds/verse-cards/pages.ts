import type { VerseCardsDeck } from '../../rules/decks.js';
import { SPOKEN_WORD } from '../../rules/numbers.js';
import type { KindPages, Page, PageContext } from '../../site/page.js';
import { noPlayPage, playPage } from '../../site/play.js';
import { pagesOf as versePages } from '../../site/verses.js';

/** A game's cards all come with its page, so a larger deck plays with its first. */
const MOST_IN_PLAY = 400;

export async function pagesOf(deck: VerseCardsDeck, context: PageContext): Promise<KindPages> {
  const { pages, swatches } = await versePages(deck, context);
  return { pages: [...pages, await spokenWordPage(deck, context)], swatches };
}

async function spokenWordPage(deck: VerseCardsDeck, context: PageContext): Promise<Page> {
  const [count, needed] = [deck.cards.length, SPOKEN_WORD.sides * SPOKEN_WORD.minCardsForPlayers];
  if (count < needed) return noPlayPage(context.say('site.play.tooFew', { count, needed }), context);
  if (count <= MOST_IN_PLAY) return playPage(deck, context);
  const cards = deck.cards.slice(0, MOST_IN_PLAY);
  const ids = new Set(cards.map(({ id }) => id));
  const printed = context.cards.filter(({ id, partOf }) => ids.has(partOf?.card ?? id));
  const note = context.say('site.play.firstCards', { count, used: MOST_IN_PLAY });
  return playPage({ ...deck, cards }, { ...context, cards: printed }, note);
}
