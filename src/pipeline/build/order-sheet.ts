// What to choose at the shop, and which file goes where, for someone who has never ordered cards.
import { type CardSize, inchesOf } from '../../core/card-size.js';
import { toHex } from '../../layout/colour.js';
import type { Card } from '../../layout/faces.js';
import { INCH } from '../../layout/sizes.js';
import { inMillimetres } from '../../print/shop/box-size.js';
import type { ShopBoxes } from '../../print/shop/boxes.js';
import { facePaths } from '../../print/vendor-files.js';
import { productOf, type Target, VENDOR_DPI, VENDORS, type Vendor } from '../../print/vendors.js';
import { at } from '../../rules/lists.js';
import { counted } from '../../rules/wording.js';
import { countCopies } from '../lay-out.js';
import { inInches, type ShopBooklet } from './order.js';
import type { PreparedDeck } from './prepare.js';
import { proofName } from './shared.js';

/** The cards of an order. */
export interface OrderedCards {
  /** One set. */
  readonly set: readonly Card[];
  /** How many cards each order has, when the shop cannot take them in one. */
  readonly orders?: readonly number[];
}

type Row = readonly [label: string, ...lines: string[]];

const LABEL_WIDTH = 10;
const LINE_LENGTH = 78;
/** More kinds of card than this are left to cards.csv. */
const MOST_RUNS = 10;

export function orderSheet(deck: PreparedDeck, target: Target, cards: OrderedCards): string {
  const { loaded, plan, printed, order } = deck;
  const vendor: Vendor = VENDORS[target];
  const has = (part: 'cards' | 'booklet' | 'box' | 'proof'): boolean => plan.parts.has(part);
  const notes: Row[] = order?.bookletNote ? [['Note', order.bookletNote]] : [];
  const booklet = [...(order?.booklet ? bookletRows(order.booklet, vendor, plan) : []), ...notes];
  const sections = Object.entries({
    'THE CARDS': has('cards') ? cardRows(deck, target, cards) : [],
    'THE BOOKLET': has('booklet') ? booklet : [],
    'THE BOX': order?.boxes ? boxRows(order.boxes, deck, vendor) : [],
  }).filter(([, rows]) => rows.length > 0);
  const isWhole = plan.chosen || (has('cards') && has('booklet') && has('box'));
  const advice = [
    has('proof') && printed.isEmbeddable && `First read over ${proofName(deck)}.pdf, in the folder above this one.`,
    "Shops change their products, so compare each size with the shop's own, and look at its preview before you pay.",
    !isWhole && 'This sheet is only for the part that was built last. Build without --only for the whole order.',
  ];
  const lines = [
    `${loaded.deck.title}: an order from ${vendor.name}`,
    '',
    ...wrapped(advice.filter(Boolean).join(' '), LINE_LENGTH),
    ...sections.flatMap(([heading, rows]) => ['', heading, ...rows.flatMap(linesOf)]),
  ];
  return `${lines.join('\r\n')}\r\n`;
}

function cardRows(deck: PreparedDeck, target: Target, { set, orders }: OrderedCards): Row[] {
  const { plan, style, printed } = deck;
  const vendor: Vendor = VENDORS[target];
  const { size, isTurned, maxCards } = productOf(target, style.size);
  const total = countCopies(set) * plan.sets;
  const references = plan.chosen ? 0 : countCopies(printed.references);
  const own = countCopies(set) - references - (printed.notice ? 1 : 0);
  const kinds = [
    `${own} ${plan.chosen ? 'chosen' : 'of the deck'}`,
    ...(references > 0 ? [counted(references, 'quick-reference card')] : []),
    ...(printed.notice ? ['1 card with the Scripture notice'] : []),
  ];
  const sets = plan.sets > 1 ? `, which is ${plan.sets} sets of ${countCopies(set)}` : '';
  const makeUp = kinds.length === 1 ? [] : [`${plan.sets > 1 ? 'A set' : 'That'} is ${kinds.join(' + ')}.`];
  const shares = orders?.map((count, index) => `order-${index + 1}.csv: ${counted(count, 'card')}`);
  const turned = isTurned ? ['The pictures lie on their side, as the shop takes them.'] : [];
  return [
    ['Choose', `${vendor.deckNames?.[size] ?? 'Custom cards, printed on both sides'}: ${measured(size)}`],
    ['Cards', `${total}${sets}`, ...makeUp],
    shares
      ? [
          'Quantity',
          `The shop takes ${maxCards} cards at a time, so order ${shares.length} decks, one of each list:`,
          ...shares,
        ]
      : ['Quantity', `1${plan.sets > 1 ? ', since every set is in it' : ''}`],
    vendor.output === 'pdf'
      ? ['Upload', `cards.pdf, as it is. Its ${2 * total} pages are the back and then the front of each card.`]
      : ['Upload', 'The pictures in the folders fronts and backs.', ...turned, ...pairing(set, plan.sets, orders)],
  ];
}

/** Which back each front has, and how many of it are wanted. Neighbours that are alike in both share a line. */
function pairing(set: readonly Card[], sets: number, orders: OrderedCards['orders']): string[] {
  const { fronts, backs } = facePaths(set);
  const runs: Card[][] = [];
  for (const card of set) {
    const last = runs.at(-1);
    if (last?.[0]?.backId === card.backId && last[0].copies === card.copies) last.push(card);
    else runs.push([card]);
  }
  const list = orders ? 'Each list' : 'cards.csv';
  if (orders || runs.length > MOST_RUNS) {
    return [`${list} opens as a spreadsheet, and gives each front its back and its number of copies.`];
  }
  const numberOf = (card: Card): string => /\d+/.exec(fronts.get(card) ?? '')?.[0] ?? '';
  return runs.map((run) => {
    const [first, last] = [at(run, 0), at(run, run.length - 1)];
    const which = first === last ? `Front ${numberOf(first)}` : `Fronts ${numberOf(first)} to ${numberOf(last)}`;
    return `${which}: ${first.copies * sets} of ${first === last ? 'it' : 'each'}, with ${backs.get(first.backId)}`;
  });
}

function bookletRows(
  { name, size, pages, isInBox, isRightToLeft }: ShopBooklet,
  vendor: Vendor,
  { sets, isForStudio }: PreparedDeck['plan'],
): Row[] {
  const unknown = [
    `versedeck does not know which booklets ${vendor.name} makes, if any. See that it has one of this size and length.`,
    isForStudio
      ? 'If it has none, order the cards alone, and print the booklet at home.'
      : 'For another size, build again, as with --booklet-size 3.5x5in.',
    `Each page has ${bleedOf(vendor)} of bleed on every side, as the cards have.`,
  ];
  const files = vendor.output === 'pdf' ? 'booklet/pages.pdf' : 'The pictures in the folder booklet, in their order';
  const covers = isRightToLeft
    ? `It reads from right to left, so page ${pages.length} is the front cover. Keep the shop's usual binding, on the left of page 1.`
    : `Page 1 is the front cover, and page ${pages.length} the back.`;
  return [
    ['Choose', `${name ?? 'A stapled (saddle-stitched) booklet'}: ${measured(size)}`],
    ['Pages', `${pages.length}, counting the covers.${isInBox ? ' It goes in the box with the cards.' : ''}`],
    ['Quantity', `${sets}`],
    ['Upload', `${files}. ${covers}`],
    ...(name ? [] : [['Check', ...unknown] as const]),
  ];
}

function boxRows(boxes: ShopBoxes, { plan, order }: PreparedDeck, vendor: Vendor): Row[] {
  const { template, size, ground, counts, panels, wholes } = boxes;
  const withBooklet = (box: number): string => (box === 0 && order?.booklet?.isInBox ? ' and the booklet' : '');
  const isOne = counts.length === 1;
  const holds = counts.map(
    (count, box) => `${isOne ? '' : `Box ${box + 1}: `}${counted(count, 'card')}${withBooklet(box)}`,
  );
  const rows: Row[] = [
    ['Holds', ...holds],
    ['Quantity', isOne ? `${plan.sets}` : `${plan.sets} of each of the ${counts.length} boxes`],
  ];
  const files = (named: ShopBoxes['panels']): string => named.map(([name]) => `${name}.${vendor.output}`).join(', ');
  if (template) {
    const spare =
      "The other files there are its panels. You need them only if the shop's preview shows that its template has changed.";
    return [
      ['Choose', `${template.name} (${template.holds} cards)`],
      ...rows,
      ['Upload', `From the folder box: ${files(wholes)} (${template.picture.join(' x ')} pixels).`, spare],
    ];
  }
  const inside = `${inMillimetres(size.width, size.height, size.depth)} (width, height, depth)`;
  const isGiven = plan.shop?.box !== undefined;
  const how = plan.isForStudio ? 'typed under Print' : 'given as in --box-size 66x91x19mm';
  const steps = [
    isGiven
      ? 'Download the template for your box.'
      : `Download the template for your box, measure it from fold to fold, and make the order again with that size, ${how}.`,
    'Open the template in a drawing program, and centre each panel on its side. Turn the top and the bottom to read from the front.',
    `Each panel has ${bleedOf(vendor)} of bleed on every side: hide it where two panels meet. ` +
      `Colour the flaps ${toHex(ground)}, but leave bare any that are glued.`,
    vendor.output === 'pdf'
      ? "Hide the template's lines, and save as PDF/X-1a with no bleed round the page."
      : `Hide the template's lines, and save at ${VENDOR_DPI} dpi.`,
  ];
  return [
    ['Choose', isGiven ? `The tuck box of ${inside}` : `A tuck box of about ${inside}, and no shallower`],
    ...rows,
    ['Panels', `In the folder box: ${files(panels)}.`],
    [
      'To do',
      `The panels are not ready to upload, since versedeck does not have this box's template from ${vendor.name}.`,
      ...steps.map((step, index) => `${index + 1}. ${step}`),
    ],
  ];
}

function measured(size: CardSize): string {
  return `${inInches(size)} (${inMillimetres(...inchesOf(size).map((side) => side * INCH))})`;
}

function bleedOf({ bleed }: Vendor): string {
  return `${Number((bleed / INCH).toFixed(3))} in`;
}

function linesOf([label, ...lines]: Row): string[] {
  const all = lines.flatMap((line) => {
    // A step's lines hang clear of its number.
    const number = /^\d\. /.exec(line)?.[0] ?? '';
    const parts = wrapped(line.slice(number.length), LINE_LENGTH - LABEL_WIDTH - 2 - number.length);
    return parts.map((part, index) => (index === 0 ? number : ' '.repeat(number.length)) + part);
  });
  return all.map((line, index) => `  ${(index === 0 ? `${label}:` : '').padEnd(LABEL_WIDTH)}${line}`);
}

function wrapped(text: string, length: number): string[] {
  return text.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}
