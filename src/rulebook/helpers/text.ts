import type { Category, Verse } from '../../rules/decks.js';
import { capitalised, counted } from '../../rules/wording.js';
import { words } from '../document.js';
import { LIMITS } from '../limits.js';
import { asData, asList, asNumber, asText, type Helpers, Output, WrongValue } from '../template/call.js';
import { field } from '../template/scope.js';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const ANY = Number.POSITIVE_INFINITY;

/** `5 cards`, which no line end can part. */
export function unbrokenCount(count: number, one: string, many?: string): string {
  return counted(count, one, many).replace(' ', '\u00a0');
}

/** Helpers that make words, for every kind of deck. */
export const TEXT_HELPERS: Helpers = {
  count: {
    usage: '{{count 5 "card"}}',
    takes: [2, 3],
    run: ({ args: [count, one, many] }) =>
      unbrokenCount(asNumber(count), asText(one), many === undefined ? undefined : asText(many)),
  },
  spell: { usage: '{{spell 5}}', takes: [1, 1], run: ({ args: [n] }) => NUMBERS[asNumber(n)] ?? asText(n) },
  ordinal: {
    usage: '{{ordinal 3}}',
    takes: [1, 1],
    run({ args: [place] }) {
      const word = ORDINALS[asNumber(place) - 1];
      if (!word) throw new WrongValue(`a number from 1 to ${ORDINALS.length}`, place);
      return word;
    },
  },
  range: {
    usage: '{{range 2 6}}',
    takes: [2, 2],
    run: ({ args: [from, to] }) => (from === to ? asText(from) : `${asText(from)}–${asText(to)}`),
  },
  capital: { usage: '{{capital (spell 5)}}', takes: [1, 1], run: ({ args: [text] }) => capitalised(asText(text)) },
  join: { usage: '{{join "Objective " id}}', takes: [1, ANY], run: ({ args }) => args.map(asText).join('') },
  list: {
    usage: '{{list fonts "or"}}',
    takes: [1, 2],
    options: ['separator'],
    run({ args: [items, conjunction = 'and'], options: { separator = ', ' } }) {
      const texts = asList(items).map(asText);
      const [between, beforeLast] = [asText(separator), asText(conjunction)];
      if (between.length > 10) throw new WrongValue('a separator of 10 characters at most', separator);
      if (texts.length < 2 || beforeLast === '') return texts.join(between);
      return `${texts.slice(0, -1).join(between)} ${beforeLast} ${texts.at(-1)}`;
    },
  },
  pluck: {
    usage: '{{list (pluck categories "name")}}',
    takes: [2, 2],
    run: ({ args: [items, name] }) => asList(items).map((item) => field(item, asText(name))),
  },
  eq: { usage: '{{#if (eq id "A1")}}', takes: [2, 2], run: ({ args: [a, b] }) => a === b },
  tag: {
    usage: '{{tag categories.[0]}}',
    takes: [1, 1],
    run({ args: [value], line }) {
      const { name, colour, symbol } = asData<Category>(value, 'a category, group or difficulty', 'name', 'colour');
      return Output.inlines([{ kind: 'tag', text: words(name, line).text, colour, symbol, line }]);
    },
  },
  verse: {
    usage: '{{verse card}}',
    takes: [1, 1],
    run({ args: [value], line }) {
      const { spans, cut } = asData<Verse>(value, 'a card with a verse', 'spans', 'cut');
      const ellipsis = (isCut: boolean) => (isCut ? [words('…', line)] : []);
      const text = spans.map(({ text, red, supplied }) => words(text, line, { red, italic: supplied }));
      return Output.inlines([...ellipsis(cut.start), ...text, ...ellipsis(cut.end)]);
    },
  },
  facts: {
    usage: '{{facts "Players" (range 2 6) "Cards" 90}}',
    takes: [2, 2 * LIMITS.facts],
    run({ args, line }) {
      const facts = Array.from({ length: Math.ceil(args.length / 2) }, (_, index) => ({
        label: asText(args[2 * index]),
        value: asText(args[2 * index + 1]),
      }));
      return Output.block({ kind: 'facts', line, facts });
    },
  },
  contents: { usage: '{{contents}}', takes: [0, 0], run: ({ line }) => Output.block({ kind: 'contents', line }) },
  newPage: { usage: '{{newPage}}', takes: [0, 0], run: ({ line }) => Output.block({ kind: 'new-page', line }) },
};

/** Prints nothing for a deck without an address. */
export function qrHelper(address: string | undefined): Helpers {
  return {
    qr: {
      usage: '{{qr "Scan for these rules."}}',
      takes: [1, 1],
      run({ args: [text], line }) {
        const caption = asText(text);
        return address ? Output.block({ kind: 'qr', line, address, caption }) : Output.inlines([]);
      },
    },
  };
}
