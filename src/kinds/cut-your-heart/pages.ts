import type { CutYourHeartDeck } from '../../rules/decks.js';
import { cutYourHeart } from '../../rules/index.js';
import { symbolSvg } from '../../site/art.js';
import { type KindPages, type Page, type PageContext, pageLabels, toolPage, UP } from '../../site/page.js';
import { playPage } from '../../site/play.js';
import { markup } from '../../site/template.js';
import { careNote, inBibleOrder } from './guide.js';

/** The id of each heart that has a picture, with the picture's address. */
type Pictures = [heart: string, address: string][];

export async function pagesOf(deck: CutYourHeartDeck, context: PageContext): Promise<KindPages> {
  const { look, files } = context;
  const pictures: Pictures = [];
  for (const { id, symbol } of deck.hearts) {
    const art = symbol && look.symbol(symbol, look.accent);
    if (art) pictures.push([id, UP + files.asset('heart.svg', await symbolSvg(art))]);
  }
  const tool = {
    script: 'kinds/cut-your-heart/counsel',
    data: { ...deck, pictures },
    says: ['site.players', 'cards.care'],
  };
  const play = await playPage(deck, context, context.say('site.play.cut-your-heart.care'));
  return {
    pages: [play, { ...toolPage(tool, context), showsVerses: true }, guidePage(deck, pictures, context)],
    swatches: [],
  };
}

function guidePage(deck: CutYourHeartDeck, pictures: Pictures, { templates, say }: PageContext): Page {
  const game = cutYourHeart(deck);
  const [inOrder, addresses] = [inBibleOrder(deck.swords), new Map(pictures)];
  const hearts = deck.hearts.map((heart) => {
    const swords = inOrder
      .map(([, { id, reference }]) => ({ reference, reason: game.reason(id, heart.id) }))
      .filter(({ reason }) => reason !== null);
    const picture = addresses.get(heart.id) ?? null;
    return markup(templates.fill('guide-heart.html', { ...heart, picture, swords, language: deck.language }));
  });
  return { ...pageLabels('guide', say), html: templates.fill('guide.html', { hearts, care: careNote(say) }) };
}
