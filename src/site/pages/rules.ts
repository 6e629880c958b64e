import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import type { HtmlOptions, RulebookHtml } from '../../rulebook/html.js';
import { CARD_PIXELS, toWebp } from '../art.js';
import { markup } from '../template.js';
import { type Page, UP, type Workshop } from './page.js';

export type Rulebook = (options: HtmlOptions) => RulebookHtml | undefined;

/** A picture's name is a hash of its pixels, so the rulebook is read twice: first to learn which cards it shows. */
export async function rulesPage(rulebook: Rulebook, cards: readonly Card[], workshop: Workshop): Promise<Page> {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const paths = new Map<Frame, string>();
  const options: HtmlOptions = {
    picture(id, side) {
      const frame = byId.get(id)?.[side];
      if (frame && !paths.has(frame)) paths.set(frame, '');
      return { src: UP + ((frame && paths.get(frame)) ?? ''), ...CARD_PIXELS };
    },
  };
  const draft = rulebook(options);
  for (const frame of paths.keys())
    paths.set(frame, workshop.files.asset('card.webp', await toWebp(frame, CARD_PIXELS)));
  const { html = '', sections = [] } = (paths.size > 0 ? rulebook(options) : draft) ?? {};
  return {
    name: 'rules',
    title: 'Rules',
    tab: 'Rules',
    blurb: 'The whole rulebook.',
    ownHeading: html.includes('<h1>'),
    html: workshop.templates.fill('rules.html', {
      rulebook: markup(html),
      sections: sections.length > 1 ? sections : [],
    }),
  };
}
