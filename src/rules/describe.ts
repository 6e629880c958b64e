// Moves, events and results in words. Each game has a table of sentences, and this gives them their names and grammar.
import type { Deck } from './decks.js';
import { insist, insistOnChoice, insistOnCount, insistOnList, insistOnOptions } from './errors.js';
import { insistOnLanguage, type SayRule, speakerOf } from './language.js';
import type { RulesLanguage } from './phrases.js';
import { conjoined } from './wording.js';

export interface DescribeOptions {
  /** By seat. One that is missing or blank is "Player 2", say. */
  readonly names?: readonly (string | undefined)[];
  /** The reader's seat, which is then "you". */
  readonly you?: number | null;
  /** By default the game's. */
  readonly language?: RulesLanguage;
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
    const { language = gameLanguage, ...readers } = { ...options };
    insistOnLanguage(language);
    const teller = tellerOf(speakerOf(deck, language), language.tag, cardName, readers);
    const { type, winners } = Object(subject);
    if (type === undefined && Array.isArray(winners)) return teller.say('rules.describe.result', teller.by(...winners));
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
    return names[player]?.trim() || say('rules.describe.player', { number: player + 1 });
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
