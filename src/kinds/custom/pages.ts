// The gallery: each card's real front, and its fields as text. It goes a page at a time, so a large deck is no slower.
import { readRichText } from '../../core/rich-text.js';
import { declaredFields } from '../../deck/declared-fields.js';
import type { Field } from '../../deck/fields.js';
import type { Card } from '../../layout/faces.js';
import { escapeXml } from '../../print/svg.js';
import type { CustomCard, CustomDeck, Verse } from '../../rules/decks.js';
import { range, unique } from '../../rules/lists.js';
import { drawFaces } from '../../site/faces.js';
import { type KindPages, type Page, type PageContext, pageLabels } from '../../site/page.js';
import { noPlayPage } from '../../site/play.js';
import { symbolClass } from '../../site/shared.js';
import { markup } from '../../site/template.js';
import { verseHtml } from '../../site/verses.js';

const PAGE_SIZE = 24;

export async function pagesOf(deck: CustomDeck, context: PageContext): Promise<KindPages> {
  const { cards, templates, say } = context;
  const table = Object.entries(declaredFields(deck));
  const byId = new Map(deck.cards.map((card) => [card.id, card]));
  const count = Math.ceil(cards.length / PAGE_SIZE);
  const nameOf = (index: number): string => (index === 0 ? 'cards' : `cards-${index + 1}`);
  const detailsOf = ({ id }: Card): object[] =>
    table.flatMap(([name, field]) => {
      const html = valueHtml(byId.get(id)?.[name], field, say('site.cards.yes'));
      return html ? { label: field.label, value: markup(html) } : [];
    });

  const pages: Page[] = [];
  for (const index of range(count)) {
    const shown = cards.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE);
    const backs = unique(shown.map(({ back }) => back));
    const { faceOf, definitions, fonts } = await drawFaces(
      [...shown.map(({ front }) => front), ...backs],
      context.files,
    );
    pages.push({
      name: nameOf(index),
      title: say('site.cards.page', { number: index + 1, count }),
      ...(index === 0 && pageLabels('cards', say)),
      showsVerses: true,
      cardFonts: fonts,
      html: templates.fill('cards.html', {
        language: deck.language,
        wide: backs.some(({ width, height }) => width > height),
        cards: shown.map((card) => ({
          label: card.label,
          copies: card.copies > 1 ? card.copies : null,
          face: faceOf(card.front, say('site.cards.front', { card: card.label })),
          details: detailsOf(card),
        })),
        backs: backs.map((back) => faceOf(back, backName(back, shown, backs.length, context))),
        definitions,
        paged: count > 1,
        previous: index > 0 ? `${nameOf(index - 1)}.html` : null,
        next: index + 1 < count ? `${nameOf(index + 1)}.html` : null,
      }),
    });
  }
  // Its address says why, though no link leads there.
  pages.push({ ...noPlayPage(say('site.play.noGame'), context), blurb: undefined });
  return { pages, swatches: symbolsOf(deck).map((symbol) => ({ colour: '#000000', symbol })) };
}

function backName(back: Card['back'], cards: readonly Card[], count: number, { say }: PageContext): string {
  const card = cards.find((each) => each.back === back)?.label ?? '';
  return count > 1 ? say('site.cards.backOf', { card }) : say('site.cards.back');
}

/** Empty for what the card leaves out, and for a picture, which only its face can show. */
function valueHtml(value: CustomCard[string], { type }: Field, yes: string): string {
  if (value === undefined || value === false || type === 'picture') return '';
  if (type === 'verse') return `${verseHtml(value as Verse)} <b>${escapeXml((value as Verse).reference)}</b>`;
  return type === 'text' ? richHtml(String(value)) : escapeXml(value === true ? yes : String(value));
}

function richHtml(text: string): string {
  const runs = readRichText(text.trim()).map(({ text, isIcon, isBold, isItalic }) => {
    if (isIcon) return `<i class="icon ${symbolClass(text)}" role="img" aria-label="${escapeXml(text)}"></i>`;
    const lines = text.split('\n').map(escapeXml).join('<br>');
    const slanted = isItalic ? `<em>${lines}</em>` : lines;
    return isBold ? `<strong>${slanted}</strong>` : slanted;
  });
  return runs.join('');
}

/** The icons in the deck's texts. */
function symbolsOf(deck: CustomDeck): string[] {
  const names = Object.keys(deck.fields).filter((name) => deck.fields[name] === 'text');
  const runs = deck.cards.flatMap((card) => names.flatMap((name) => readRichText(String(card[name] ?? ''))));
  return unique(runs.flatMap(({ text, isIcon }) => (isIcon ? text : [])));
}
