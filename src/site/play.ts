// The page on which a deck's games are played.
import { deckData } from '../export/deck-data.js';
import { escapeXml } from '../print/svg.js';
import type { Deck } from '../rules/decks.js';
import { withFaces } from './faces.js';
import { type Page, type PageContext, pageLabels, toolPage } from './page.js';

/** Its script is the kind's `browser/entries/play.tsx`. That is given the deck as an exported package has it, and the note. */
export async function playPage(deck: Deck, context: PageContext, note?: string): Promise<Page> {
  const data = { deck: deckData({ deck, messages: () => context.messages }), note };
  const page = toolPage({ script: `kinds/${deck.kind}/play`, data, says: ['site.players'] }, context);
  return withFaces({ ...page, comesFirst: true, showsVerses: 'notice' in deck }, context);
}

/** For a deck that has no game to play on a phone. */
export function noPlayPage(why: string, { say }: PageContext): Page {
  const { name, title } = pageLabels('play', say);
  return { name, title, blurb: why, html: `<p class="panel notice">${escapeXml(why)}</p>` };
}
