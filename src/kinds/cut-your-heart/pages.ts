import type { CutYourHeartDeck } from '../../rules/decks.js';
import { cutYourHeart } from '../../rules/index.js';
import { type KindPages, type Page, toolPage, type Workshop } from '../../site/pages/page.js';
import { markup } from '../../site/template.js';

const COUNSEL = {
  name: 'counsel',
  title: 'The Counsel',
  tab: 'Counsel',
  showsVerses: true,
  blurb: 'The rulings, and the tally.',
};

export function cutYourHeartPages(deck: CutYourHeartDeck, workshop: Workshop): KindPages {
  return { pages: [toolPage(COUNSEL, deck, workshop), guidePage(deck, workshop)], marks: [] };
}

function guidePage(deck: CutYourHeartDeck, { templates }: Workshop): Page {
  const game = cutYourHeart(deck);
  const hearts = deck.hearts.map((heart) => {
    const swords = deck.swords
      .map(({ id, reference }) => ({ reference, reason: game.reason(id, heart.id) }))
      .filter(({ reason }) => reason !== null);
    return markup(templates.fill('guide-heart.html', { ...heart, swords, language: deck.language }));
  });
  const html = templates.fill('guide.html', { hearts });
  return { name: 'guide', title: 'Counsel Guide', tab: 'Guide', blurb: 'Each heart’s swords, and why.', html };
}
