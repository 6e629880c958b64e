import type { Logos66Deck } from '../decks.js';
import type { Sentences, Teller } from '../describe.js';
import { insist, insistOnChoice, insistOnCount, insistOnList } from '../errors.js';
import { insistOnPlayed, isWild, nameOf, type PlayedCard } from './cards.js';
import type { Combinations } from './check.js';
import { allObjectives } from './round.js';
import type { LearningPrompt, Logos66Event, Logos66Move } from './types.js';

export function sentencesOf(deck: Logos66Deck): Sentences<Logos66Move | Logos66Event | LearningPrompt> {
  function played(card: PlayedCard, teller: Teller): string {
    insistOnPlayed(deck, [card]);
    return isWild(card) ? teller.say('rules.logos66.declared', { book: nameOf(deck, card.wild) }) : teller.card(card);
  }

  function laid(combinations: Combinations, teller: Teller): string {
    insistOnList(combinations, 'A lay-down');
    for (const cards of combinations) insistOnList(cards, 'A combination');
    const hasCards = combinations.length > 0 && combinations.every((cards) => cards.length > 0);
    insist(hasCards, 'objective', 'A lay-down has one combination or more, and none is empty.');
    return combinations.map((cards) => cards.map((card) => played(card, teller)).join(', ')).join('; ');
  }

  function addition({ card, to }: { card: PlayedCard; to: number }, teller: Teller): { card: string; to: number } {
    insistOnCount(to, 0, Infinity, 'to');
    return { card: played(card, teller), to: to + 1 };
  }

  return {
    draw({ from }, { say }) {
      insistOnChoice(from, ['pile', 'discards'], 'from');
      return say('rules.logos66.draw', { from });
    },
    'lay-down': (move, teller) => teller.say('rules.logos66.layDown', { cards: laid(move.combinations, teller) }),
    add: (move, teller) => teller.say('rules.logos66.add', addition(move, teller)),
    discard: (move, { say, card }) => say('rules.describe.discard', { card: card(move.card) }),
    'sola-scriptura': (move, { say, by, card }) => {
      const { player: target, who: whom } = by(move.target);
      return say('rules.logos66.swap', { target, whom, give: card(move.give) });
    },
    deal: (_, { say }) => say('rules.describe.deal'),

    dealt: ({ round, starter, turnedUp }, { say, by, card }) => [
      say('rules.describe.round', { round }),
      say('rules.logos66.turnedUp', { card: card(turnedUp) }),
      say('rules.describe.starts', by(starter)),
    ],
    drew({ player, from, card: id }, { say, by, card }) {
      if (id === undefined) return say('rules.describe.drewUnseen', { ...by(player), count: 1 });
      if (from === 'pile') return say('rules.describe.drew', { ...by(player), cards: card(id) });
      return say('rules.logos66.took', { ...by(player), card: card(id) });
    },
    'pile-rebuilt': (_, { say }) => say('rules.describe.reshuffled'),
    'laid-down'({ player, objective: id, combinations }, teller) {
      const objective = allObjectives(deck).find((each) => each.id === id)?.title ?? id;
      return teller.say('rules.logos66.laidDown', {
        ...teller.by(player),
        objective,
        cards: laid(combinations, teller),
      });
    },
    added: (event, teller) =>
      teller.say('rules.logos66.added', { ...teller.by(event.player), ...addition(event, teller) }),
    discarded: (event, { say, by, card }) =>
      say('rules.describe.discarded', { ...by(event.player), card: card(event.card) }),
    swapped(event, { say, by, card }) {
      const { player: target, who: whom } = by(event.target);
      const pair = { ...by(event.player), target, whom };
      return event.gave && event.took
        ? say('rules.logos66.swapped', { ...pair, gave: card(event.gave), took: card(event.took) })
        : say('rules.logos66.swappedUnseen', pair);
    },
    'persecution-began': ({ player }, { say, by }) =>
      player === null ? say('rules.logos66.persecutionDealt') : say('rules.logos66.persecutionBegan', by(player)),
    'persecution-ended': ({ player }, { say, by }) => say('rules.logos66.persecutionEnded', by(player)),
    'round-ended': ({ out, advanced, points }, { say, by }) => [
      out === null ? say('rules.logos66.stalled') : say('rules.logos66.wentOut', by(out)),
      ...(advanced.length > 0 ? [say('rules.logos66.advanced', by(...advanced))] : []),
      ...(points ?? []).map((each, player) => say('rules.logos66.scored', { ...by(player), points: each })),
    ],

    // A prompt is told without its answer.
    'read-names': ({ combination }, { say }) => say('rules.logos66.readNames', { number: combination + 1 }),
    'state-chapters': ({ combination }, { say }) => say('rules.logos66.stateChapters', { number: combination + 1 }),
    'name-category': ({ combination }, { say }) => say('rules.logos66.nameCategory', { number: combination + 1 }),
  };
}
