import type { BibleCardsDeck } from '../../rules/decks.js';
import { SPOKEN_WORD } from '../../rules/numbers.js';
import { exampleHands } from '../../rules/promise-hands/census.js';
import { handsOf } from '../../rules/promise-hands/hands.js';
import { type KindPages, type Page, tagOf, toolPage, type Workshop } from '../../site/pages/page.js';
import { versePages } from '../../site/pages/verses.js';

export function bibleCardsPages(deck: BibleCardsDeck, workshop: Workshop): KindPages {
  const { pages, marks } = versePages(deck, workshop);
  const hands = { name: 'hands', title: 'Who wins?', tab: 'Hands', blurb: 'A referee for Promise Hands.' };
  const blurb = `The ${SPOKEN_WORD.secondsToAnswer}-second clock, and the score.`;
  const clock = { name: 'clock', title: 'Spoken Word', tab: 'Clock', blurb };
  return {
    pages: [toolPage(hands, deck, workshop), ranksPage(deck, workshop), toolPage(clock, {}, workshop), ...pages],
    marks,
  };
}

function ranksPage(deck: BibleCardsDeck, { templates }: Workshop): Page {
  const examples = exampleHands(deck);
  const shown = (id: string): object[] =>
    deck.cards
      .filter((card) => card.id === id)
      .flatMap(({ category, number, redLetter }) =>
        deck.categories.filter((each) => each.id === category).map((each) => ({ ...tagOf(each), number, redLetter })),
      );
  const hands = handsOf(deck).map((hand, index) => ({ ...hand, cards: examples[index]?.cards?.flatMap(shown) ?? [] }));
  return {
    name: 'ranks',
    title: `The ${hands.length} hands`,
    tab: 'Ranks',
    blurb: 'In order, with examples.',
    html: templates.fill('ranks.html', { hands: hands.reverse(), categories: deck.categories.map(tagOf) }),
  };
}
