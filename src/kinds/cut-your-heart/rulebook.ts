import { asNumber, type Helpers } from '../../handlebars/helpers.js';
import {
  captionOf,
  falseExample,
  figure,
  flatCards,
  type Subject,
  shortestFirst,
  shown,
} from '../../rulebook/examples.js';
import { cutYourHeart, swordPoints } from '../../rules/cut-your-heart/index.js';
import type { CutYourHeartDeck } from '../../rules/decks.js';
import { sum } from '../../rules/lists.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { careNote, inBibleOrder } from './guide.js';

/** Well inside the limits on what a rulebook may write, in all and between two blank lines. */
const INDEX_LIMITS = { rows: 1000, characters: 50_000, charactersATable: 8000 } as const;

export function data({ deck, cards, say }: Subject<CutYourHeartDeck>): object {
  const { hearts, swords, gold, tieBreakers } = deck;
  const played = new Set([...hearts, ...swords, ...gold, ...tieBreakers].map(({ id }) => id));
  const { minPlayers, maxPlayers } = CUT_YOUR_HEART;
  return {
    rules: { ...CUT_YOUR_HEART, minAtTable: minPlayers + 1, maxAtTable: maxPlayers + 1 },
    motto: deck.motto ?? null,
    hearts,
    swords,
    gold,
    sun: tieBreakers.find(({ id }) => id === 'sun') ?? null,
    moon: tieBreakers.find(({ id }) => id === 'moon') ?? null,
    tieBreakerCount: tieBreakers.reduce((sum, { copies }) => sum + copies, 0),
    guide: [...cards.keys()].filter((id) => !played.has(id)),
    twoSidedGuide: deck.guide === 'two-sided',
    care: careNote(say),
    swordIndex: swordIndex(deck),
    examples: { heart: hearts.at(-1), sword: shortestFirst(swords)[0], round: findRound(deck) },
  };
}

interface IndexRow {
  readonly reference: string;
  readonly hearts: string;
}

/** The swords with their hearts, in as many tables as they need. None, if no rulebook could hold them. */
function swordIndex({ hearts, swords, language }: CutYourHeartDeck): IndexRow[][] {
  const names = new Map(hearts.map(({ id, name }) => [id, name]));
  const { compare } = new Intl.Collator(language);
  const list = new Intl.ListFormat(language, { type: 'conjunction', style: 'narrow' });
  const rows = inBibleOrder(swords).map(([, { reference, answers }]) => ({
    reference,
    hearts: list.format(answers.flatMap(({ heart }) => names.get(heart) ?? []).sort(compare)),
  }));
  const lengthOf = (row: IndexRow): number => `| **${row.reference}** | ${row.hearts} |\n`.length;
  if (rows.length > INDEX_LIMITS.rows || sum(rows.map(lengthOf)) > INDEX_LIMITS.characters) return [];
  const tables: IndexRow[][] = [];
  let room = 0;
  for (const row of rows) {
    if (lengthOf(row) > room) {
      tables.push([]);
      room = INDEX_LIMITS.charactersATable;
    }
    tables.at(-1)?.push(row);
    room -= lengthOf(row);
  }
  return tables;
}

/** The first heart, two short swords that answer it, and one that answers only some other heart. */
function findRound({ hearts: [heart], swords }: CutYourHeartDeck): object | null {
  const short = shortestFirst(swords);
  const hits = short.filter(({ answers }) => answers.some((answer) => answer.heart === heart?.id));
  const misses = short.filter((sword) => !hits.includes(sword));
  const miss = misses.find(({ answers }) => answers.length === 1) ?? misses[0];
  const [first, second] = hits;
  return heart && first && second && miss ? { heart, first, second, miss } : null;
}

export function helpers(subject: Subject<CutYourHeartDeck>): Helpers {
  const { deck, say } = subject;
  const rules = cutYourHeart(deck);
  const cardOf = (value: unknown) => shown(subject, value);
  return {
    reason: {
      usage: '{{reason "Prov.16.18" "pride"}}',
      takes: [2, 2],
      run({ args }) {
        const [sword, heart] = [cardOf(args[0]), cardOf(args[1])];
        const reason = rules.reason(sword.id, heart.id);
        if (reason === null) throw falseExample(`${sword.label} does not answer ${heart.label}.`);
        return reason;
      },
    },
    ruling: {
      usage: '{{ruling "pride" "Prov.16.18" "Ps.56.3" applies=1}}',
      takes: [2, 1 + CUT_YOUR_HEART.handSize],
      options: ['applies', 'caption'],
      run(call) {
        const heart = cardOf(call.args[0]);
        const swords = flatCards(call.args.slice(1)).map(cardOf);
        const hits = swords.filter(({ id }) => rules.applies(id, heart.id));
        const claimed = asNumber(call.options.applies);
        if (hits.length !== claimed) {
          throw falseExample(`${heart.label} is answered by ${hits.length} of these swords, not ${claimed}.`);
        }
        const judged = swords.map((sword) => {
          const picked = hits.includes(sword);
          return { ...sword, picked, note: say('rulebook.points', { count: swordPoints(picked, false) }) };
        });
        const cards = [{ ...heart, note: say('rulebook.heart') }, ...judged];
        return figure(call, { cards, spread: 'row', caption: captionOf('', call) });
      },
    },
  };
}
