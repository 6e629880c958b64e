// The helpers that a rulebook of any kind has.
import { refusal } from '../core/error.js';
import type { Say } from '../core/messages.js';
import {
  asData,
  asList,
  asNumber,
  asText,
  type Call,
  type Helper,
  type Helpers,
  ownValue,
  unknownName,
  wrongValue,
} from '../handlebars/helpers.js';
import { isolatedIn } from '../layout/bidi.js';
import { directionOf } from '../layout/writing.js';
import type { Category, Verse } from '../rules/decks.js';
import { baseLanguage, capitalised, conjoined } from '../rules/wording.js';
import { BOXES, type BoxStyle, words } from './document.js';
import { captionOf, figure, flatCards, type Subject, shown } from './examples.js';
import { LIMITS } from './limits.js';
import { insertBlock, insertBox, insertWords } from './markdown/source.js';

export function sharedHelpers(subject: Subject): Helpers {
  const boxes = Object.entries(BOXES).map(([name, style]) => [name, boxHelper(name, style, subject.say)]);
  return { ...wordHelpers(subject), ...blockHelpers(subject), ...Object.fromEntries(boxes) };
}

/** The plural forms that some languages have beside a singular and a plural. */
const MORE_FORMS = ['zero', 'two', 'few'];
const GENDERS = ['masculine', 'feminine', 'neuter'] as const;

function wordHelpers({ say, language, deck }: Subject): Helpers {
  const ofVerses = 'language' in deck && deck.language !== language ? { language: deck.language } : {};
  const direction = directionOf(language);
  const formFor = (count: number, forms: Call['options']): unknown =>
    Object.keys(forms).length > 0 ? forms[new Intl.PluralRules(baseLanguage(language)).select(count)] : undefined;
  return {
    count: {
      usage: '{{count 5 "card"}}',
      takes: [2, 3],
      options: MORE_FORMS,
      run({ args: [count, singular, plural], options }) {
        const form = formFor(asNumber(count), options);
        const [one, given] = [asText(form ?? singular), form ?? plural];
        const many = given === undefined ? say('rulebook.plural', { one, ending: one.slice(-1) }) : asText(given);
        return say('rulebook.count', { count: asNumber(count), one, many });
      },
    },
    thousands: {
      usage: '{{thousands 31102}}',
      takes: [1, 1],
      run: ({ args: [number] }) => say('rulebook.thousands', { number: asNumber(number) }),
    },
    spell: {
      usage: '{{spell 5}}',
      takes: [1, 1],
      options: ['gender'],
      run: ({ args: [number], options: { gender } }) =>
        say('rulebook.spell', { number: asNumber(number), gender: oneOf(gender, GENDERS) }),
    },
    ordinal: {
      usage: '{{ordinal 3}}',
      takes: [1, 1],
      options: ['gender'],
      run({ args: [place], options: { gender } }) {
        if (!Number.isInteger(place) || asNumber(place) < 1) throw wrongValue('a whole number from 1', place);
        return say('rulebook.ordinal', { number: asNumber(place), gender: oneOf(gender, GENDERS) });
      },
    },
    range: {
      usage: '{{range 2 6}}',
      takes: [2, 2],
      run: ({ args: [from, to] }) =>
        from === to ? asText(from) : say('rulebook.range', { from: asText(from), to: asText(to) }),
    },
    capital: { usage: '{{capital (spell 5)}}', takes: [1, 1], run: ({ args: [text] }) => capitalised(asText(text)) },
    join: { usage: '{{join "Objective " id}}', takes: [1, Infinity], run: ({ args }) => args.map(asText).join('') },
    list: {
      usage: '{{list fonts "or"}}',
      takes: [1, 2],
      options: ['separator'],
      run({ args: [items, conjunction = say('rulebook.and')], options: { separator = say('rulebook.separator') } }) {
        const texts = asList(items).map((item) => isolatedIn(direction, asText(item)));
        const [between, beforeLast] = [asText(separator), asText(conjunction)];
        if (between.length > 10) throw wrongValue('a separator of 10 characters at most', separator);
        if (texts.length < 2 || beforeLast === '') return texts.join(between);
        return conjoined(
          texts.slice(0, -1).join(between),
          texts.at(-1) ?? '',
          language,
          (a, b) => `${a} ${beforeLast} ${b}`,
        );
      },
    },
    pluck: {
      usage: '{{list (pluck categories "name")}}',
      takes: [2, 2],
      run: ({ args: [items, name] }) => asList(items).map((item) => ownValue(item, asText(name))),
    },
    eq: { usage: '{{#if (eq id "A1")}}', takes: [2, 2], run: ({ args: [a, b] }) => a === b },
    tag: {
      usage: '{{tag categories.[0]}}',
      takes: [1, 1],
      run({ args: [value], line }) {
        const { name, colour, symbol } = asData<Category>(value, 'a category, group or difficulty', 'name', 'colour');
        return insertWords([{ kind: 'tag', text: words(name, line).text, colour, symbol, line }]);
      },
    },
    verse: {
      usage: '{{verse card}}',
      takes: [1, 1],
      run({ args: [value], line }) {
        const { spans, cut } = asData<Verse>(value, 'a card with a verse', 'spans', 'cut');
        const ellipsis = (isCut: boolean) => (isCut ? [words('…', line)] : []);
        const text = spans.map(({ text, red, supplied }) => words(text, line, { red, italic: supplied, ...ofVerses }));
        return insertWords([...ellipsis(cut.start), ...text, ...ellipsis(cut.end)]);
      },
    },
  };
}

function blockHelpers(subject: Subject): Helpers {
  return {
    cards: { usage: '(cards card card)', takes: [1, LIMITS.cardsInPile], run: ({ args }) => flatCards(args) },
    show: {
      usage: '{{show card card title="Two cards" caption="side by side"}}',
      takes: [1, LIMITS.cardsInPile],
      options: ['title', 'caption', 'side', 'spread', 'picked'],
      run(call) {
        const { title = '', side, spread, picked } = call.options;
        const pickedId = picked === undefined ? undefined : shown(subject, picked).id;
        const cards = flatCards(call.args).map((card) => shown(subject, card));
        return figure(call, {
          cards: cards.map((card) => ({ ...card, side: oneOf(side, ['front', 'back']), picked: card.id === pickedId })),
          spread: oneOf(spread, ['row', 'fan', 'stack']),
          caption: captionOf(asText(title), call),
        });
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
        return insertBlock({ kind: 'facts', line, facts });
      },
    },
    qr: {
      usage: '{{qr "Scan for these rules."}}',
      takes: [1, 1],
      run({ args: [text], line }) {
        const caption = asText(text);
        return subject.site ? insertBlock({ kind: 'qr', line, address: subject.site, caption }) : insertWords([]);
      },
    },
    contents: { usage: '{{contents}}', takes: [0, 0], run: ({ line }) => insertBlock({ kind: 'contents', line }) },
    newPage: { usage: '{{newPage}}', takes: [0, 0], run: ({ line }) => insertBlock({ kind: 'new-page', line }) },
  };
}

function boxHelper(name: string, style: BoxStyle, say: Say): Helper {
  return {
    usage: `{{#${name} "A label"}} … {{/${name}}}`,
    takes: [0, 1],
    block: 'without else',
    run: ({ args: [label = style === 'small' ? '' : say(`rulebook.boxes.${style}`)], body }) =>
      insertBox(style, asText(label), body()),
  };
}

function oneOf<const T extends string>(value: unknown, choices: readonly [T, ...T[]]): T {
  const choice = value === undefined ? choices[0] : choices.find((known) => known === value);
  if (choice) return choice;
  throw refusal(unknownName('choice', asText(value), choices));
}
