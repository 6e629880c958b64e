import type { Say } from '../core/messages.js';
import { directionOfText } from '../layout/bidi.js';
import type { Direction } from '../layout/writing.js';
import { escapeXml } from '../print/svg.js';
import {
  type Block,
  hrefOf,
  type Illustration,
  type Inline,
  plainText,
  type ShownCard,
  type ShownPile,
  type TableBlock,
  type TableRow,
} from './document.js';
import { isProse, widthNeeded } from './table-width.js';

export interface CardPicture {
  readonly src: string;
  /** In pixels, so that the page does not jump as pictures arrive. */
  readonly width?: number;
  readonly height?: number;
  /** Given when `src` is a drawing in the page, as `#id`: its size in its own units. */
  readonly drawn?: { readonly width: number; readonly height: number };
}

export interface HtmlOptions {
  /** Called for every card shown, so it also tells the caller which pictures to make. */
  picture(cardId: string, side: 'front' | 'back'): CardPicture;
  /** The same for each picture from the deck's folder. */
  illustration(picture: Illustration['picture']): CardPicture;
}

export interface RulebookHtml {
  /** What goes inside an `<article>`. It has no script and no style; docs/rulebooks.md lists its classes. */
  readonly html: string;
  /** The `<h2>` headings, for a table of contents. A title is plain text, not yet escaped. */
  readonly sections: readonly { readonly id: string; readonly title: string }[];
}

type Attributes = Readonly<Record<string, string | number | false | undefined>>;

function openTag(name: string, attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false);
  return `<${name}${given.map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`).join('')}>`;
}

function element(name: string, content: string, attributes: Attributes = {}): string {
  return `${openTag(name, attributes)}${content}</${name}>`;
}

function inlineHtml(inline: Inline): string {
  if (inline.kind === 'break') return '<br>';
  let html = escapeXml(inline.text);
  if (inline.kind === 'tag') {
    const disc = element('circle', '', { cx: 5, cy: 5, r: 5, fill: inline.colour });
    const swatch = element('svg', disc, { viewBox: '0 0 10 10', width: 12, height: 12, 'aria-hidden': 'true' });
    return element('span', `${swatch}\u00a0${html}`, { class: 'tag' });
  }
  if (inline.language) html = element('span', html, { lang: inline.language });
  if (inline.red) html = element('span', html, { class: 'red-letter' });
  if (inline.italic) html = element('em', html);
  if (inline.bold) html = element('strong', html);
  return html;
}

/** Neighbours with one address make one link. */
function textHtml(inlines: readonly Inline[]): string {
  const runs: { href: string | undefined; html: string }[] = [];
  for (const inline of inlines) {
    const [last, href] = [runs.at(-1), hrefOf(inline)];
    if (last && last.href === href) last.html += inlineHtml(inline);
    else runs.push({ href, html: inlineHtml(inline) });
  }
  const joined = runs.map(({ href, html }) => (href ? element('a', html, { href }) : html)).join('');
  return joined.replaceAll('</strong><strong>', '').replaceAll('</em><em>', '');
}

function tableHtml(block: TableBlock, number: number, say: Say): string {
  const { header, rows, align } = block;
  const [headings, width] = [header.map(plainText), widthNeeded(block)];
  const cellHtml = (text: readonly Inline[], index: number, name: 'th' | 'td'): string => {
    const canStack = name === 'td' && width !== undefined;
    const classes = [align[index] !== 'left' && align[index], canStack && isProse(text) && 'prose'].filter(Boolean);
    const label = canStack && (headings[index] || false);
    return element(name, textHtml(text), {
      scope: name === 'th' && 'col',
      class: classes.join(' ') || false,
      'data-label': label,
    });
  };
  const rowHtml = (row: TableRow, name: 'th' | 'td'): string =>
    element('tr', row.map((text, index) => cellHtml(text, index, name)).join(''));
  const body = element('tbody', rows.map((row) => rowHtml(row, 'td')).join('\n'));
  // A table that is still too wide scrolls inside this, which the keyboard must be able to reach.
  const label = say('rulebook.table', { number, columns: headings.join(say('rulebook.separator')) });
  const table = element('table', element('thead', rowHtml(header, 'th')) + body);
  return element('div', table, {
    class: 'table',
    'data-needs': width,
    role: 'region',
    tabindex: 0,
    'aria-label': label,
  });
}

function pileHtml({ cards, spread, caption }: ShownPile, options: HtmlOptions, say: Say, direction: Direction): string {
  const cardHtml = ({ id, side, label, note, picked }: ShownCard): string => {
    const { src, width, height, drawn } = options.picture(id, side);
    const alt = side === 'back' ? say('rulebook.cardBack') : label;
    const viewBox = drawn && `0 0 ${drawn.width} ${drawn.height}`;
    const image = viewBox
      ? element('svg', element('use', '', { href: src }), { viewBox, width, height, role: 'img', 'aria-label': alt })
      : openTag('img', { src, alt, width, height, loading: 'lazy' });
    const under = note === undefined ? '' : element('small', escapeXml(note));
    return element('span', image + under, { class: picked ? 'card picked' : 'card' });
  };
  // Cards overlap so that their left edges show, whichever side the first is on.
  const isTurned = direction === 'rtl' && spread !== 'row';
  const laid = (isTurned ? cards.toReversed() : cards).map(cardHtml);
  const pictures = element('div', laid.join(''), { class: `cards ${spread}`, dir: isTurned && 'ltr' });
  return element('figure', pictures + (caption.length > 0 ? element('figcaption', textHtml(caption)) : ''));
}

function illustrationHtml({ picture, description, caption }: Illustration, options: HtmlOptions): string {
  const { src, width, height } = options.illustration(picture);
  const image = openTag('img', { class: 'illustration', src, alt: description, width, height, loading: 'lazy' });
  return element('figure', image + (caption.length > 0 ? element('figcaption', textHtml(caption)) : ''));
}

export function toHtml(blocks: readonly Block[], options: HtmlOptions, say: Say, direction: Direction): RulebookHtml {
  const sections: { id: string; title: string }[] = [];
  const uses = new Map<string, number>();
  let tables = 0;
  const idFor = (title: string): string => {
    const slug = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['section']).join('-');
    const use = (uses.get(slug) ?? 0) + 1;
    uses.set(slug, use);
    return use === 1 ? `rules-${slug}` : `rules-${slug}--${use}`;
  };
  const allHtml = (some: readonly Block[]): string => some.map(blockHtml).filter(Boolean).join('\n');
  const itemHtml = (item: readonly Block[]): string =>
    element('li', item.length === 1 && item[0]?.kind === 'paragraph' ? textHtml(item[0].text) : allHtml(item));

  function blockHtml(block: Block): string {
    switch (block.kind) {
      case 'title': {
        const subtitle = block.subtitle.length > 0 ? element('p', textHtml(block.subtitle)) : '';
        return element('header', element('h1', textHtml(block.text)) + subtitle, { class: 'title' });
      }
      case 'facts': {
        const pairs = block.facts.map(
          ({ label, value }) => element('dt', escapeXml(label)) + element('dd', escapeXml(value)),
        );
        return element('dl', pairs.map((pair) => element('div', pair)).join(''), { class: 'facts' });
      }
      case 'heading': {
        const title = plainText(block.text);
        const id = idFor(title);
        if (block.level === 2) sections.push({ id, title });
        // A page may not skip from <h1> to <h3>.
        return element(block.level === 2 || sections.length === 0 ? 'h2' : 'h3', textHtml(block.text), { id });
      }
      case 'paragraph': {
        const own = directionOfText(plainText(block.text), direction);
        return element('p', textHtml(block.text), { dir: own !== direction && own });
      }
      case 'list': {
        const start = block.start !== 1 && block.start;
        return element(block.start === undefined ? 'ul' : 'ol', block.items.map(itemHtml).join('\n'), { start });
      }
      case 'quote':
        return element('blockquote', allHtml(block.blocks));
      case 'table':
        return tableHtml(block, ++tables, say);
      case 'box': {
        const label = block.label === '' ? '' : element('p', escapeXml(block.label), { class: 'label' });
        return element('div', label + allHtml(block.blocks), { class: `box ${block.style}`, role: 'note' });
      }
      case 'figure':
        return element('div', block.piles.map((pile) => pileHtml(pile, options, say, direction)).join('\n'), {
          class: 'figures',
        });
      case 'illustrations':
        return element('div', block.pictures.map((each) => illustrationHtml(each, options)).join('\n'), {
          class: 'figures',
        });
      case 'rule':
        return '<hr>';
      // These are for paper: a reader of the site has already arrived, and it has no pages.
      case 'qr':
      case 'contents':
      case 'new-page':
        return '';
    }
  }

  return { html: allHtml(blocks), sections };
}
