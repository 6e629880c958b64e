import type { BibleCardsDeck } from '../../rules/decks.js';
import { SPOKEN_WORD } from '../../rules/numbers.js';
import { exampleHands } from '../../rules/promise-hands/census.js';
import { handsOf } from '../../rules/promise-hands/hands.js';
import { type KindPages, type Page, type PageContext, pageLabels, tagOf, toolPage } from '../../site/page.js';
import { playPage } from '../../site/play.js';
import { pagesOf as versePages } from '../../site/verses.js';

export async function pagesOf(deck: BibleCardsDeck, context: PageContext): Promise<KindPages> {
  const { pages, swatches } = versePages(deck, context);
  const hands = { script: 'kinds/bible-cards/hands', data: deck, says: ['rules.hands', 'rules.reasons'] };
  const clock = { script: 'kinds/bible-cards/clock', data: {}, values: { seconds: SPOKEN_WORD.secondsToAnswer } };
  // The bar has no room for the list of verses, or for the ranks.
  const verses = pages.map((page) => (page.name === 'verses' ? { ...page, tab: undefined } : page));
  const tools = [toolPage(hands, context), { ...ranksPage(deck, context), tab: undefined }, toolPage(clock, context)];
  return { pages: [await playPage(deck, context), ...tools, ...verses], swatches };
}

function ranksPage(deck: BibleCardsDeck, { templates, say }: PageContext): Page {
  const examples = exampleHands(deck);
  const tags = new Map(deck.categories.map((category) => [category.id, tagOf(category)]));
  const faces = new Map(
    deck.cards.map(({ id, category, number, redLetter }) => [id, { ...tags.get(category), number, redLetter }]),
  );
  const hands = handsOf(say).map((hand, index) => ({
    ...hand,
    cards: examples[index]?.cards?.map((id) => faces.get(id)) ?? [],
  }));
  return {
    ...pageLabels('ranks', say, { count: hands.length }),
    html: templates.fill('ranks.html', { hands: hands.reverse(), categories: [...tags.values()] }),
  };
}
