import type { CutYourHeartDeck } from '../../rules/decks.js';
import { cutYourHeart } from '../../rules/index.js';
import { type KindPages, type Page, type PageContext, pageLabels, toolPage } from '../../site/page.js';
import { markup } from '../../site/template.js';

export function pagesOf(deck: CutYourHeartDeck, context: PageContext): KindPages {
  const counsel = toolPage({ script: 'kinds/cut-your-heart/counsel', data: deck, says: ['site.players'] }, context);
  return { pages: [{ ...counsel, showsVerses: true }, guidePage(deck, context)], swatches: [] };
}

function guidePage(deck: CutYourHeartDeck, { templates, say }: PageContext): Page {
  const game = cutYourHeart(deck);
  const hearts = deck.hearts.map((heart) => {
    const swords = deck.swords
      .map(({ id, reference }) => ({ reference, reason: game.reason(id, heart.id) }))
      .filter(({ reason }) => reason !== null);
    return markup(templates.fill('guide-heart.html', { ...heart, swords, language: deck.language }));
  });
  return { ...pageLabels('guide', say), html: templates.fill('guide.html', { hearts }) };
}
