import { type Font, fontOf } from '../layout/fonts.js';
import type { Frame } from '../layout/frame.js';
import { picturesIn } from '../print/pictures.js';
import { toSvgDefinitions } from '../print/svg.js';
import type { Illustration } from '../rulebook/document.js';
import type { HtmlOptions } from '../rulebook/html.js';
import { CARD_PIXELS, illustrationFile, shownSizeOf, toWebp } from './art.js';
import { cardFamilyOf } from './fonts.js';
import type { SiteDeck } from './index.js';
import { type Page, type PageContext, pageLabels, UP } from './page.js';
import { markup } from './template.js';

/**
 * Cards are drawn in the page, which costs far fewer bytes than a picture of each. One with a photograph is a picture,
 * named for its pixels, so the rulebook is then written twice: first to learn which it shows.
 */
export async function rulesPage({ rulebook, cards }: SiteDeck, context: PageContext): Promise<Page> {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const ids = new Map<Frame, string>();
  const paths = new Map<Frame, string>();
  const illustrations = new Map<Illustration['picture'], string>();
  const options: HtmlOptions = {
    picture(id, side) {
      const frame = byId.get(id)?.[side];
      if (frame && picturesIn(frame).length === 0) {
        if (!ids.has(frame)) ids.set(frame, `card-${ids.size}`);
        return { src: `#${ids.get(frame)}`, drawn: frame, ...CARD_PIXELS };
      }
      if (frame && !paths.has(frame)) paths.set(frame, '');
      return { src: UP + ((frame && paths.get(frame)) ?? ''), ...CARD_PIXELS };
    },
    illustration(picture) {
      if (!illustrations.has(picture)) illustrations.set(picture, '');
      const { width, height } = shownSizeOf(picture);
      return { src: UP + illustrations.get(picture), width, height };
    },
  };
  const draft = rulebook?.html(options);
  for (const frame of paths.keys())
    paths.set(frame, context.files.asset('card.webp', await toWebp(frame, CARD_PIXELS)));
  for (const picture of illustrations.keys())
    illustrations.set(picture, context.files.asset('picture.webp', await illustrationFile(picture)));
  const { html = '', sections = [] } = (paths.size + illustrations.size > 0 ? rulebook?.html(options) : draft) ?? {};
  const fonts = new Set<Font>();
  const drawings = toSvgDefinitions(new Map([...ids].map(([frame, id]) => [id, frame])), (resource) => {
    const font = fontOf(resource);
    fonts.add(font);
    return cardFamilyOf(font);
  });
  return {
    ...pageLabels('rules', context.say),
    language: rulebook?.language,
    cardFonts: [...fonts],
    ownHeading: html.includes('<h1>'),
    html: context.templates.fill('rules.html', {
      rulebook: markup(ids.size > 0 ? html + drawings : html),
      sections: sections.length > 1 ? sections : [],
    }),
  };
}
