// Moves, events and results in words. Each game has a table of sentences, and this gives them their names and grammar.
import type { Deck } from './decks.js';
import { insist, insistOnChoice, insistOnCount, insistOnList, insistOnOptions } from './errors.js';
import { findLanguage, type SayRule, speakerOf } from './language.js';
import type { RulesLanguage } from './phrases.js';
import { conjoined } from './wording.js';

export interface DescribeOptions {
  /** By seat. One that is missing or blank is "Player 2", say, and one that two share is "Sam (2)". */
  readonly names?: readonly (string | undefined)[];
  /** The reader's seat, which is then "you". */
  readonly you?: number | null;
  /** By default the game's. A tag will do for that, for the deck's and for English. Any other must be imported. */
  readonly language?: RulesLanguage | string;
}

export interface Teller {
  readonly say: SayRule;
  /** A subject, as the values of a message: the names, and who they are, so that a verb can agree. */
  by(...players: number[]): { readonly player: string; readonly who: 'you' | 'many' | 'other' };
  card(id: string): string;
  /** "A, B and C". */
  cards(ids: readonly string[]): string;
}

/** A game's moves and events share no `type`, so one table holds both. An entry gives one sentence, or several. */
export type Sentences<Subject extends { type: string }> = {
  readonly [Type in Subject['type']]: (subject: Extract<Subject, { type: Type }>, teller: Teller) => string | string[];
};

export function describer<Subject extends { type: string }>(
  deck: Deck,
  gameLanguage: RulesLanguage,
  cardName: (id: string) => string,
  sentences: Sentences<Subject>,
): (subject: unknown, options?: DescribeOptions) => string {
  return (subject, options) => {
    insistOnOptions(options, ['names', 'you', 'language']);
    const { language: given = gameLanguage, ...readers } = { ...options };
    const language = findLanguage(given, gameLanguage, deck.rulesLanguage);
    const teller = tellerOf(speakerOf(deck, language), language.tag, cardName, readers);
    const { type, winners } = Object(subject);
    const isResult = type === undefined && Array.isArray(winners) && winners.length > 0;
    if (isResult) return teller.say('rules.describe.result', teller.by(...winners));
    insistOnChoice(type, Object.keys(sentences), 'type');
    return [sentences[type as Subject['type']](subject as never, teller)].flat().join(' ');
  };
}

function tellerOf(
  say: SayRule,
  tag: string,
  card: (id: string) => string,
  { names = [], you = null }: DescribeOptions,
): Teller {
  const areNames = Array.isArray(names) && names.every((name) => typeof (name ?? '') === 'string');
  insist(areNames, 'names', '"names" must be a list of names, one for each player.');
  if (you !== null) insistOnCount(you, 0, Infinity, 'you');
  const pair = (first: string, last: string): string => say('rules.describe.and', { first, last });
  const list = (items: readonly string[]): string =>
    items.length > 1 ? conjoined(items.slice(0, -1).join(', '), items.at(-1) ?? '', tag, pair) : items.join();
  const nameOf = (player: number): string => {
    insistOnCount(player, 0, Infinity, 'player');
    if (player === you) return say('rules.describe.you');
    const [name, number] = [names[player]?.trim(), player + 1];
    if (!name) return say('rules.describe.player', { number });
    const isShared = names.some((other, seat) => seat !== player && other?.trim() === name);
    return isShared ? say('rules.describe.namesake', { name, number }) : name;
  };
  return {
    say,
    by: (...players) => ({
      // The reader comes first, where "You" has its capital.
      player: list(players.toSorted((a, b) => +(b === you) - +(a === you)).map(nameOf)),
      who: players.length > 1 ? 'many' : players[0] === you ? 'you' : 'other',
    }),
    card,
    cards(ids) {
      insistOnList(ids, 'The cards');
      return list(Array.from(ids, card));
    },
  };
}
